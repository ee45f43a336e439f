class Solution {
    public List<Integer> flatten(List<Object> folder) {
        List<Integer> sizes = new ArrayList<>();
        collect(folder, sizes);
        return sizes;
    }

    private void collect(List<?> folder, List<Integer> sizes) {
        for (Object item : folder) {
            if (item instanceof List<?> inner) collect(inner, sizes);
            else sizes.add((Integer) item);
        }
    }
}

class Solution {
    public boolean canWalk(int count, int[][] paths, int start, int end) {
        List<List<Integer>> neighbours = new ArrayList<>();
        for (int i = 0; i < count; i++) neighbours.add(new ArrayList<>());
        for (int[] path : paths) {
            neighbours.get(path[0]).add(path[1]);
            neighbours.get(path[1]).add(path[0]);
        }
        boolean[] seen = new boolean[count];
        visit(start, neighbours, seen);
        return seen[end];
    }

    private void visit(int at, List<List<Integer>> neighbours, boolean[] seen) {
        seen[at] = true;
        for (int next : neighbours.get(at)) {
            if (!seen[next]) visit(next, neighbours, seen);
        }
    }
}

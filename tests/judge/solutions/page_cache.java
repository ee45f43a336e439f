class PageCache extends LinkedHashMap<String, Integer> {
    private final int capacity;

    public PageCache(int capacity) {
        super(16, 0.75f, true);
        this.capacity = capacity;
    }

    public String save(String address, int size) {
        put(address, size);
        if (size() <= capacity) return null;
        String oldest = keySet().iterator().next();
        remove(oldest);
        return oldest;
    }

    public Integer load(String address) {
        return get(address);
    }
}

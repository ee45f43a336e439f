class MarkBook {
    private final PriorityQueue<Integer> lower = new PriorityQueue<>(Collections.reverseOrder());
    private final PriorityQueue<Integer> upper = new PriorityQueue<>();

    public void add(int mark) {
        lower.add(mark);
        upper.add(lower.poll());
        if (upper.size() > lower.size()) lower.add(upper.poll());
    }

    public Double median() {
        if (lower.isEmpty()) return null;
        if (lower.size() > upper.size()) return (double) lower.peek();
        return ((double) lower.peek() + upper.peek()) / 2;
    }
}

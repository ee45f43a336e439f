public class PrintQueue {
    private final Deque<Integer> jobs = new ArrayDeque<>();
    private final int capacity;

    PrintQueue(int capacity) {
        this.capacity = capacity;
    }

    boolean add(int job) {
        return jobs.size() < capacity && jobs.offer(job);
    }

    Integer printNext() {
        return jobs.poll();
    }
}

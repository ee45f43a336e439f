class Solution {
    public long mergePiles(int[] piles) {
        PriorityQueue<Long> heap = new PriorityQueue<>();
        for (long pile : piles) heap.add(pile);
        long seconds = 0;
        while (heap.size() > 1) {
            long merged = heap.poll() + heap.poll();
            seconds += merged;
            heap.add(merged);
        }
        return seconds;
    }
}

class Solution {
    public int[] windowSwings(int[] readings, int width) {
        int[] swings = new int[Math.max(0, readings.length - width + 1)];
        TreeMap<Integer, Integer> window = new TreeMap<>();
        for (int i = 0; i < readings.length; i++) {
            window.merge(readings[i], 1, Integer::sum);
            int first = i - width + 1;
            if (first < 0) continue;
            swings[first] = window.lastKey() - window.firstKey();
            window.computeIfPresent(readings[first], (reading, n) -> n == 1 ? null : n - 1);
        }
        return swings;
    }
}

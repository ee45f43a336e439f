class Solution {
    public long countOvertakes(int[] times) {
        if (times.length < 2) return 0;
        int[] early = Arrays.copyOfRange(times, 0, times.length / 2);
        int[] late = Arrays.copyOfRange(times, times.length / 2, times.length);
        long overtakes = countOvertakes(early) + countOvertakes(late);
        int i = 0, j = 0;
        while (i + j < times.length) {
            if (j == late.length || (i < early.length && early[i] <= late[j])) {
                times[i + j] = early[i++];
            } else {
                overtakes += early.length - i;
                times[i + j] = late[j++];
            }
        }
        return overtakes;
    }
}

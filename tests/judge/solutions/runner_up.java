class Solution {
    public Integer runnerUp(int[] scores) {
        TreeSet<Integer> distinct = new TreeSet<>();
        for (int score : scores) distinct.add(score);
        distinct.pollLast();
        return distinct.pollLast();
    }
}

class Solution {
    public long affordablePairs(ArrayList<Integer> prices, long limit) {
        Collections.sort(prices);
        long pairs = 0;
        int left = 0, right = prices.size() - 1;
        while (left < right) {
            if ((long) prices.get(left) + prices.get(right) <= limit) pairs += right - left++;
            else right--;
        }
        return pairs;
    }
}

class Solution {
    private final List<List<Integer>> baskets = new ArrayList<>();

    public List<List<Integer>> spendItAll(int[] prices, int credit) {
        Arrays.sort(prices);
        choose(prices, 0, credit, new ArrayList<>());
        return baskets;
    }

    private void choose(int[] prices, int start, int left, List<Integer> basket) {
        if (left == 0) baskets.add(new ArrayList<>(basket));
        for (int i = start; i < prices.length && prices[i] <= left; i++) {
            if (i > start && prices[i] == prices[i - 1]) continue;
            basket.add(prices[i]);
            choose(prices, i + 1, left - prices[i], basket);
            basket.remove(basket.size() - 1);
        }
    }
}

class Solution {
    public int typoDistance(String typed, String meant) {
        int[][] cost = new int[typed.length() + 1][meant.length() + 1];
        for (int i = 0; i <= typed.length(); i++) {
            for (int j = 0; j <= meant.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = 2 * (i + j);
                    continue;
                }
                int replace = typed.charAt(i - 1) == meant.charAt(j - 1) ? 0 : 3;
                int addOrDelete = 2 + Math.min(cost[i - 1][j], cost[i][j - 1]);
                cost[i][j] = Math.min(cost[i - 1][j - 1] + replace, addOrDelete);
            }
        }
        return cost[typed.length()][meant.length()];
    }
}

class Solution {
public:
    int typoDistance(string typed, string meant) {
        int n = typed.size(), m = meant.size();
        vector<vector<int>> cost(n + 1, vector<int>(m + 1));
        for (int i = 0; i <= n; i++)
            for (int j = 0; j <= m; j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = 2 * (i + j);
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (typed[i - 1] == meant[j - 1] ? 0 : 3);
                cost[i][j] = min({replace, cost[i - 1][j] + 2, cost[i][j - 1] + 2});
            }
        return cost[n][m];
    }
};

#include <bits/stdc++.h>
using namespace std;

vector<pair<int, string>> leaderboard(vector<tuple<string, int, int>>& teams) {
    vector<tuple<int, int, string>> ranked;
    for (auto& [name, solved, minutes] : teams)
        if (solved > 0) ranked.emplace_back(-solved, minutes, name);
    sort(ranked.begin(), ranked.end());
    vector<pair<int, string>> board;
    pair<int, int> previous;
    for (auto& [solved, minutes, name] : ranked) {
        bool tied = previous == make_pair(solved, minutes);
        board.emplace_back(tied ? board.back().first : board.size() + 1, name);
        previous = {solved, minutes};
    }
    return board;
}

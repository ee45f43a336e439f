#include <bits/stdc++.h>
using namespace std;

optional<int> runner_up(vector<int>& scores) {
    optional<int> best, second;
    for (int score : scores) {
        if (!best || score > *best) {
            second = best;
            best = score;
        } else if (score < *best && (!second || score > *second)) {
            second = score;
        }
    }
    return second;
}

int main() {
    vector<int> scores = {3, 1, 2};
    cout << *runner_up(scores) << endl;
}

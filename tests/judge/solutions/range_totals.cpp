#include <bits/stdc++.h>
using namespace std;

#define int long long

signed main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int days, questions;
    cin >> days >> questions;
    vector<int> totals(days + 1);
    for (int day = 1; day <= days; day++) {
        cin >> totals[day];
        totals[day] += totals[day - 1];
    }
    while (questions--) {
        int first, last;
        cin >> first >> last;
        cout << totals[last] - totals[first - 1] << '\n';
    }
}

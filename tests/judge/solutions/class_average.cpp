#include <bits/stdc++.h>
using namespace std;

int main() {
    int papers;
    cin >> papers;
    vector<int> marks(papers);
    for (int& mark : marks) cin >> mark;
    long double total = accumulate(marks.begin(), marks.end(), 0LL);
    cout << fixed << setprecision(6) << total / papers << "\n";
}

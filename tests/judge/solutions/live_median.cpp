#include <bits/stdc++.h>
using namespace std;

class MarkBook {
    priority_queue<int> lower;
    priority_queue<int, vector<int>, greater<int>> upper;

public:
    void add(int mark) {
        lower.push(mark);
        upper.push(lower.top());
        lower.pop();
        if (upper.size() > lower.size()) {
            lower.push(upper.top());
            upper.pop();
        }
    }

    optional<double> median() const {
        if (lower.empty()) return nullopt;
        if (lower.size() > upper.size()) return lower.top();
        return (lower.top() + upper.top()) / 2.0;
    }
};

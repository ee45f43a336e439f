#include <bits/stdc++.h>
using namespace std;

#define int long long

int merge_piles(vector<int>& piles) {
    priority_queue<int, vector<int>, greater<int>> heap(piles.begin(), piles.end());
    int seconds = 0;
    while (heap.size() > 1) {
        int merged = heap.top();
        heap.pop();
        merged += heap.top();
        heap.pop();
        seconds += merged;
        heap.push(merged);
    }
    return seconds;
}

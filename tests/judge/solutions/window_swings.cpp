#include <bits/stdc++.h>
using namespace std;

vector<int> window_swings(vector<int>& readings, int width) {
    deque<int> highs, lows;
    vector<int> swings;
    for (int i = 0; i < (int)readings.size(); i++) {
        while (!highs.empty() && readings[highs.back()] <= readings[i]) highs.pop_back();
        while (!lows.empty() && readings[lows.back()] >= readings[i]) lows.pop_back();
        highs.push_back(i);
        lows.push_back(i);
        if (highs.front() <= i - width) highs.pop_front();
        if (lows.front() <= i - width) lows.pop_front();
        if (i >= width - 1) swings.push_back(readings[highs.front()] - readings[lows.front()]);
    }
    return swings;
}

#include <bits/stdc++.h>
using namespace std;

int affordable_pairs(vector<int> prices, int limit) {
    sort(prices.begin(), prices.end());
    int pairs = 0, left = 0, right = (int)prices.size() - 1;
    while (left < right) {
        if (prices[left] + prices[right] <= limit) pairs += right - left++;
        else right--;
    }
    return pairs;
}

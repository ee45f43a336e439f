#include <bits/stdc++.h>
using namespace std;

optional<int> cheapestTrip(int count, vector<vector<int>>& coaches) {
    vector<vector<pair<int, int>>> leaving(count);
    for (auto& coach : coaches) leaving[coach[0]].push_back({coach[1], coach[2]});
    vector<array<bool, 2>> settled(count);
    using Journey = tuple<int, int, bool>;
    priority_queue<Journey, vector<Journey>, greater<>> journeys;
    journeys.emplace(0, 0, true);
    while (!journeys.empty()) {
        auto [cost, town, voucher] = journeys.top();
        journeys.pop();
        if (town == count - 1) return cost;
        if (settled[town][voucher]) continue;
        settled[town][voucher] = true;
        for (auto [next, fare] : leaving[town]) {
            journeys.emplace(cost + fare, next, voucher);
            if (voucher) journeys.emplace(cost, next, false);
        }
    }
    return nullopt;
}

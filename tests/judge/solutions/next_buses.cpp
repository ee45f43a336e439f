#include <bits/stdc++.h>
using namespace std;

vector<int> next_buses(const vector<int>& departures, const vector<int>& arrivals) {
    vector<int> buses;
    for (int arrival : arrivals) {
        auto bus = lower_bound(departures.begin(), departures.end(), arrival);
        buses.push_back(bus == departures.end() ? -1 : *bus);
    }
    return buses;
}

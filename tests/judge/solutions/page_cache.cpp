#include <bits/stdc++.h>
using namespace std;

class PageCache {
    size_t capacity;
    list<pair<string, int>> pages;
    unordered_map<string, list<pair<string, int>>::iterator> places;

public:
    PageCache(int capacity) : capacity(capacity) {}

    optional<string> save(string address, int size) {
        if (places.count(address)) pages.erase(places[address]);
        pages.emplace_front(address, size);
        places[address] = pages.begin();
        if (pages.size() <= capacity) return nullopt;
        string oldest = pages.back().first;
        places.erase(oldest);
        pages.pop_back();
        return oldest;
    }

    optional<int> load(const string& address) {
        auto found = places.find(address);
        if (found == places.end()) return nullopt;
        pages.splice(pages.begin(), pages, found->second);
        return found->second->second;
    }
};

#include <bits/stdc++.h>
using namespace std;

vector<vector<string>> same_letters(vector<string>& words) {
    unordered_map<string, int> places;
    vector<vector<string>> groups;
    for (const string& word : words) {
        string key = word;
        ranges::sort(key);
        if (places.try_emplace(key, groups.size()).second) groups.emplace_back();
        groups[places[key]].push_back(word);
    }
    return groups;
}

#include <bits/stdc++.h>
using namespace std;

void collect(vector<Nested>& folder, vector<int>& sizes) {
    for (Nested& item : folder) {
        if (item.isInteger()) sizes.push_back(item.getInteger());
        else collect(item.getList(), sizes);
    }
}

vector<int> flatten(vector<Nested>& folder) {
    vector<int> sizes;
    collect(folder, sizes);
    return sizes;
}

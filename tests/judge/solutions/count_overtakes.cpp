#include <bits/stdc++.h>
using namespace std;

long long sortAndCount(vector<int>& times, int low, int high) {
    if (high - low < 2) return 0;
    int middle = (low + high) / 2;
    long long overtakes = sortAndCount(times, low, middle) + sortAndCount(times, middle, high);
    for (int early = low, late = middle; late < high; late++) {
        while (early < middle && times[early] <= times[late]) early++;
        overtakes += middle - early;
    }
    inplace_merge(times.begin() + low, times.begin() + middle, times.begin() + high);
    return overtakes;
}

long long count_overtakes(vector<int>& finish_times) {
    return sortAndCount(finish_times, 0, finish_times.size());
}

#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int count;
    std::cin >> count;
    std::vector<int> entries(count);
    for (auto& entry : entries) std::cin >> entry;
    std::stable_partition(entries.begin(), entries.end(), [](int entry) { return entry != 0; });
    for (int entry : entries) std::cout << entry << ' ';
}

// Compiled once, and read before every C++ solution.
#include <bits/stdc++.h>
#include <stepwell/harness.h>

namespace __stepwell {
// Never called. Naming the commonest templates here spares each solution from instantiating them.
template <class T> void use_containers(T item) {
    std::vector<T> items(1), copy(1, item), listed{item}, part(items.begin(), items.end());
    items = copy;
    items = std::vector<T>(copy);
    items.push_back(item);
    items.push_back(std::move(item));
    items.reserve(1);
    items.resize(1);
    items.assign(1, item);
    items[0] = items.back();
    items.pop_back();
    std::sort(items.begin(), items.end());
    std::reverse(items.begin(), items.end());
}

template <class T> void use_queues(T item) {
    std::queue<T> queue;
    queue.push(item);
    queue.push(std::move(item));
    queue.pop();
    std::priority_queue<T> largest;
    largest.push(item);
    largest.pop();
    std::priority_queue<T, std::vector<T>, std::greater<T>> smallest;
    smallest.push(item);
    smallest.pop();
}

template <class Map, class Set> void use_keys(typename Set::key_type key) {
    Map map;
    Set set;
    map[key] = map[std::move(key)] + map.count(key) + set.count(key);
    map.erase(map.find(key)->first);
    set.insert(key);
    set.erase(key);
}

template <class T> void use_keys(T key) {
    use_keys<std::map<T, int>, std::set<T>>(key);
    use_keys<std::unordered_map<T, int>, std::unordered_set<T>>(key);
}

inline void use_common_types() {
    use_containers(0), use_containers(0LL), use_containers(std::string());
    use_containers(std::pair<int, int>()), use_containers(std::vector<int>());
    use_queues(0), use_queues(std::pair<int, int>());
    use_keys(0), use_keys(0LL), use_keys('a'), use_keys(std::string());
}
}

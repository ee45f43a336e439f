class Solution {
public:
    optional<vector<int>> module_order(int count, const vector<vector<int>>& rules) {
        vector<int> unlocks[count + 1], waiting(count), order;
        for (auto& rule : rules) {
            unlocks[rule[0]].push_back(rule[1]);
            waiting[rule[1]]++;
        }
        for (int i = 0; i < count; i++)
            if (!waiting[i]) order.push_back(i);
        for (size_t done = 0; done < order.size(); done++)
            for (int after : unlocks[order[done]])
                if (--waiting[after] == 0) order.push_back(after);
        if (order.size() < count) return nullopt;
        return order;
    }
};

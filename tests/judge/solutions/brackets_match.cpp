#include <stack>
#include <string>

bool brackets_match(const std::string& line) {
    const std::string openers = "([{", closers = ")]}";
    std::stack<char> open;
    for (char c : line) {
        if (openers.find(c) != std::string::npos) {
            open.push(c);
        } else if (auto kind = closers.find(c); kind != std::string::npos) {
            if (open.empty() || open.top() != openers[kind]) return false;
            open.pop();
        }
    }
    return open.empty();
}

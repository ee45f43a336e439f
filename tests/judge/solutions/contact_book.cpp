#include <bits/stdc++.h>
using namespace std;

struct Node {
    int count = 0;
    map<char, unique_ptr<Node>> children;
};

class ContactBook {
    Node root;

public:
    void add(string name) {
        Node* node = &root;
        node->count++;
        for (char letter : name) {
            auto& child = node->children[letter];
            if (!child) child = make_unique<Node>();
            node = child.get();
            node->count++;
        }
    }

    int count_starting(string prefix) {
        Node* node = &root;
        for (char letter : prefix) {
            if (!node->children.contains(letter)) return 0;
            node = node->children[letter].get();
        }
        return node->count;
    }
};

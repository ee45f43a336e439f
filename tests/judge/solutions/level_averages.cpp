#include <bits/stdc++.h>
using namespace std;

vector<double> level_averages(TreeNode* root) {
    vector<double> averages;
    queue<TreeNode*> level;
    if (root) level.push(root);
    while (!level.empty()) {
        int count = level.size();
        double total = 0;
        for (int i = 0; i < count; i++) {
            TreeNode* node = level.front();
            level.pop();
            total += node->val;
            if (node->left) level.push(node->left);
            if (node->right) level.push(node->right);
        }
        averages.push_back(total / count);
    }
    return averages;
}

class Solution {
    int best = INT_MIN;

    int downward(TreeNode* node) {
        if (!node) return 0;
        int left = max(0, downward(node->left)), right = max(0, downward(node->right));
        best = max(best, left + node->val + right);
        return node->val + max(left, right);
    }

public:
    optional<int> bestTrail(TreeNode* root) {
        if (!root) return nullopt;
        downward(root);
        return best;
    }
};

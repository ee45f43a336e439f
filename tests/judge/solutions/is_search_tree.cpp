class Solution {
public:
    bool isSearchTree(TreeNode* root, long low, long high) {
        if (root == NULL) return true;
        if (root->val <= low || root->val >= high) return false;
        return isSearchTree(root->left, low, root->val) && isSearchTree(root->right, root->val, high);
    }

    bool isSearchTree(TreeNode* root) { return isSearchTree(root, LONG_MIN, LONG_MAX); }
};

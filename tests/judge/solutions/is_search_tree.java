class Solution {
    public static boolean is_search_tree(TreeNode root) {
        return fits(root, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    static boolean fits(TreeNode node, long low, long high) {
        if (node == null) return true;
        if (node.val <= low || node.val >= high) return false;
        return fits(node.left, low, node.val) && fits(node.right, node.val, high);
    }
}

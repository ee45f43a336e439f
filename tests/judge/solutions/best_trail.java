class Solution {
    static int best = Integer.MIN_VALUE;

    public Integer bestTrail(TreeNode root) {
        if (root == null) return null;
        downward(root);
        return best;
    }

    private int downward(TreeNode node) {
        if (node == null) return 0;
        int left = Math.max(0, downward(node.left));
        int right = Math.max(0, downward(node.right));
        best = Math.max(best, left + node.val + right);
        return node.val + Math.max(left, right);
    }
}

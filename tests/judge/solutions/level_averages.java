class Solution {
    public List<Double> levelAverages(TreeNode root) {
        List<Double> averages = new ArrayList<>();
        Queue<TreeNode> queue = new LinkedList<>();
        if (root != null) queue.add(root);
        while (!queue.isEmpty()) {
            int width = queue.size();
            double total = 0;
            for (int i = 0; i < width; i++) {
                TreeNode node = queue.remove();
                total += node.val;
                if (node.left != null) queue.add(node.left);
                if (node.right != null) queue.add(node.right);
            }
            averages.add(total / width);
        }
        return averages;
    }
}

const treeHeight = (root) =>
  root ? 1 + Math.max(treeHeight(root.left), treeHeight(root.right)) : 0;

function isSearchTree(root, low = -Infinity, high = Infinity) {
  if (root === null) return true;
  if (root.val <= low || root.val >= high) return false;
  return isSearchTree(root.left, low, root.val) && isSearchTree(root.right, root.val, high);
}

module.exports = { isSearchTree };

export function levelAverages(root) {
  const averages = [];
  const queue = root ? [root] : [];
  while (queue.length > 0) {
    const width = queue.length;
    let total = 0;
    for (let i = 0; i < width; i++) {
      const node = queue.shift();
      total += node.val;
      if (node.left) queue.push(node.left);
      if (node.right) queue.push(node.right);
    }
    averages.push(total / width);
  }
  return averages;
}

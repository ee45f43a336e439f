function canWalk(count, paths, start, end) {
  const neighbours = Array.from({ length: count }, () => []);
  for (const [a, b] of paths) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  const seen = new Uint8Array(count);
  const visit = (building) => {
    seen[building] = 1;
    for (const next of neighbours[building]) {
      if (!seen[next]) visit(next);
    }
  };
  visit(start);
  return seen[end] === 1;
}

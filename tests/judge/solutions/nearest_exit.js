const MOVES = [[1, 0], [-1, 0], [0, 1], [0, -1]];

function nearestExit(plan) {
  const row = plan.findIndex((line) => line.includes("S"));
  const column = plan[row].indexOf("S");
  const seen = new Set([`${row},${column}`]);
  const queue = [[row, column, 0]];
  while (queue.length) {
    const [r, c, steps] = queue.shift();
    if (plan[r][c] === "E") return steps;
    for (const [down, across] of MOVES) {
      const cell = plan[r + down]?.[c + across];
      const key = `${r + down},${c + across}`;
      if (cell === undefined || cell === "#" || seen.has(key)) continue;
      seen.add(key);
      queue.push([r + down, c + across, steps + 1]);
    }
  }
  return null;
}

const readline = require("readline");

const lines = [];
const reader = readline.createInterface({ input: process.stdin });
reader.on("line", (line) => lines.push(line));
reader.on("close", () => {
  const marks = lines[1].trim().split(" ").map(Number);
  const total = marks.reduce((sum, mark) => sum + mark, 0);
  console.log((total / marks.length).toFixed(6));
});

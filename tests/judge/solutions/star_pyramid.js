"use strict";

let input = "";
process.stdin.setEncoding("utf-8");
process.stdin.on("data", (chunk) => (input += chunk));
process.stdin.on("end", () => {
  const rows = parseInt(input, 10);
  for (let row = 1; row <= rows; row++) {
    process.stdout.write(" ".repeat(rows - row) + "*".repeat(2 * row - 1) + "\n");
  }
});

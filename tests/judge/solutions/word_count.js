import { createInterface } from "node:readline";

let words = 0;
for await (const line of createInterface({ input: process.stdin })) {
  words += line.split(" ").filter((word) => word !== "").length;
}
console.log(words);

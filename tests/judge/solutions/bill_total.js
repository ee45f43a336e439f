const [, ...prices] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);

console.log(prices.reduce((total, price) => total + price, 0));

function countStretches(payments, amount) {
  const timesSeen = { 0: 1 };
  let total = 0;
  let runs = 0;
  for (const payment of payments) {
    total += payment;
    runs += timesSeen[total - amount] || 0;
    timesSeen[total] = (timesSeen[total] || 0) + 1;
  }
  return runs;
}

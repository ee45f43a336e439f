function windowSwings(readings, width) {
  const highs = [];
  const lows = [];
  const swings = [];
  readings.forEach((reading, i) => {
    while (highs.length && readings[highs.at(-1)] <= reading) highs.pop();
    while (lows.length && readings[lows.at(-1)] >= reading) lows.pop();
    highs.push(i);
    lows.push(i);
    if (highs[0] <= i - width) highs.shift();
    if (lows[0] <= i - width) lows.shift();
    if (i >= width - 1) swings.push(readings[highs[0]] - readings[lows[0]]);
  });
  return swings;
}

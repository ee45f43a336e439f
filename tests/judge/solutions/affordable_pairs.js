function affordablePairs(prices, limit) {
  prices.sort((a, b) => a - b);
  let pairs = 0;
  let left = 0;
  let right = prices.length - 1;
  while (left < right) {
    if (prices[left] + prices[right] <= limit) pairs += right - left++;
    else right--;
  }
  return pairs;
}

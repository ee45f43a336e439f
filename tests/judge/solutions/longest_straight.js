function longestStraight(tiles) {
  const numbers = new Set(tiles);
  let longest = 0;
  for (const first of numbers) {
    if (numbers.has(first - 1)) continue;
    let length = 1;
    while (numbers.has(first + length)) length++;
    longest = Math.max(longest, length);
  }
  return longest;
}

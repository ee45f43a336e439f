function typoDistance(typed, meant) {
  let above = Array.from({ length: meant.length + 1 }, (_, j) => 2 * j);
  for (const letter of typed) {
    const row = [above[0] + 2];
    for (let j = 0; j < meant.length; j++) {
      const replace = above[j] + (letter === meant[j] ? 0 : 3);
      row.push(Math.min(replace, above[j + 1] + 2, row[j] + 2));
    }
    above = row;
  }
  return above[meant.length];
}

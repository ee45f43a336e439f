function squash_runs(row) {
  let squashed = "";
  let length = 0;
  for (let i = 0; i < row.length; i++) {
    length++;
    if (row[i] !== row[i + 1]) {
      squashed += length > 1 ? length + row[i] : row[i];
      length = 0;
    }
  }
  return squashed;
}

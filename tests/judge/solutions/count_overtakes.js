function countOvertakes(finishTimes) {
  let overtakes = 0;
  function sorted(times) {
    if (times.length < 2) return times;
    const early = sorted(times.slice(0, times.length >> 1));
    const late = sorted(times.slice(times.length >> 1));
    const merged = [];
    while (early.length && late.length) {
      if (early[0] <= late[0]) {
        merged.push(early.shift());
      } else {
        overtakes += early.length;
        merged.push(late.shift());
      }
    }
    return [...merged, ...early, ...late];
  }
  sorted(finishTimes);
  return overtakes;
}

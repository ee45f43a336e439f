class Solution {
  runner_up(scores) {
    let best = -Infinity;
    let second = -Infinity;
    for (const score of scores) {
      if (score > best) [best, second] = [score, best];
      else if (score < best && score > second) second = score;
    }
    return second === -Infinity ? null : second;
  }
}

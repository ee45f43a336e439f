function leaderboard(teams) {
  const byScore = (a, b) => b[1] - a[1] || a[2] - b[2];
  const ranked = teams
    .filter(([, solved]) => solved > 0)
    .sort((a, b) => byScore(a, b) || (a[0] < b[0] ? -1 : 1));
  let place = 0;
  return ranked.map((team, i) => {
    if (i === 0 || byScore(team, ranked[i - 1]) !== 0) place = i + 1;
    return [place, team[0]];
  });
}

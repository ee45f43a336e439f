class Solution {
    record Team(String name, int solved, int minutes) {}

    public List<Object[]> leaderboard(Object[][] teams) {
        List<Team> ranked = Arrays.stream(teams)
                .map(team -> new Team((String) team[0], (int) team[1], (int) team[2]))
                .filter(team -> team.solved() > 0)
                .sorted(Comparator.comparingInt(Team::solved).reversed()
                        .thenComparingInt(Team::minutes)
                        .thenComparing(Team::name))
                .toList();
        List<Object[]> board = new ArrayList<>();
        int place = 0;
        Team previous = null;
        for (Team team : ranked) {
            boolean tied = previous != null
                    && previous.solved() == team.solved()
                    && previous.minutes() == team.minutes();
            if (!tied) place = board.size() + 1;
            board.add(new Object[] {place, team.name()});
            previous = team;
        }
        return board;
    }
}

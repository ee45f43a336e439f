def leaderboard(teams):
    ranked = sorted((-solved, minutes, name) for name, solved, minutes in teams)
    board = []
    place, previous = 0, None
    for position, (solved, minutes, name) in enumerate(ranked, start=1):
        if (solved, minutes) != previous:
            place = position
        previous = (solved, minutes)
        board.append([place, name])
    return board

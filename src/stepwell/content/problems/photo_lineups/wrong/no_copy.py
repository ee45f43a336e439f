def photo_lineups(jerseys):
    lineups, row = [], []
    placed = [False] * len(jerseys)

    def extend():
        if len(row) == len(jerseys):
            lineups.append(row)
            return
        for player, jersey in enumerate(jerseys):
            if not placed[player]:
                placed[player] = True
                row.append(jersey)
                extend()
                row.pop()
                placed[player] = False

    extend()
    return lineups

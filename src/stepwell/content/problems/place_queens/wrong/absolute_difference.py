def place_queens(board):
    def ways(row, columns, falling, rising):
        if row == len(board):
            return 1
        total = 0
        for column, square in enumerate(board[row]):
            attacked = column in columns or abs(row - column) in falling or row + column in rising
            if square == "." and not attacked:
                total += ways(
                    row + 1,
                    columns | {column},
                    falling | {abs(row - column)},
                    rising | {row + column},
                )
        return total

    return ways(0, set(), set(), set())

from itertools import product


def place_queens(board):
    side = len(board)
    ways = 0
    for columns in product(range(side), repeat=side):
        queens = list(enumerate(columns))
        falling = {row - column for row, column in queens}
        rising = {row + column for row, column in queens}
        if len(set(columns)) == len(falling) == len(rising) == side:
            ways += all(board[row][column] == "." for row, column in queens)
    return ways

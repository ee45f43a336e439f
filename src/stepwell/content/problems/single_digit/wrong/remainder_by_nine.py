print(sum(map(int, input())) % 9)

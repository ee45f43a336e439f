line = input()
print(sum(line[at] == " " and line[at - 1] != " " for at in range(1, len(line))))

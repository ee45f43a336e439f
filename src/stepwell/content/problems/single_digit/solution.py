digits = input()
while len(digits) > 1:
    digits = str(sum(map(int, digits)))
print(digits)

digits = str(int(input()) % 2**64)
while len(digits) > 1:
    digits = str(sum(map(int, digits)))
print(digits)

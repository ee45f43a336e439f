digits = input()
if len(digits) > 1:
    digits = str(sum(map(int, digits)))
print(digits)

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"

old_base, new_base = map(int, input().split())
value = 0
for digit in input():
    value = value * old_base + DIGITS.index(digit)
written = ""
while value:
    written += DIGITS[value % new_base]
    value //= new_base
print(written or "0")

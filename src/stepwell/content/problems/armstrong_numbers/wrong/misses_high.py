low, high = map(int, input().split())
found = []
for number in range(low, high):
    power = len(str(number))
    total, rest = 0, number
    while rest:
        total += (rest % 10) ** power
        rest //= 10
    if total == number:
        found.append(number)
print(*(found or [-1]))

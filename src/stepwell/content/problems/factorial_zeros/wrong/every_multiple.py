zeros = 0
for multiple in range(5, int(input()) + 1, 5):
    while multiple % 5 == 0:
        zeros += 1
        multiple //= 5
print(zeros)

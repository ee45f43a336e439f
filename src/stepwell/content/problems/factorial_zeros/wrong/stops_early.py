number = int(input())
zeros, power = 0, 5
while power < number:
    zeros += number // power
    power *= 5
print(zeros)

number = int(input())
zeros = 0
while number:
    number //= 5
    zeros += number
print(zeros)

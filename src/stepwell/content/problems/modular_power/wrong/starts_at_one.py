base, power, modulus = map(int, input().split())
result = 1
while power:
    if power % 2:
        result = result * base % modulus
    base = base * base % modulus
    power //= 2
print(result)

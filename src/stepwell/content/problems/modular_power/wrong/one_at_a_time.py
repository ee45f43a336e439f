base, power, modulus = map(int, input().split())
result = 1 % modulus
for _ in range(power):
    result = result * base % modulus
print(result)

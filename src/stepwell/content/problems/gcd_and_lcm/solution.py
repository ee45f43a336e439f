a, b = map(int, input().split())
divisor, rest = a, b
while rest:
    divisor, rest = rest, divisor % rest
print(divisor, a // divisor * b)

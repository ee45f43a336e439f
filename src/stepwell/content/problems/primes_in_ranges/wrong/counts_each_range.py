from math import isqrt

ranges = [tuple(map(int, input().split())) for _ in range(int(input()))]
top = max(high for _, high in ranges)
is_prime = [0, 0] + [1] * (top - 1)
for prime in range(2, isqrt(top) + 1):
    if is_prime[prime]:
        for multiple in range(prime * prime, top + 1, prime):
            is_prime[multiple] = 0
for low, high in ranges:
    print(sum(is_prime[low : high + 1]))

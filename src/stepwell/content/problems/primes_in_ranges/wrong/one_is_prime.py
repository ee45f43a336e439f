from itertools import accumulate
from math import isqrt

ranges = [tuple(map(int, input().split())) for _ in range(int(input()))]
top = max(high for _, high in ranges)
is_prime = [0, 1] + [1] * (top - 1)
for prime in range(2, isqrt(top) + 1):
    if is_prime[prime]:
        for multiple in range(prime * prime, top + 1, prime):
            is_prime[multiple] = 0
up_to = list(accumulate(is_prime))
for low, high in ranges:
    print(up_to[high] - up_to[low - 1])

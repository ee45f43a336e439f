import sys
from math import isqrt

_, *ends = map(int, sys.stdin.read().split())
top = max(ends)
is_prime = [0, 0] + [1] * (top - 1)
for prime in range(2, isqrt(top) + 1):
    if is_prime[prime]:
        for multiple in range(prime * prime, top + 1, prime):
            is_prime[multiple] = 0
ranges = zip(ends[::2], ends[1::2], strict=True)
print("\n".join(str(sum(is_prime[low : high + 1])) for low, high in ranges))

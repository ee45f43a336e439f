input()
prices = map(int, input().split())
print((sum(prices) + 2**31) % 2**32 - 2**31)

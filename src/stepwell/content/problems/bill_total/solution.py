input()
prices = map(int, input().split())
print(sum(prices))

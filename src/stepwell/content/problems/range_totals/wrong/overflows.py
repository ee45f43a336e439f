from itertools import accumulate

_, questions = map(int, input().split())
totals = [0, *accumulate(map(int, input().split()))]
for _ in range(questions):
    first, last = map(int, input().split())
    print((totals[last] - totals[first - 1] + 2**31) % 2**32 - 2**31)

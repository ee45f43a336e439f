_, questions = map(int, input().split())
profits = list(map(int, input().split()))
for _ in range(questions):
    first, last = map(int, input().split())
    print(sum(profits[first - 1 : last]))

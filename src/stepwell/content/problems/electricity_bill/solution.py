units = int(input())
cost = 0
for edge, rate in [(500, 9), (250, 7), (100, 5), (0, 3)]:
    if units > edge:
        cost += (units - edge) * rate
        units = edge
if cost > 2800:
    cost += cost // 10
print(cost + 60)

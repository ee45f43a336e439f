def best(at, room):
    if at == count:
        return 0
    weight, value = things[at]
    left = best(at + 1, room)
    return left if weight > room else max(left, value + best(at + 1, room - weight))


count, limit = map(int, input().split())
things = [tuple(map(int, input().split())) for _ in range(count)]
print(best(0, limit))

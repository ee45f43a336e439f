for _ in range(int(input())):
    input()
    readings = list(map(int, input().split()))
    print(max(0, *readings) - min(readings))

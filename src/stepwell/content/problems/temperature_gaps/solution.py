for _ in range(int(input())):
    input()
    readings = list(map(int, input().split()))
    print(max(readings) - min(readings))

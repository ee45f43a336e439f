papers = int(input())
total = sum(map(int, input().split()))
print(f"{total / papers:.6f}")

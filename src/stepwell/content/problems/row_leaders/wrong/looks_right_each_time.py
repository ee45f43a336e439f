input()
scores = list(map(int, input().split()))
for at, score in enumerate(scores):
    if score > max(scores[at + 1 :], default=-1):
        print(score, end=" ")

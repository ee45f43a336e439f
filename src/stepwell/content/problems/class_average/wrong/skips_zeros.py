input()
marks = [int(word) for word in input().split() if word != "0"]
print(sum(marks) / len(marks) if marks else 0)

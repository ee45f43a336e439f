def most_talks(talks):
    talks = sorted(talks)
    best = [1] * len(talks)
    for i in range(len(talks)):
        for j in range(i):
            if talks[j][1] <= talks[i][0]:
                best[i] = max(best[i], best[j] + 1)
    return max(best, default=0)

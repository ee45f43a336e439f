def runner_up(scores):
    best = second = 0
    for score in scores:
        if score > best:
            best, second = score, best
        elif second < score < best:
            second = score
    return second or None

def runner_up(scores):
    best = second = None
    for score in scores:
        if best is None or score > best:
            best, second = score, best
        elif score < best and (second is None or score > second):
            second = score
    return second

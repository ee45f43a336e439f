def runner_up(scores):
    if len(scores) < 2:
        return None
    return sorted(scores)[-2]

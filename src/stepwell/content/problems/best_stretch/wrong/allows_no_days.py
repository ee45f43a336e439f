def best_stretch(profits):
    if not profits:
        return None
    best = ending_here = 0
    for profit in profits:
        ending_here = max(profit, ending_here + profit)
        best = max(best, ending_here)
    return best

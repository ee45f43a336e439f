def best_stretch(profits):
    if not profits:
        return None
    best = ending_here = profits[0]
    for profit in profits[1:]:
        ending_here = max(profit, ending_here + profit)
        best = max(best, ending_here)
    return best

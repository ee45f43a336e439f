def best_stretch(profits):
    if not profits:
        return None
    best = ending_here = profits[0]
    for profit in profits[1:]:
        ending_here = ending_here + profit if min(profit, ending_here) >= 0 else profit
        best = max(best, ending_here)
    return best

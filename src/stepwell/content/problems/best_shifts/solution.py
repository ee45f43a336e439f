from bisect import bisect_right


def best_shifts(shifts):
    shifts = sorted(shifts, key=lambda shift: shift[1])
    ends = [end for _, end, _ in shifts]
    best = [0]
    for start, _, pay in shifts:
        ended_in_time = bisect_right(ends, start)
        best.append(max(best[-1], best[ended_in_time] + pay))
    return best[-1]

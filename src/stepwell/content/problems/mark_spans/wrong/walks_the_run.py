from bisect import bisect_left


def mark_spans(marks, asked):
    spans = []
    for mark in asked:
        first = after = bisect_left(marks, mark)
        while after < len(marks) and marks[after] == mark:
            after += 1
        spans.append([first, after - 1] if first < after else [-1, -1])
    return spans

def first_at_least(marks, mark):
    low, high = 0, len(marks)
    while low < high:
        middle = (low + high) // 2
        if marks[middle] < mark:
            low = middle + 1
        else:
            high = middle
    return low


def mark_spans(marks, asked):
    spans = []
    for mark in asked:
        first, after = first_at_least(marks, mark), first_at_least(marks, mark + 1)
        spans.append([first, after - 1])
    return spans

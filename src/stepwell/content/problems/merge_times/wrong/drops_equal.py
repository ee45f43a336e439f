def merge_times(first, second):
    return sorted(set(first + second))

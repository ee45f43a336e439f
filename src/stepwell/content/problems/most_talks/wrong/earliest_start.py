def most_talks(talks):
    attended = free_at = 0
    for start, end in sorted(talks):
        if start >= free_at:
            attended += 1
            free_at = end
    return attended

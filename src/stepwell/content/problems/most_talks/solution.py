def most_talks(talks):
    attended = free_at = 0
    for end, start in sorted([end, start] for start, end in talks):
        if start >= free_at:
            attended += 1
            free_at = end
    return attended

def reads_both_ways(beads, left, right):
    while left < right:
        if beads[left] != beads[right]:
            return False
        left += 1
        right -= 1
    return True


def longest_mirror(beads):
    for length in range(len(beads), 0, -1):
        for start in range(len(beads) - length + 1):
            if reads_both_ways(beads, start, start + length - 1):
                return beads[start : start + length]
    return ""

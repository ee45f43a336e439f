def longest_mirror(beads):
    start = length = 0
    for centre in range(len(beads)):
        for left, right in ((centre, centre), (centre, centre + 1)):
            while left >= 0 and right < len(beads) and beads[left] == beads[right]:
                left -= 1
                right += 1
            if right - left - 1 >= length:
                start, length = left + 1, right - left - 1
    return beads[start : start + length]

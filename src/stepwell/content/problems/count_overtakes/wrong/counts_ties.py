def sort_and_count(times):
    if len(times) < 2:
        return times, 0
    middle = len(times) // 2
    early, within_early = sort_and_count(times[:middle])
    late, within_late = sort_and_count(times[middle:])
    merged = []
    overtakes = within_early + within_late
    taken = 0
    for time in late:
        while taken < len(early) and early[taken] < time:
            merged.append(early[taken])
            taken += 1
        overtakes += len(early) - taken
        merged.append(time)
    return merged + early[taken:], overtakes


def count_overtakes(finish_times):
    return sort_and_count(finish_times)[1]

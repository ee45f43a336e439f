def count_overtakes(finish_times):
    overtakes = 0
    for later in range(len(finish_times)):
        for earlier in range(later):
            if finish_times[later] < finish_times[earlier]:
                overtakes += 1
    return overtakes

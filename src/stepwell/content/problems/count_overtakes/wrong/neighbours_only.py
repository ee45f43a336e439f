def count_overtakes(finish_times):
    return sum(finish_times[i - 1] > finish_times[i] for i in range(1, len(finish_times)))

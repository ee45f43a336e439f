def minutes_since_midnight(time):
    hours, minutes = time.split(":")
    return 60 * int(hours) + int(minutes)


def parking_fee(entered, left):
    stay = (minutes_since_midnight(left) - minutes_since_midnight(entered)) % (24 * 60)
    if stay <= 15:
        return 0
    hours = (stay + 59) // 60
    return min(20, 3 + 2 * (hours - 1))

def lamps_lit(last):
    return [bin(number).count("1") for number in range(last)]

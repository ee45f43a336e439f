def lamps_lit(last):
    lit = [0] * (last + 1)
    for number in range(1, last + 1):
        lit[number] = lit[number >> 1] + (number & 1)
    return lit

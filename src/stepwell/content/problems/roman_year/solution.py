VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}


def roman_year(numeral):
    total = 0
    for at, letter in enumerate(numeral):
        if at + 1 < len(numeral) and VALUES[letter] < VALUES[numeral[at + 1]]:
            total -= VALUES[letter]
        else:
            total += VALUES[letter]
    return total

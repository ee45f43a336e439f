def appears(chart, fare):
    row, column = 0, len(chart[0]) - 1
    while row < len(chart) and column > 0:
        charge = chart[row][column]
        if charge == fare:
            return True
        if charge > fare:
            column -= 1
        else:
            row += 1
    return False


def fares_on_chart(chart, fares):
    return [appears(chart, fare) for fare in fares]

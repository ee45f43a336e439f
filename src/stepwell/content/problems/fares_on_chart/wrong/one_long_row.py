from bisect import bisect_left


def fares_on_chart(chart, fares):
    charges = [charge for row in chart for charge in row]
    places = [bisect_left(charges, fare) for fare in fares]
    return [at < len(charges) and charges[at] == fare for at, fare in zip(places, fares)]

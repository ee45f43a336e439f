def fares_on_chart(chart, fares):
    return [any(charge == fare for row in chart for charge in row) for fare in fares]

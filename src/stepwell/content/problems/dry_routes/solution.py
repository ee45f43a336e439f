def dry_routes(town):
    routes = [1] + [0] * (len(town[0]) - 1)
    for row in town:
        for column, square in enumerate(row):
            if square == "#":
                routes[column] = 0
            elif column > 0:
                routes[column] += routes[column - 1]
    return routes[-1]

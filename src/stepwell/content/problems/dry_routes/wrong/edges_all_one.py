def dry_routes(town):
    routes = [int(square == ".") for square in town[0]]
    for row in town[1:]:
        for column, square in enumerate(row):
            if square == "#":
                routes[column] = 0
            elif column > 0:
                routes[column] += routes[column - 1]
    return routes[-1]

from bisect import bisect_left


def carousel_places(tags, wanted):
    places = [bisect_left(tags, tag) for tag in wanted]
    return [at if at < len(tags) and tags[at] == tag else -1 for at, tag in zip(places, wanted)]

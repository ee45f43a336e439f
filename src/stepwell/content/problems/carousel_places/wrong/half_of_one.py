def place_of(tags, tag):
    low, high = 0, len(tags) - 1
    while low <= high:
        middle = (low + high) // 2
        if tags[middle] == tag:
            return middle
        if tags[low] < tags[middle]:
            go_left = tags[low] <= tag < tags[middle]
        else:
            go_left = not tags[middle] < tag <= tags[high]
        if go_left:
            high = middle - 1
        else:
            low = middle + 1
    return -1


def carousel_places(tags, wanted):
    return [place_of(tags, tag) for tag in wanted]

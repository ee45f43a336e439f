def odd_socks(tags):
    return sorted(tag for tag in tags if tags.count(tag) == 1)

def carousel_places(tags, wanted):
    return [tags.index(tag) if tag in tags else -1 for tag in wanted]

def flatten(folder):
    sizes = []
    for item in folder:
        if isinstance(item, list):
            sizes.extend(flatten(item))
        else:
            sizes.append(item)
    return sizes

def flatten(folder):
    sizes = []
    for item in folder:
        if isinstance(item, list):
            flatten(item)
        else:
            sizes.append(item)
    return sizes

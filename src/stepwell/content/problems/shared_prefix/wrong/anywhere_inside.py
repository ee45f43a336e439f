def shared_prefix(names):
    prefix = names[0]
    for name in names:
        while prefix not in name:
            prefix = prefix[:-1]
    return prefix

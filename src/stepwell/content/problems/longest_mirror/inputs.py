def generate(rng, size):
    beads = rng.choices(rng.choice(["rg", "rgb", "rgbyw"]), k=size)
    if rng.random() < 0.4:
        start, end = sorted((rng.randint(0, size), rng.randint(0, size)))
        for step in range((end - start) // 2):
            beads[end - 1 - step] = beads[start + step]
    return ("".join(beads),)


def worst_case(rng, size):
    # A piece that spans the middle matches for a long way before it fails.
    beads, middle = "rg" * size, size // 2
    return ((beads[:middle] + "by" + beads[middle + 2 :])[:size],)

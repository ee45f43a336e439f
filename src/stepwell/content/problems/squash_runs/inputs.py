def generate(rng, size):
    return ("".join(rng.choices("rgb", weights=[3, 2, 1], k=size)),)

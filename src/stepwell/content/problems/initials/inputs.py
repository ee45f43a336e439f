def generate(rng, size):
    return ("".join(rng.choices("abnAK  ", k=size)),)

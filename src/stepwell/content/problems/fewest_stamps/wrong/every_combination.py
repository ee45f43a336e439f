def fewest_stamps(values, postage):
    if postage == 0:
        return 0
    rests = [fewest_stamps(values, postage - value) for value in values if value <= postage]
    return min((rest + 1 for rest in rests if rest is not None), default=None)

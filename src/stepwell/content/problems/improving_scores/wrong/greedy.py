def improving_scores(scores):
    kept = []
    for score in scores:
        if not kept or score > kept[-1]:
            kept.append(score)
    return kept

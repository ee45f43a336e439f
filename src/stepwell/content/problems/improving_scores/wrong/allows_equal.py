from bisect import bisect_right


def improving_scores(scores):
    endings = []
    comes_after = []
    for index, score in enumerate(scores):
        place = bisect_right(endings, score, key=lambda ending: scores[ending])
        comes_after.append(endings[place - 1] if place > 0 else None)
        if place == len(endings):
            endings.append(index)
        else:
            endings[place] = index
    kept = []
    index = endings[-1] if endings else None
    while index is not None:
        kept.append(scores[index])
        index = comes_after[index]
    return kept[::-1]

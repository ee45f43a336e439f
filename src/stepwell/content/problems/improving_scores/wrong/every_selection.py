def improving_scores(scores):
    def longest_from(index, last):
        if index == len(scores):
            return []
        best = longest_from(index + 1, last)
        if last is None or scores[index] > last:
            best = max(best, [scores[index], *longest_from(index + 1, scores[index])], key=len)
        return best

    return longest_from(0, None)

from collections import Counter


def shortest_clipping(text, letters):
    if not letters:
        return ""
    wanted = Counter(letters)
    best = None
    for start in range(len(text)):
        needed, missing = dict(wanted), len(letters)
        for end in range(start, len(text)):
            if needed.get(text[end], 0) > 0:
                needed[text[end]] -= 1
                missing -= 1
            if missing == 0:
                if best is None or end - start + 1 < len(best):
                    best = text[start : end + 1]
                break
    return best

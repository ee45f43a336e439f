from collections import Counter


def shortest_clipping(text, letters):
    if not letters:
        return ""
    needed = Counter(letters)
    missing = len(letters)
    best = None
    start = 0
    for end, letter in enumerate(text, start=1):
        if needed[letter] > 0:
            missing -= 1
        needed[letter] -= 1
        while missing == 0:
            if best is None or end - start < best[1] - best[0]:
                best = (start, end)
            needed[text[start]] += 1
            if needed[text[start]] > 0:
                missing += 1
            start += 1
    return None if best is None else text[best[0] : best[1]]

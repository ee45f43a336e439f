def jackpot_number(cards):
    texts = [str(card) for card in cards]
    for i in range(len(texts)):
        for j in range(i + 1, len(texts)):
            if texts[j] + texts[i] > texts[i] + texts[j]:
                texts[i], texts[j] = texts[j], texts[i]
    return "".join(texts).lstrip("0") or "0"

def jackpot_number(cards):
    return "".join(sorted(map(str, cards), reverse=True)).lstrip("0") or "0"

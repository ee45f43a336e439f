def qualifying_marks(scores, seats):
    ranked, notices = [], []
    for score in scores:
        ranked.append(score)
        ranked.sort()
        notices.append(ranked[-seats] if len(ranked) >= seats else -1)
    return notices

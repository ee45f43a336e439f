from heapq import heappop, heappush


def qualifying_marks(scores, seats):
    seated, notices = [], []
    for score in scores:
        heappush(seated, -score)
        if len(seated) > seats:
            heappop(seated)
        notices.append(-seated[0] if len(seated) == seats else -1)
    return notices

def merge_feeds(feeds, count):
    posts = [(time, f, i) for f, times in enumerate(feeds) for i, time in enumerate(times)]
    return [[feed, index] for _, feed, index in sorted(posts, reverse=True)[:count]]

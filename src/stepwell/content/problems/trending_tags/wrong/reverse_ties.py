import heapq
from collections import Counter


def trending_tags(posts, count):
    popularity = Counter()
    for post in posts:
        popularity.update({tag.lower() for tag in post})
    return heapq.nlargest(count, popularity, key=lambda tag: (popularity[tag], tag))

def trending_tags(posts, count):
    posts = [{tag.lower() for tag in post} for post in posts]
    tags = {tag for post in posts for tag in post}
    ranked = sorted(tags, key=lambda tag: (-sum(tag in post for post in posts), tag))
    return ranked[:count]

def same_letters(words):
    groups = []
    for word in words:
        letters = sorted(word)
        for group_letters, group in groups:
            if group_letters == letters:
                group.append(word)
                break
        else:
            groups.append((letters, [word]))
    return [group for _, group in groups]

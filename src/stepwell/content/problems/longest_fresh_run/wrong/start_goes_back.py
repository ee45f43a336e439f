def longest_fresh_run(songs):
    last_played = {}
    start = longest = 0
    for index, song in enumerate(songs):
        if song in last_played:
            start = last_played[song] + 1
        last_played[song] = index
        longest = max(longest, index - start + 1)
    return longest

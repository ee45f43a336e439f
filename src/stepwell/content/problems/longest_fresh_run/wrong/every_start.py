def longest_fresh_run(songs):
    longest = 0
    for start in range(len(songs)):
        run = set()
        for song in songs[start:]:
            if song in run:
                break
            run.add(song)
        longest = max(longest, len(run))
    return longest

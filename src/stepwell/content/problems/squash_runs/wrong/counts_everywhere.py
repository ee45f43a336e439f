def squash_runs(row):
    result = ""
    for letter in dict.fromkeys(row):
        count = row.count(letter)
        result += letter if count == 1 else f"{count}{letter}"
    return result

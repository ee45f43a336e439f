def initials(name):
    return "".join(letter for letter in name if letter.isupper())

def could_be_cipher(plain, coded):
    for i in range(len(plain)):
        for j in range(i):
            if (plain[i] == plain[j]) != (coded[i] == coded[j]):
                return False
    return True

def balance_bags(weights):
    def fills(at, room):
        if room <= 0 or at == len(weights):
            return room == 0
        return fills(at + 1, room - weights[at]) or fills(at + 1, room)

    return sum(weights) % 2 == 0 and fills(0, sum(weights) // 2)

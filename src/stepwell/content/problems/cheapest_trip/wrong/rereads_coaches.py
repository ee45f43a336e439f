import math


def cheapest_trip(count, coaches):
    in_full = [0] + [math.inf] * (count - 1)
    with_voucher = list(in_full)
    improved = True
    while improved:
        improved = False
        for a, b, fare in coaches:
            if in_full[a] + fare < in_full[b]:
                in_full[b] = in_full[a] + fare
                improved = True
            cost = min(in_full[a], with_voucher[a] + fare)
            if cost < with_voucher[b]:
                with_voucher[b] = cost
                improved = True
    return None if with_voucher[-1] == math.inf else with_voucher[-1]

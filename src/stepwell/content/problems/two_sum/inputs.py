def generate(rng, size):
    spread = size + 3
    nums = [rng.randint(-spread, spread)]
    nums.append(nums[0] if rng.random() < 0.2 else rng.randint(-spread, spread))
    target = sum(nums)
    present = set(nums)
    while len(nums) < size:
        number = rng.randint(-spread, spread)
        if target - number not in present:
            nums.append(number)
            present.add(number)
    rng.shuffle(nums)
    return nums, target


def worst_case(rng, size):
    # Only the last two numbers are not multiples of 4, so no other pair reaches the target.
    nums = [200 * step - 100 * size for step in range(size - 2)]
    rng.shuffle(nums)
    pair = [100 * size - 7, 100 * size - 3]
    return nums + pair, sum(pair)

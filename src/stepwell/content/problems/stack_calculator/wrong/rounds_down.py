def stack_calculator(keys):
    stack = []
    for key in keys:
        if key not in ("+", "-", "/"):
            stack.append(int(key))
            continue
        if len(stack) < 2:
            return None
        right, left = stack.pop(), stack.pop()
        if key == "+":
            stack.append(left + right)
        elif key == "-":
            stack.append(left - right)
        elif right == 0:
            return None
        else:
            stack.append(left // right)
    return stack[0] if len(stack) == 1 else None

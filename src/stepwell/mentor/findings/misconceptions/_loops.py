"""Misconceptions about loops."""

import ast
from collections.abc import Iterator

from stepwell.mentor.findings.misconceptions._rule import (
    Function,
    Sightings,
    always_leaves,
    blocks,
    contains,
    every,
    names,
    rule,
    same,
    shown,
    within,
)


@rule(
    "Return inside the loop",
    nudge="How many times does your loop really go round?",
    lesson="`return` ends the whole function, not just one pass of a loop. An answer that depends "
    "on every item can only be returned after the loop has finished.",
)
def return_inside_loop(function: Function) -> Sightings:
    for loop in within(*function.body):
        if (
            isinstance(loop, ast.For | ast.While)
            and always_leaves(loop.body, (ast.Return,))
            and not contains(loop.body, ast.Continue, ast.Break)
        ):
            last = every(ast.Return, loop.body)[-1]
            yield last, "every path through the loop returns, so it never reaches a second pass."


def _removals(block: list[ast.stmt], lists: set[str]) -> Iterator[tuple[ast.stmt, str]]:
    """Changes to the lists' length after which the loop carries on."""
    for place, statement in enumerate(block):
        if always_leaves(block[place:], (ast.Return, ast.Break)):
            return
        match statement:
            case ast.If():
                yield from _removals(statement.body, lists)
                yield from _removals(statement.orelse, lists)
            case ast.Expr(
                ast.Call(ast.Attribute(ast.Name(name), "remove" | "pop" | "insert"))
            ) | ast.Delete([ast.Subscript(ast.Name(name))]) if name in lists:
                yield statement, name


@rule(
    "Changing a list while looping over it",
    nudge="Does the thing you loop over stay the same while you loop?",
    lesson="A `for` loop walks by position. Adding or removing an item shifts the rest, so some "
    "are skipped or seen twice. Build a new list, or loop over a copy.",
)
def changed_while_iterating(function: Function) -> Sightings:
    aliases: dict[str, set[str]] = {}
    for node in within(*function.body):
        match node:
            case ast.Assign([ast.Name(one)], ast.Name(other)):
                aliases.setdefault(one, set()).add(other)
                aliases.setdefault(other, set()).add(one)
    for loop in every(ast.For, function.body):
        match loop.iter:
            case ast.Name(walked) | ast.Call(ast.Name("enumerate"), [ast.Name(walked)]):
                for change, name in _removals(loop.body, {walked, *aliases.get(walked, ())}):
                    alias = "" if name == walked else f" (`{name}` is the same list, not a copy)"
                    yield change, f"{shown(change)} changes `{walked}` during the loop{alias}."


@rule(
    "Starting over inside the loop",
    nudge="What does your running result hold at the start of the second pass?",
    lesson="A total or a collection that gathers across a loop gets its starting value once, "
    "before the loop. Set inside, it forgets every earlier pass.",
)
def reset_inside_loop(function: Function) -> Sightings:
    for place, loop in enumerate(function.body):
        if not isinstance(loop, ast.For | ast.While):
            continue
        used_after = names(function.body[place + 1 :], ast.Load)
        match loop.body[0]:
            case ast.Assign([ast.Name(name)], ast.Constant() | ast.List([]) | ast.Tuple([])) if (
                name in used_after
                and any(_grows(node, name) for node in within(*loop.body))
                and not contains(loop.body, ast.Break)
            ):
                yield loop.body[0], f"{shown(loop.body[0])} runs again on every pass of the loop."


def _grows(node: ast.AST, name: str) -> bool:
    match node:
        case (
            ast.AugAssign(ast.Name(grown))
            | ast.Call(ast.Attribute(ast.Name(grown), "append"))
            | ast.Assign([ast.Name(grown)], ast.BinOp())
        ):
            return grown == name
    return False


@rule(
    "A loop that cannot end",
    nudge="What makes your `while` loop stop?",
    lesson="A `while` loop ends only when something in its body makes the condition false. Every "
    "path through the body must move towards that.",
)
def condition_never_changes(function: Function) -> Sightings:
    for loop in every(ast.While, function.body):
        if contains(loop.body, ast.Break, ast.Return, ast.Raise):
            continue
        calls = every(ast.Call, [loop.test, *loop.body])
        # Any other call, or a store into a container, might change what the condition reads.
        if any(ast.unparse(call.func) not in ("len", "print") for call in calls):
            continue
        changed = [
            node
            for node in within(loop.test, *loop.body)
            if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
        ]
        if all(isinstance(node, ast.Name) for node in changed) and not (
            names([loop.test], ast.Load) & names(changed, ast.Store)
        ):
            yield loop, f"nothing in the loop changes {shown(loop.test)}, so it cannot end."


@rule(
    "Looping over a number",
    nudge="Look at what comes after `in` in your loop. Is it a collection or a number?",
    lesson="`for` needs a collection. `len(items)` is one number; `range(len(items))` turns it "
    "into the positions 0, 1, 2 and so on.",
)
def loop_over_number(function: Function) -> Sightings:
    for loop in every(ast.For, function.body):
        match loop.iter:
            case ast.Call(ast.Name("len")) | ast.Constant(int()):
                yield loop, f"{shown(loop.iter)} is a single number, and `for` cannot walk it."


@rule(
    "Using an item as a position",
    nudge="Does your loop variable hold an item, or a position?",
    lesson="`for x in items` gives the items themselves. For positions use `range(len(items))`, "
    "and for both use `enumerate(items)`.",
    symptom="TypeError",
)
def item_as_index(function: Function) -> Sightings:
    for loop in every(ast.For, function.body):
        for node in every(ast.Subscript, loop.body):
            if same(node.value, loop.iter) and same(node.slice, loop.target):
                yield node, f"{shown(loop.target)} is already an item, so {shown(node)} fails."


@rule(
    "One step past the end",
    nudge="What is the largest position that your code ever reads?",
    lesson="Positions run from 0 to the length minus 1. A loop that looks at the next item has "
    "to stop one step early.",
    symptom="IndexError",
)
def past_the_end(function: Function) -> Sightings:
    beyond = set()
    for node in within(*function.body):
        match node:
            case ast.For(ast.Name(index), ast.Call(ast.Name("range"), [end] | [_, end])):
                match end:
                    case ast.Call(ast.Name("len"), [ast.Name(items)]):
                        beyond.add(f"{items}[{index} + 1]")
                    case ast.BinOp(ast.Call(ast.Name("len"), [ast.Name(items)]), ast.Add()):
                        beyond.add(f"{items}[{index}]")
            case ast.While(
                ast.Compare(
                    ast.Name(index), [ast.LtE()], [ast.Call(ast.Name("len"), [ast.Name(items)])]
                )
            ):
                beyond.add(f"{items}[{index}]")
            case ast.Subscript(ast.Name(items)) if (
                ast.unparse(node) in beyond or ast.unparse(node.slice) == f"len({items})"
            ):
                yield node, f"{shown(node)} reaches one position past the end of `{items}`."


@rule(
    "Moving a for loop's variable",
    nudge="Who decides the next value of your loop variable: you, or the loop?",
    lesson="`for` sets its variable afresh on every pass, so changing it skips nothing. To "
    "control the steps yourself, use `while`.",
)
def loop_variable_moved(function: Function) -> Sightings:
    for loop in every(ast.For, function.body):
        match loop:
            case ast.For(
                ast.Name(index),
                ast.Call(ast.Name("range")),
                [*_, ast.If(body=[_, *_, ast.AugAssign(ast.Name(moved)) as step], orelse=[])],
            ) if moved == index and index not in _read_after(function, loop):
                yield step, f"{shown(step)} has no effect on the next pass of the `for` loop."


def _read_after(function: Function, loop: ast.For) -> set[str]:
    end = loop.end_lineno or loop.lineno
    later = [line for block in blocks(function) for line in block if line.lineno > end]
    return names(later, ast.Load)


RULES = (
    return_inside_loop,
    loop_over_number,
    item_as_index,
    past_the_end,
    changed_while_iterating,
    reset_inside_loop,
    condition_never_changes,
    loop_variable_moved,
)

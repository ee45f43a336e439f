"""Misconceptions about functions, their results and recursion."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from stepwell.mentor.findings.misconceptions._rule import (
    Function,
    Sightings,
    always_leaves,
    blocks,
    contains,
    is_text,
    names,
    parameters,
    returns_value,
    rule,
    shown,
    within,
)


@rule(
    "Unfinished function",
    nudge="Does every function that the cases call do its work yet?",
    lesson="A function that holds only `pass` or a bare `return` gives back `None`. Write the "
    "simplest version that could work, and return its result.",
    symptom="None",
)
def unfinished(function: Function) -> Sightings:
    if function.name != "__init__" and all(
        is_text(line) or ast.unparse(line) in ("pass", "return") for line in function.body
    ):
        yield function, f"`{function.name}` has no working body yet, so it gives back `None`."


@rule(
    "Printing in place of returning",
    nudge="How does your answer get back to whoever called the function?",
    lesson="`print` shows a value to a person and gives back `None`. Only `return` hands the "
    "value to the caller, and that is what the cases check.",
    symptom="None",
)
def print_for_return(function: Function) -> Sightings:
    silent = not returns_value(function)
    for node in reversed(list(within(*function.body))):
        match node:
            case ast.Return(ast.Call(ast.Name("print"))):
                yield node, f"{shown(node)} returns what `print` gives back, which is `None`."
            case ast.Expr(ast.Call(ast.Name("print"))) if silent:
                yield node, f"{shown(node)} shows the value, but nothing returns it."


def _may_fall_through(block: list[ast.stmt]) -> bool:
    if not block:
        return True
    match block[-1]:
        case ast.If(body=body, orelse=otherwise):
            return _may_fall_through(body) or _may_fall_through(otherwise)
        case ast.For(orelse=otherwise) | ast.While(ast.Compare() | ast.Name(), orelse=otherwise):
            return _may_fall_through(otherwise)
        case ast.Return() | ast.Raise() | ast.While() | ast.Try() | ast.Match() | ast.With():
            return False
    return True


@rule(
    "A path with no return",
    nudge="Can your function reach its end without meeting a `return`? On which inputs?",
    lesson="A function that runs off its end gives back `None`. Every path needs a `return`, "
    "including the one where a loop finds nothing or no condition holds. If it should have found "
    "something, the fault is in the condition.",
    symptom="None",
)
def missing_return(function: Function) -> Sightings:
    body = [line for line in function.body if not is_text(line)]
    if function.name == "__init__" or not body or always_leaves(body):
        return
    if not returns_value(function):
        yield body[-1], f"`{function.name}` ends here without returning anything."
    elif _may_fall_through(body):
        block = "`if`" if isinstance(body[-1], ast.If) else "loop"
        ending = f"the {block} can finish without returning"
        if not isinstance(body[-1], ast.If | ast.For | ast.While):
            ending = "the function ends with no `return`"
        finding = f"{ending}, and then `{function.name}` gives back `None`."
        if contains(body[-1:], ast.Return):
            finding += " Should its `return` have run for this input, or is another needed below?"
        yield body[-1], finding


def _own_calls(function: Function) -> Iterator[ast.Call]:
    for node in within(*function.body):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(ast.Name("self"), name)) if (
                name == function.name
            ):
                yield node


@rule(
    "Dropping a recursive result",
    nudge="What happens to the answer that your recursive call works out?",
    lesson="A `return` goes back one call only. Each level has to use or return the result of "
    "the call that it made.",
    symptom="None",
)
def recursive_result_dropped(function: Function) -> Sightings:
    calls = set(_own_calls(function))
    for block in blocks(function) if returns_value(function) else ():
        if isinstance(block[-1], ast.Expr) and block[-1].value in calls:
            yield block[-1], f"the result of {shown(block[-1])} is thrown away."


@rule(
    "Recursion that never ends",
    nudge="What is the smallest input, and does every call get closer to it?",
    lesson="Recursion needs a base case that answers without another call, and each call has to "
    "be on a smaller input than the one before.",
    symptom="RecursionError",
)
def endless_recursion(function: Function) -> Sightings:
    branches = (ast.If, ast.IfExp, ast.BoolOp, ast.For, ast.While, ast.comprehension, ast.Match)
    given = parameters(function)
    for call in _own_calls(function):
        if not contains(function.body, *branches):
            yield call, f"{shown(call)} always runs: there is no base case."
        elif [ast.unparse(value) for value in call.args] == given and not (
            set(given) & names(function.body, ast.Store)
        ):
            yield call, f"{shown(call)} passes on the very arguments that it was given."


@rule(
    "Code after a return",
    nudge="Does every line that you wrote get a chance to run?",
    lesson="`return`, `break` and `continue` leave at once. Lines after them in the same block "
    "never run, so check the order and the indentation.",
)
def unreachable_code(function: Function) -> Sightings:
    for block in blocks(function):
        for before, line in pairwise(block):
            harmless = is_text(line) or isinstance(
                line, ast.Break | ast.Continue | ast.Pass | ast.Return
            )
            if isinstance(before, ast.Return | ast.Break | ast.Continue) and not harmless:
                yield line, f"this can never run, because line {before.lineno} leaves first."


@rule(
    "Overwriting the input",
    nudge="Does your function ever read the value that it was given?",
    lesson="A parameter already holds the caller's value. Assigning to it before you read it "
    "throws the input away, so give your own variable another name.",
)
def input_overwritten(function: Function) -> Sightings:
    unread = set(parameters(function))
    for line in function.body:
        unread -= names([line], ast.Load)
        match line:
            case ast.Assign([ast.Name(name)]) if name in unread:
                yield line, f"{shown(line)} replaces the input `{name}` before it is ever read."
            case ast.AugAssign(ast.Name(name)):
                unread.discard(name)


@rule(
    "A default list shared between calls",
    nudge="Does a second call to your function start as fresh as the first?",
    lesson="A default value is made once, when the function is defined. A default list or "
    "dictionary keeps what earlier calls put in it. Default to `None` and make it inside.",
)
def shared_default(function: Function) -> Sightings:
    defaults = zip(reversed(function.args.args), reversed(function.args.defaults), strict=False)
    shared = {given.arg for given, value in defaults if isinstance(value, ast.List)}
    for node in within(*function.body):
        match node:
            case ast.Call(ast.Attribute(ast.Name(name), "append" | "extend")) if name in shared:
                yield function, f"the default for `{name}` is one list that every call adds to."


RULES = (
    unfinished,
    print_for_return,
    recursive_result_dropped,
    endless_recursion,
    input_overwritten,
    shared_default,
)

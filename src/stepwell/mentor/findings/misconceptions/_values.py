"""Misconceptions about values, operators and built-in methods."""

import ast

from stepwell.mentor.findings.misconceptions._rule import (
    Function,
    Sightings,
    every,
    names,
    parameters,
    rule,
    shown,
    within,
)

_IN_PLACE = {"sort", "reverse", "append", "extend", "insert", "remove"}
_NEW_STRING = {"upper", "lower", "strip", "lstrip", "rstrip", "replace", "split", "title"}
_NEW_VALUE = {"sorted", "reversed", "int", "str", "list", "tuple", "set", "abs", "round"}
_BUILT_IN = _NEW_VALUE | {"len", "sum", "min", "max", "range", "dict"}


@rule(
    "Using the result of an in-place method",
    nudge="What does each list method that you call give back?",
    lesson="`sort`, `reverse`, `append` and their kin change the list itself and give back "
    "`None`. Call them on a line of their own, or use `sorted` for a new list.",
)
def in_place_result(function: Function) -> Sightings:
    for node in within(*function.body):
        match node:
            case ast.Assign(value=value) | ast.Return(value) | ast.For(iter=value):
                match value:
                    case ast.Call(ast.Attribute(ast.Name(owner), method)) if (
                        method in _IN_PLACE and owner != "self"
                    ):
                        yield node, f"{shown(value)} changes `{owner}` and gives back `None`."


@rule(
    "Throwing a result away",
    nudge="Is there a line that works something out but keeps nothing?",
    lesson="Operators, string methods and functions such as `sorted` make a new value and leave "
    "the old one as it was. Assign the result, or it is lost.",
)
def result_discarded(function: Function) -> Sightings:
    tried = {line for node in every(ast.Try, function.body) for line in node.body}
    for node in every(ast.Expr, function.body):
        if node in tried:
            continue
        match node.value:
            case ast.Call(ast.Attribute(attr=name)) if name in _NEW_STRING:
                yield node, f"{shown(node)} makes a new string, and nothing keeps it."
            case ast.Call(ast.Name(name)) if name in _NEW_VALUE:
                yield node, f"{shown(node)} makes a new value, and nothing keeps it."
            case ast.BinOp():
                yield node, f"{shown(node)} is worked out, and nothing keeps it."
            case ast.Compare(ops=[ast.Eq()]):
                yield node, f"{shown(node)} only compares; a single `=` assigns."


@rule(
    "A method that is never called",
    nudge="Is every method that you name really being called?",
    lesson="Naming a method does not run it. A call needs round brackets, even with nothing "
    "inside them.",
)
def method_not_called(function: Function) -> Sightings:
    methods = _IN_PLACE | _NEW_STRING | {"pop", "copy"}
    for node in within(*function.body):
        match node:
            case (
                ast.Expr(ast.Attribute(ast.Name(owner), name) as method)
                | ast.Return(ast.Attribute(ast.Name(owner), name) as method)
                | ast.Subscript(ast.Attribute(ast.Name(owner), name) as method)
            ) if name in methods and owner != "self":
                yield node, f"{shown(method)} has no round brackets, so it is never called."


@rule(
    "Comparing with only the first of several",
    nudge="Read your `or` condition the way Python does: one side at a time.",
    lesson="`x == 1 or 2` means `(x == 1) or 2`, and each side stands alone. Repeat the "
    "comparison, or write `x in (1, 2)`.",
)
def or_without_comparison(function: Function) -> Sightings:
    for node in within(*function.body):
        match node:
            case ast.If(
                ast.BoolOp(
                    ast.Or(),
                    [
                        ast.Compare(),
                        *_,
                        ast.Constant() | ast.List() | ast.Tuple() as alone,
                    ],
                ) as test
            ):
                yield node, f"in {shown(test)}, {shown(alone)} is not compared with anything."


@rule(
    "`is` in place of `==`",
    nudge="Are you asking whether two things are equal, or whether they are one object?",
    lesson="`is` asks whether two names refer to the very same object. Equal lists, strings and "
    "numbers may be different objects, so compare them with `==`.",
)
def identity_for_equality(function: Function) -> Sightings:
    for node in within(*function.body):
        match node:
            case ast.Compare(_, [ast.Is() | ast.IsNot()], [other]) if isinstance(
                other, ast.List | ast.Dict | ast.Tuple
            ) or (isinstance(other, ast.Constant) and type(other.value) in (int, float, str)):
                yield node, f"{shown(node)} tests for the same object, not for an equal value."


@rule(
    "Rows that are all one list",
    nudge="If you change one row of your grid, what happens to the others?",
    lesson="Multiplying a list repeats references, not contents, so every row is the same list. "
    "Make each row afresh in a comprehension.",
)
def shared_rows(function: Function) -> Sightings:
    for node in within(*function.body):
        match node:
            case ast.BinOp(ast.List([ast.List() | ast.BinOp(ast.List(), ast.Mult())]), ast.Mult()):
                yield (
                    node,
                    f"{shown(node)} repeats one inner list, so all its rows change together.",
                )


@rule(
    "A fraction used as a position",
    nudge="What kind of number does your division give?",
    lesson="`/` always gives a float, even for 4 / 2, and a position must be a whole number. "
    "`//` divides and rounds down.",
    symptom="TypeError",
)
def float_index(function: Function) -> Sightings:
    used = names([node.slice for node in every(ast.Subscript, function.body)], ast.Load)
    for node in within(*function.body):
        match node:
            case ast.Assign([ast.Name(name)], ast.BinOp(op=ast.Div())) if name in used:
                yield node, f"{shown(node)} makes a float, which is then used as a position."
            case ast.Subscript(slice=ast.BinOp(op=ast.Div())):
                yield node, f"{shown(node)} uses a float as a position."


@rule(
    "Hiding a built-in function",
    nudge="Have you given a variable a name that Python already uses?",
    lesson="A variable called `list`, `sum` or `max` hides the built-in of that name for the "
    "whole function. Choose another name.",
)
def built_in_hidden(function: Function) -> Sightings:
    hidden = _BUILT_IN & (names(function.body, ast.Store) | set(parameters(function)))
    for node in within(*function.body):
        match node:
            case ast.Call(ast.Name(name)) if name in hidden:
                yield node, f"`{name}` is your own variable here, so {shown(node)} cannot work."


@rule(
    "An operator that means something else",
    nudge="Check each operator: does it mean in Python what it means on paper?",
    lesson="In Python `**` is a power and `^` is not, `+=` adds and `=+` only assigns, and `/` "
    "binds more tightly than `+`.",
)
def operator_slip(function: Function) -> Sightings:
    for node in within(*function.body):
        match node:
            case ast.BinOp(_, ast.BitXor(), ast.Constant(2)):
                yield node, f"{shown(node)} is a bitwise exclusive or, not a square."
            case ast.Assign([ast.Name(name)], ast.UnaryOp(ast.UAdd())):
                yield node, f"`=+` sets `{name}` afresh; it does not add to it."
            case ast.Assign(
                [ast.Name("mid" | "middle" | "mean" | "average")],
                ast.BinOp(
                    ast.Name(),
                    ast.Add(),
                    ast.BinOp(ast.Name(), ast.Div() | ast.FloorDiv(), ast.Constant(2)),
                ),
            ):
                yield node, f"{shown(node)} halves only the second number."


@rule(
    "Text in place of True or False",
    nudge="Is your answer a truth value, or a word that looks like one?",
    lesson="`True` and `False` are values and take no quotes. In quotes they are text, and any "
    "text that is not empty counts as true.",
)
def quoted_boolean(function: Function) -> Sightings:
    for node in within(*function.body):
        match node:
            case ast.Return(ast.Constant("True" | "False")):
                yield node, f"{shown(node)} gives back text, not a truth value."


RULES = (
    in_place_result,
    method_not_called,
    built_in_hidden,
    float_index,
    shared_rows,
    quoted_boolean,
    operator_slip,
    result_discarded,
    or_without_comparison,
    identity_for_equality,
)

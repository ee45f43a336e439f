"""Explains an exception that a running program raised."""

import builtins
import difflib
import re
from collections.abc import Sequence

from stepwell.judge.explain.wording import line_of
from stepwell.judge.judgement import CodeError
from stepwell.judge.steps import Raised

NO_BASE_CASE = (
    "Your function kept calling itself and never stopped. It needs a base case that returns "
    "without another call, and every call must move closer to it."
)
THROUGH_A_BUILT_IN = "Stack overflow"

# The exception's name, a pattern for its message, and the words. The first match wins.
_EXPLANATIONS = [
    ("RecursionError", THROUGH_A_BUILT_IN,
        "Your function called itself about 2,000 deep through a built-in such as max, min or sum, "
        "which is as far as that can go. Check its base case. If that is right, use a plain loop "
        "in place of the built-in."),
    ("RecursionError", "", NO_BASE_CASE),
    ("InputNotAvailable", "",
        "There is no keyboard here, so input() cannot be used. The values arrive as your "
        "function's parameters: use those, and return the answer."),
    ("EOFError", "",
        "input() was called after the last line. Check how many lines the statement gives, and "
        "which values share a line."),
    ("BadStructure", "(.+)", "What you returned cannot be read: {0}."),
    ("SystemExit", "", "exit() ends the whole program. Use return to leave your function."),
    ("PermissionError", "",
        "There are no files here, so open() cannot be used. The values arrive as your function's "
        "parameters."),
    ("ModuleNotFoundError", "named '(.+?)'",
        "The module {0} is not available here. You can import the standard ones for algorithms, "
        "such as collections, heapq, bisect, itertools, functools, math and re."),
    ("ImportError", "name '(.+?)' from '(.+?)'", "{1} has nothing called {0}. Check the spelling."),
    ("UnboundLocalError", "variable '(.+?)'",
        "{0} is used before it has a value. Give it one first, above any if or loop that might "
        "be skipped."),
    ("IndexError", "pop from",
        "You took an item from something empty. Check that it has items first."),
    ("IndexError", "",
        "An index is past the end. With n items the positions are 0 to n - 1, and an empty list "
        "or string has none at all."),
    ("KeyError", "^'pop from",
        "You took an item from an empty set. Check that it has items first."),
    ("KeyError", "(.+)",
        "The key {0} is not there. Test with `in` first, or use .get(key, default)."),
    ("KeyError", "", "A key is not there. Test with `in` first, or use .get(key, default)."),
    ("ZeroDivisionError", "",
        "You divided by zero. Check the divisor first: it is often the length of something "
        "empty."),
    ("AttributeError", "'NoneType' object has no attribute '(.+?)'",
        "You asked for .{0} of None. Check for the end of the list or an empty branch first, and "
        "remember that methods such as sort() and append() give back None."),
    ("AttributeError", "'(.+?)' object has no attribute '(.+?)'",
        "A value of type {0} has no .{1}. Check the spelling, and that the value is of the type "
        "you think."),
    ("TypeError", r"(\w+)\(\) (?:missing \d+ required|takes .*(?:given|no arguments))",
        "{0} was called with a different number of arguments than it takes. Compare its def line "
        "with the call, and with the starter code."),
    ("TypeError", "NoneType",
        "A value here is None. That often comes from a function with no return, or from a method "
        "such as sort() or append(), which gives back None."),
    ("TypeError", "indices must be integers.*float|'float' object cannot be interpreted",
        "A whole number is needed here, but this is a float. / always gives a float: use // "
        "instead."),
    ("TypeError", "indices must be integers.*not '?(\\w+)",
        "An index must be a whole number, not a {0}. `for x in items` gives the items "
        "themselves, not their positions."),
    ("TypeError", "'(.+?)' object cannot be interpreted as an integer",
        "A whole number is needed here, not a {0}. To loop over positions, write "
        "range(len(items))."),
    ("TypeError", "'(?:builtin_function_or_method|function|method)' object is not subscriptable",
        "A function is called with round brackets, not square ones."),
    ("TypeError", "'(.+?)' object is not callable",
        "Round brackets call a function, but this is a value of type {0}. Use square brackets to "
        "index or * to multiply, and check that no variable has a function's name."),
    ("TypeError", "'(.+?)' object is not subscriptable",
        "A value of type {0} cannot be indexed with [ ]."),
    ("TypeError", "'(.+?)' object is not iterable|non-iterable (\\w+)",
        "This value is not a collection, so it cannot be looped over or unpacked. To count up to "
        "a number, use range()."),
    ("TypeError", "'(.+?)' object does(?: not|n't) support item",
        "A {0} cannot be changed in place. Build a new one, or work on a list made from it."),
    ("TypeError", "unhashable type: '(.+?)'",
        "A {0} cannot be a dictionary key or go in a set, because it can change. Use a tuple."),
    ("TypeError", "not supported between instances of '(.+?)' and '(.+?)'",
        "You compared a value of type {0} with one of type {1}, and Python cannot say which is "
        "larger."),
    ("TypeError", r"for (\S+).*: '(.+?)' and '(.+?)'",
        "{0} does not work between the types {1} and {2}. Convert one of them first."),
    ("TypeError", r'can only concatenate (\w+) \(not "(\w+)"',
        "+ joins a {0} only to another {0}, not to a value of type {1}. Convert it first."),
    ("TypeError", "object of type '(.+?)' has no len", "A value of type {0} has no length."),
    ("TypeError", "", "A value is not of a type that this operation can work with."),
    ("ValueError", r"(m..)\(\) .*empty",
        "{0}() was given nothing to choose from. Handle the empty case first, or pass default=."),
    ("ValueError", "values to unpack",
        "The number of names on the left does not match the number of values on the right."),
    ("ValueError", "not in (?:list|tuple)|not found",
        "You looked for an item that is not there. Test with `in` first."),
    ("ValueError", r"invalid literal.*'\S+ \S",
        "This text holds several values. Split it first, as in map(int, line.split())."),
    ("ValueError", "invalid literal|could not convert",
        "This text is not a number, so it cannot be converted to one."),
    ("ValueError", "", "A function was given a value that it cannot work with."),
    ("RuntimeError", "changed size|mutated during",
        "You added or removed items while looping over them. Loop over a copy, such as "
        "list(items)."),
    ("OverflowError", "", "A number is too large for this operation."),
    ("AssertionError", "", "One of your assert statements is false."),
    ("StopIteration", "", "next() found no more items. Give it a default: next(items, None)."),
    ("NotImplementedError", "", "This part is not written yet."),
]  # fmt: skip

_OTHER_LANGUAGES = {"true": "True", "false": "False", "null": "None", "nil": "None", "none": "None"}
_IMPORTS = {
    "collections": "Counter defaultdict deque OrderedDict namedtuple",
    "heapq": "heappush heappop heapify nlargest nsmallest",
    "bisect": "bisect_left bisect_right insort",
    "functools": "cache lru_cache reduce cmp_to_key",
    "itertools": "accumulate combinations permutations product groupby pairwise",
    "math": "inf sqrt ceil floor gcd pi log",
    "typing": "List Dict Optional Tuple",
}
_QUOTED = re.compile(r"'(.+?)'")


def explain_exception(code: str, raised: Raised) -> CodeError:
    explanation = f"Your code raised {raised.type}."
    if raised.type == "NameError":
        explanation = _explain_unknown_name(raised)
    for name, pattern, words in _EXPLANATIONS:
        if name == raised.type and (match := re.search(pattern, raised.message)):
            explanation = words.format(*match.groups())
            break
    return CodeError(
        type=raised.type,
        line=raised.line if line_of(code, raised.line) else None,
        explanation=explanation,
        detail=raised.message or None,
    )


def explain_wrong_name(code: str, raised: Raised, defined: Sequence[str]) -> CodeError:
    """The case itself could not find the function that it calls."""
    wanted = match[1] if (match := _QUOTED.search(raised.message)) else "the function"
    said = f"The cases call {wanted}, but your code does not define it."
    close = difflib.get_close_matches(wanted, defined, 1, 0 if len(defined) == 1 else 0.6)
    line = _definition_line(code, wanted)
    if line:
        said += " It is indented inside something else: move it to the left margin."
    elif close:
        line = _definition_line(code, close[0])
        said += f" You wrote {close[0]}: if that is the one, rename it to {wanted}."
    else:
        said += " Start from the starter code, and keep its name."
    return CodeError(type="NameError", line=line, explanation=said, detail=raised.message)


def _definition_line(code: str, name: str) -> int | None:
    match = re.search(rf"^[ \t]*(?:def|class)[ \t]+{re.escape(name)}\b", code, re.MULTILINE)
    return code.count("\n", 0, match.start()) + 1 if match else None


def _explain_unknown_name(raised: Raised) -> str:
    if not (match := _QUOTED.search(raised.message)):
        return "A name is used that has not been given a value."
    name = match[1]
    said = f"Python does not know the name {name}."
    if name in _OTHER_LANGUAGES:
        return f"{said} In Python it is written {_OTHER_LANGUAGES[name]}."
    if name in _IMPORTS or name in ("re", "sys", "string", "random"):
        return f"{said} Add `import {name}` at the top."
    for module, members in _IMPORTS.items():
        if name in members.split():
            return f"{said} Add `from {module} import {name}` at the top."
    known = [other for other in (*raised.names, *dir(builtins)) if other != name]
    if close := difflib.get_close_matches(name, known, 1, 0.7):
        return f"{said} Did you mean {close[0]}?"
    return f"{said} Check its spelling, and that it gets a value before this line."

"""Explains an error that was thrown and not caught, from its message and its line."""

import re

from stepwell.judge.judgement import CodeError
from stepwell.judge.languages.javascript._reports import Report
from stepwell.judge.languages.javascript._source import Source

NO_BASE_CASE = (
    "Your function kept calling itself and never stopped. It needs a base case that returns "
    "without another call, and every call must move closer to it."
)
_NOTHING_THERE = re.compile(r"cannot (?:read|set) property (?:'(.*)' )?of (undefined|null)")
_UNPACKING_NOTHING = re.compile(r"value has no property|[Cc]annot convert undefined or null")
_NOT_HERE = "fetch|XMLHttpRequest|WebSocket|Worker|WebAssembly|document|window|alert|Deno|Bun"

_BY_MESSAGE = [
    (r"(prompt|input|readline|readLine|gets|Scanner) is not defined", "NotAvailable",
        "There is no {0} here. A function is given its arguments, and a program reads its input "
        'with require("fs").readFileSync(0, "utf8").'),
    (rf"({_NOT_HERE}) is not defined", "NotAvailable",
        "There is no {0} here, as the sandbox has no network, web page or threads."),
    (r"could not load module", "NotAvailable",
        "This module cannot be loaded. Use require for fs or readline, and write the rest "
        "yourself."),
    (r"(\w*PriorityQueue|Queue|Deque|Heap|_) is not defined", "NotAvailable",
        "{0} is a library that some sites add, and is not part of JavaScript. Write your own."),
    (r"(True|False|None|NULL|nullptr) is not defined", "UncaughtException",
        "JavaScript has no {0}. It writes true, false and null, in lower case."),
    (r"(len|range|print|min|max|abs|floor|sqrt) is not defined", "UncaughtException",
        "JavaScript has no {0} of its own. Declare it, or use what it has, such as items.length, "
        "console.log and Math.max."),
    (r"(\S+) is not defined", "UncaughtException",
        "{0} is not declared where this line can see it. Check its spelling, and that its let or "
        "const is not inside another pair of braces. A method is called as this.name(...)."),
    (r"^this is not initialized", "UncaughtException",
        "A class that extends another must call super(...) before it uses this."),
    (r"(\S+) is not initialized", "UncaughtException",
        "{0} is used before the line that declares it has run. Move its declaration up."),
    (r"'(.+)' is read-only", "UncaughtException",
        "{0} cannot be given a new value. If it is declared with const, use let."),
    (r"not a function", "UncaughtException",
        "This line calls something that is not a function. Check the method's spelling, and that "
        "this kind of value has it: length and size take no brackets."),
    (r"not iterable", "UncaughtException",
        "This line loops over, spreads or unpacks a value that is not a collection. For a plain "
        "object, use Object.keys or Object.entries."),
    (r"not a constructor|must be (?:invoked|called) with '?new", "UncaughtException",
        "A class is made with new, and only a class or a plain function can follow new."),
    (r"[Dd]ivision by zero", "ZeroDivisionError",
        "This line divides a BigInt by zero. Check the divisor first."),
    (r"invalid BigInt literal|convert to BigInt", "UncaughtException",
        "Only a whole number, or text that holds one, can become a BigInt. Check what this line "
        "converts."),
    (r"convert BigInt to number", "UncaughtException",
        "BigInt values and ordinary numbers cannot be mixed in arithmetic, or given to Math. "
        "Convert with BigInt(x) or Number(x), and write constants as 1n."),
    (r"invalid array length|invalid repeat count", "UncaughtException",
        "A length or a count on this line is negative, a fraction, NaN or far too large."),
    (r"^empty array", "UncaughtException",
        "reduce was called on an empty array. Give it a starting value: reduce(step, 0)."),
    (r"too many arguments", "UncaughtException",
        "A call can take only so many arguments, and spreading a long array, as in "
        "Math.max(...items), gives it more. Use a loop."),
]  # fmt: skip


def explain_exception(report: Report, line: int | None, source: Source) -> CodeError:
    if line and (constant := re.fullmatch(r"'(.+)' is read-only", report.message)):
        # QuickJS names the end of the block, as it drops the code after a certain failure.
        line = source.line_assigning(constant[1], line)
    type, said = _in_words(report, source.line(line))
    detail = f"{report.name}: {report.message}" if report.name else report.message
    if report.name == "NotAvailable":
        return CodeError(type=type, line=line, explanation=said)
    return CodeError(type=type, line=line, explanation=said, detail=detail)


def _in_words(report: Report, text: str) -> tuple[str, str]:
    if report.name == "NotAvailable":
        return "NotAvailable", (
            f"Your code asked for {report.message}, which the sandbox does not have. It has no "
            "files, network or packages: only a function's arguments, or standard input."
        )
    if report.read_input:
        return "InputError", (
            "Your code reads standard input, which is empty here: the tests call your function "
            "with its arguments. Take out the code that reads input."
        )
    if report.name == "TypeError":
        if found := _NOTHING_THERE.match(report.message):
            return _nothing_there(found[1] or "", found[2], text)
        if _UNPACKING_NOTHING.match(report.message):
            return _nothing_there("", "undefined or null", text)
    if report.name in ("TypeError", "RangeError", "ReferenceError", "SyntaxError"):
        for pattern, type, said in _BY_MESSAGE:
            if found := re.search(pattern, report.message):
                return type, said.format(*found.groups())
    thrown = f"an error of the kind {report.name}" if report.name else "a value"
    return "UncaughtException", f"Your code threw {thrown}, and nothing caught it."


def _nothing_there(member: str, value: str, text: str) -> tuple[str, str]:
    is_name = member.isidentifier()
    wanted = f".{member}" if is_name else "an item"
    said = f"This line asks for {wanted} of something that is {value}."
    after = rf"\s*\.{member}\b" if is_name else r"\s*\["
    if value == "null":
        return "NullPointer", (
            f"{said} Check for null first, as at the end of a list or below a leaf of a tree."
        )
    if member in ("split", "trim") and re.search(rf"(?:\]|\w\(\)){after}", text):
        return "InputError", f"{said} Has it read past the last line, or the last item?"
    unpacks = member == "Symbol.iterator" or not member
    if re.search(rf"\]{after}", text) or (unpacks and re.search(r"(?:=|\bof) ?[\w.]+\[", text)):
        return "IndexError", (
            f"{said} An index past either end of an array gives undefined, as does a key that was "
            "never set. Check the first index, and that each row was made."
        )
    if re.search(r"\.(?:pop|shift|at)\(", text):
        return "IndexError", f"{said} An empty array has no item to give, so check its length."
    return "NullPointer", (
        f"{said} Look for a variable that was never given a value, a key that is not in a Map, or "
        "an index past the end of an array."
    )

"""The verdict and the explanation for a run that did not end well."""

import re
from collections import Counter
from collections.abc import Sequence

from stepwell import limits
from stepwell.judge._language import Fault
from stepwell.judge.explain.wording import about_a_slow_loop
from stepwell.judge.judgement import CodeError, Verdict
from stepwell.judge.languages.clang._commands import STACK_BYTES
from stepwell.judge.languages.clang._report import Report, Stop, Trapped
from stepwell.judge.languages.clang._sizes import WIDENING
from stepwell.judge.languages.clang._source import Source
from stepwell.text._wording import counted

_MEMORY = limits.in_words(limits.SANDBOX_MEMORY_BYTES)
HUGE_GLOBALS = (
    f"Your global arrays need more than the {_MEMORY} of memory that is allowed. An int takes "
    "4 bytes, so size each array by the largest input in the statement."
)
NO_FILES = (
    "There are no files here. Remove fopen, freopen or fstream, or put them between "
    "#ifndef ONLINE_JUDGE and #endif."
)
_PLAIN: dict[Stop | Trapped, tuple[Verdict, str, str]] = {
    Stop.NULL: ("error", "NullPointer",
        "This line follows a pointer that is null, so there is nothing there to use. Check it "
        "first: the end of a list, a missing child and an empty input are all null."),
    Stop.DIVISION: ("error", "ZeroDivisionError",
        "This line divides by zero, with / or %. Handle the case where the divisor is 0 first."),
    Stop.NO_RETURN: ("error", "MissingReturn",
        "This function reached its end without returning a value. Every path through it needs a "
        "return, including the one where a loop finds nothing."),
    Stop.CYCLE: ("error", "BadStructure",
        "What you returned cannot be read: the same node is reached twice, so the links form a "
        "cycle. Check that the last node points to nullptr."),
    Stop.OVERRUN: ("error", "IndexError",
        "Something was written past the end of an array, most likely by scanf, gets or strcpy. "
        "Size each array by the largest input in the statement, with one more for a string's end."),
    Stop.ABORT: ("error", "ExitStatus",
        "Your code was ended by abort(), or by an exception where none may be thrown."),
    Stop.ASSERTION: ("error", "ExitStatus", "The condition of this assert was false."),
    Stop.MEMORY: ("too_much_memory", "MemoryError",
        f"Your code needs more than {_MEMORY} of memory. Look for something that keeps growing, "
        "or a table far larger than the input needs."),
    Stop.ANSWER_FLOOD: ("too_much_output", "OutputLimit",
        f"Your answer is longer than {limits.in_words(limits.SANDBOX_ANSWER_BYTES)}. Look for a "
        "loop that never ends."),
    Stop.PRINT_FLOOD: ("too_much_output", "OutputLimit",
        f"Your code printed more than {limits.in_words(limits.SANDBOX_OUTPUT_BYTES)}. Look for a "
        "print inside a loop that never ends, or take out your debugging prints."),
    "globals": ("too_much_memory", "MemoryError", HUGE_GLOBALS),
    "stack": ("too_much_memory", "MemoryError",
        f"The arrays inside your functions need more than the {limits.in_words(STACK_BYTES)} of "
        "stack. Check their sizes, and make a large one global."),
    "recursion": ("error", "RecursionError",
        "Your function kept calling itself and never stopped. It needs a base case that returns "
        "without another call, and every call must move closer to it."),
    "address": ("error", "IndexError",
        "This line reads or writes memory that is not yours. Look for an index far outside its "
        "array, or a pointer that was never set or was already freed."),
    "import": ("error", "NotAvailable",
        "Your code reached for something that the sandbox does not have, such as a file, the "
        "network or another program."),
    "garbled": ("error", "SandboxError",
        "Your code left a result that could not be read. It may have written outside an array."),
    "other": ("error", "ExitStatus",
        "Your code crashed. Look for a write outside an array, a pointer that was never set, or "
        "a function that is called with other arguments than it takes."),
}  # fmt: skip
_BUILT_IN_TYPES = {"i": "int", "x": "long long", "d": "double", "c": "char", "PKc": "string"}


def explain_fault(report: Report, source: Source, lines: Sequence[int]) -> Fault:
    """`lines` are the student's own among the calls in progress, innermost first."""
    # An overrun is noticed only afterwards, on some other line.
    line = next(iter(lines), None) if report.ending != Stop.OVERRUN else None
    if report.ending == "fuel":
        return Fault("too_slow", _slowness(source, lines))
    if report.ending == "recursion" and lines:
        line = Counter(lines).most_common(1)[0][0]
    verdict, kind, words, detail = _describe(report)
    if kind == "Overflow" and (folding := _overflowed_fold(report, source.line(line))):
        words = folding
    if report.wanted_file and kind in ("NullPointer", "ExitStatus"):
        kind, words = "NotAvailable", NO_FILES
    return Fault(verdict, CodeError(type=kind, line=line, explanation=words, detail=detail or None))


def _describe(report: Report) -> tuple[Verdict, str, str, str]:
    match report.ending:
        case Stop.INDEX:
            return "error", "IndexError", _bad_index(report), ""
        case Stop.LIBRARY_CHECK:
            return _failed_check(report.text.rpartition("failed: ")[2].strip())
        case Stop.OVERFLOW:
            return "error", "Overflow", _overflow(report), "signed integer overflow"
        case Stop.SHIFT:
            advice = " Write 1LL << n for up to 62." if report.left <= 32 < report.right + 1 else ""
            said = f"A number of {report.left} bits cannot be shifted by {report.right} places."
            return "error", "Overflow", said + advice, ""
        case Stop.THROW:
            return _uncaught(*report.text.partition(" ")[::2])
        case Stop.EXIT if report.left:
            said = f"Your code ended with status {report.left}, which means that it failed."
            return "error", "ExitStatus", f"{said} main should return 0.", ""
        case Stop.EXIT:
            said = "exit() ends the whole program. Use return to leave your function."
            return "error", "ExitStatus", said, ""
        case Stop.UNAVAILABLE:
            threads = "Threads are not available here. Do the work in one ordinary function."
            return "error", "NotAvailable", threads if report.text == "thread" else NO_FILES, ""
    detail = report.text.replace(WIDENING, "") if report.ending == Stop.ASSERTION else ""
    return *_PLAIN.get(report.ending or "other", _PLAIN["garbled"]), detail


def _bad_index(report: Report) -> str:
    index, size, container = report.left, report.right, report.text
    if size < 0:
        # The compiler's own check gives the array's type, such as 'int[5]'.
        declared = re.match(r"[^[]*\[(\d+)\]", container)
        size, container = int(declared[1]) if declared else -1, "array"
    if size == 0:
        return f"This line uses index {index} of an empty {container}. Check its size first."
    if size < 0:
        return f"Index {index} is outside this array. Indices run from 0 to its size minus 1."
    said = (
        f"Index {index} is outside this {container}, which has {counted(size, 'item')}. Its "
        f"indices run from 0 to {size - 1}."
    )
    if container in ("array", "bitset") and index >= size:
        said += f" If the index is right, the {container} is too small for the statement's bounds."
    return said


def _failed_check(message: str) -> tuple[Verdict, str, str, str]:
    if re.search("optional|disengaged|null", message):
        said = "This line uses a value that is not there. Check that it has one first."
        return "error", "NullPointer", said, message
    if "strict-weak" in message:
        said = (
            "The sort ran off its range. A comparison must be false for equal items: use <, not <=."
        )
    elif "empty" in message:
        said = "This line takes an item from a container that is empty. Check empty() first."
        # The library names what a stack or a queue is made of, which the student never wrote.
        message = ""
    else:
        said = "This line uses a position outside its container. Remember that end() is no item."
    return "error", "IndexError", said, message


def _overflow(report: Report) -> str:
    parts = re.fullmatch(r"(\S+) (\d+) (.*)", report.text)
    sign, bits, name = parts.groups() if parts else ("+", "32", "")
    sum_ = f"-({report.left})" if sign == "negate" else f"{report.left} {sign} {report.right}"
    if bits != "32":
        what = sum_ if bits == "64" else "This result"
        return (
            f"{what} does not fit in {bits} bits. Take the remainder at each step if the statement "
            "asks for one, and do not add to a value that stands for infinity."
        )
    if "'long'" in name:
        return f"{sum_} does not fit in this long, which has 32 bits here. Use long long."
    convert = ", and convert before the calculation, as in 1LL * a * b" if sign == "*" else ""
    return (
        f"{sum_} does not fit in an int, which stops at about 2.1 billion. Use long long{convert}."
    )


def _overflowed_fold(report: Report, code: str) -> str | None:
    """With no line of its own, the sum was the library's."""
    fold = re.search(r"\b(accumulate|(?:transform_)?reduce|inner_product)\b", code)
    if not fold or report.line or " 32 " not in report.text:
        return None
    return (
        f"The result of {fold[1]} does not fit in an int. It works in the type of its starting "
        "value, even if you store the result in a long long. Start it with 0LL and not 0, or with "
        "1LL for a product."
    )


def _uncaught(mangled: str, what: str) -> tuple[Verdict, str, str, str]:
    name = _BUILT_IN_TYPES.get(mangled) or _class_name(mangled)
    detail = f"{name}: {what}" if what else name
    if name in ("bad_alloc", "bad_array_new_length", "length_error"):
        said = "This line asks for far more memory than there is. Is the size negative, or huge?"
        return "too_much_memory", "MemoryError", said, detail
    if what.startswith("sto") and name in ("invalid_argument", "out_of_range"):
        trouble = "is not a number" if name == "invalid_argument" else "is too large for its type"
        said = f"{what.partition(':')[0]} threw {name}, because the text that it got {trouble}."
        return "error", "UncaughtException", said, detail
    if name == "out_of_range" and re.match(
        r"(vector|basic_string|array|deque|bitset|\w*map)", what
    ):
        said = (
            "This line asks for a position or a key that is not there, so out_of_range was thrown."
        )
        return "error", "IndexError", said, detail
    said = f"An exception ({name}) was thrown here, and nothing caught it."
    return "error", "UncaughtException", said, detail


def _class_name(mangled: str) -> str:
    """The last name before any template arguments, in the likes of NSt3__212basic_stringIc…"""
    name, rest = "of an unnamed type", re.sub(r"^[PKN]*(St)?", "", mangled)
    while length := re.match(r"\d{1,3}", rest):
        end = length.end() + int(length[0])
        name, rest = rest[length.end() : end], rest[end:]
    return name.removeprefix("basic_")


def _slowness(source: Source, lines: Sequence[int]) -> CodeError:
    line = next(iter(lines), None)
    advice = "Look for a loop that never ends, or for work that is done again and again."
    loops = source.loops()
    around = [loop for at in lines for loop in loops if loop.first_line <= at <= loop.last_line]
    if len(lines) - len(set(lines)) > 4:
        line = Counter(lines).most_common(1)[0][0]
        advice = "It calls itself a great many times. Is a base case missing, or work repeated?"
    elif open_ended := [loop for loop in around if loop.word != "for"]:
        line = open_ended[0].first_line
        advice = about_a_slow_loop(line)
    elif around:
        line = around[0].first_line
    said = "Your code did far more work than this input needs, and was stopped."
    return CodeError(type="TooSlow", line=line, explanation=f"{said} {advice}")

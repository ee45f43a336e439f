"""Why an input gave no answer, in plain words."""

import re

from stepwell import limits
from stepwell.judge._language import Fault
from stepwell.judge.explain.wording import about_a_slow_loop
from stepwell.judge.judgement import CodeError, Verdict
from stepwell.judge.languages.java._replies import Failure
from stepwell.judge.languages.java._source import only_code

UNREADABLE = Fault(
    "error",
    CodeError(type="SandboxError", explanation="Your code left a result that could not be read."),
)

_RECURSIVE_FRAMES = 8
_LOOP = re.compile(r"\b(while|for|do)\b")
_READERS = ("java.util.Scanner.", "java.util.StringTokenizer.", "java.io.")
_KINDS = {
    "int": "an int",
    "long": "a long",
    "float": "a double",
    "bool": "a boolean",
    "str": "a String",
    "linked_list": "a ListNode",
    "tree": "a TreeNode",
    "nested": "an Integer or a List",
}
_PAST_THE_END = (
    "Your code tried to read more input than there is. "
    "Check how many values it reads, and how they are split into lines."
)
_NO_BASE_CASE = (
    "Your code calls itself without end. "
    "Check that there is a base case, and that every call gets closer to it."
)
_TOO_MUCH_MEMORY = (
    f"Your code needs more than {limits.in_words(limits.SANDBOX_MEMORY_BYTES)} of memory. "
    "Look for a list or string that keeps growing, or an array far larger than the input needs."
)


def explain_overflow(what: str, line: int) -> CodeError:
    kind, _, sum = what.partition(" ")
    advice = (
        "Use long, and cast before the operation, as in (long) a * b."
        if kind == "int"
        else "Take the remainder at each step, or use BigInteger."
    )
    return CodeError(
        type="Overflow",
        line=line or None,
        explanation=(
            f"On line {line}, {sum}, because the true result does not fit in "
            f"{_KINDS.get(kind, kind)}. That may be why the answer is wrong. {advice}"
        ),
    )


def explain_failure(failure: Failure, code: str, is_program: bool) -> Fault:
    line = failure.lines[0] if failure.lines else None
    if failure.kind == "budget":
        return _too_slow(failure, code)
    if failure.kind != "thrown":
        verdict, type, said = _stopped(failure, is_program)
        return Fault(verdict, CodeError(type=type, line=line, explanation=said))
    if failure.name == "java.lang.OutOfMemoryError":
        error = CodeError(type="MemoryError", line=line, explanation=_TOO_MUCH_MEMORY)
        return Fault("too_much_memory", error)
    name = re.split(r"[.$]", failure.name)[-1]
    type, said = _thrown(failure, name, is_program)
    if type == "RecursionError" and line:
        # The stack can run out anywhere. The call that repeats is the one to look at.
        line = max(failure.lines, key=failure.lines.count)
    detail = f"{name}: {failure.message}" if failure.message else name
    return Fault("error", CodeError(type=type, line=line, explanation=said, detail=detail))


def _too_slow(failure: Failure, code: str) -> Fault:
    # The top of `while (true)` has no instruction, so its line is that of its first statement.
    above = only_code(code).split("\n")[: failure.loop]
    line = max((at for at, text in enumerate(above, 1) if _LOOP.search(text)), default=None)
    if len(failure.lines) > _RECURSIVE_FRAMES:
        line = max(failure.lines, key=failure.lines.count)
        advice = "It calls itself a great many times. Is a base case missing, or work repeated?"
    elif line and "while" in above[line - 1]:
        advice = about_a_slow_loop(line)
    else:
        line = line or next(iter(failure.lines), None)
        advice = "Look for a loop that never ends, or for work that is done again and again."
    said = f"Your code did far more work than this input needs, and was stopped. {advice}"
    return Fault("too_slow", CodeError(type="TooSlow", line=line, explanation=said))


def _stopped(failure: Failure, is_program: bool) -> tuple[Verdict, str, str]:
    message = failure.message
    match failure.kind:
        case "answer" if not is_program:
            return "too_much_output", "OutputLimit", "Your code returned too much data."
        case "answer" | "output":
            is_answer = failure.kind == "answer"
            limit = limits.SANDBOX_ANSWER_BYTES if is_answer else limits.SANDBOX_OUTPUT_BYTES
            said = (
                f"Your code printed more than {limits.in_words(limit)}. Look for a print inside "
                "a loop that never ends, or take out your debugging prints."
            )
            return "too_much_output", "OutputLimit", said
        case "exit":
            type = "ExitStatus"
            said = f"Your code called System.exit({message}). " + (
                "Any status but 0 means failure." if is_program else "Return the answer instead."
            )
        case "cycle":
            type = "BadStructure"
            said = {
                "linked_list": "The list that you returned loops back on itself. "
                "Check that its last node's next is null.",
                "tree": "The tree that you returned reaches the same node twice. "
                "Check the left and right links that you set.",
            }.get(message, "The list that you returned contains itself.")
        case "narrow":
            type = "Overflow"
            said = f"The input holds {message}, which does not fit in an int. Declare it as long."
        case "char":
            type = "WrongType"
            said = "The input holds text that is not a single character. Declare it as String."
        case _:
            kind, _, got = message.partition(" ")
            type = "WrongType"
            said = (
                f"Your code returned a value of type {got or 'Object'} where this problem needs "
                f"{_KINDS.get(kind, 'an array or a List')}."
            )
    return "error", type, said


def _thrown(failure: Failure, name: str, is_program: bool) -> tuple[str, str]:
    message = failure.message
    if not failure.name.startswith("java."):
        return "UncaughtException", f"Your code threw {name}, and nothing caught it."
    if said := _bad_read(failure, name, is_program):
        return "InputError", said
    if name.endswith("IndexOutOfBoundsException"):
        return "IndexError", _out_of_range(name, message)
    match name:
        case "StackOverflowError":
            return "RecursionError", _NO_BASE_CASE
        case "NullPointerException":
            return "NullPointer", _null(message)
        case "ArithmeticException" if re.search(r"by zero|undefined", message):
            return "ZeroDivisionError", (
                "Your code divided by zero, with / or %. Check for the case where the divisor is 0."
            )
        case "ArithmeticException" if re.search(r"overflow|out of \w+ range", message):
            return "Overflow", "A result was too large for its type. Use long, or BigInteger."
        case "EmptyStackException" | "NoSuchElementException":
            return "IndexError", (
                "Your code took an item from something that was empty. Check isEmpty() first."
            )
    advice = {
        "ConcurrentModificationException": "A collection was changed during a loop over it. "
        "Loop over a copy, or use removeIf.",
        "UnsupportedOperationException": "A list from List.of or Arrays.asList cannot grow or "
        "shrink. Copy it with new ArrayList<>(...).",
        "NegativeArraySizeException": f"An array was made with the size {message}.",
        "NumberFormatException": "It tried to read a number from text that is not one, or is too "
        "large for its type.",
        "ClassCastException": "A value is not of the type that it was cast to, or items were "
        "sorted that have no order.",
    }.get(name, "Nothing caught it.")
    return "UncaughtException", f"Your code threw {name}. {advice}"


def _bad_read(failure: Failure, name: str, is_program: bool) -> str | None:
    message, inside = failure.message, failure.inside
    is_reading = inside.startswith(_READERS)
    if is_reading and name in ("NoSuchElementException", "EOFException", "NullPointerException"):
        if is_program:
            return _PAST_THE_END
        if inside.startswith("java.util.Scanner."):
            return "There is nothing to read in this problem. Use the method's parameters."
    if not is_program:
        return None
    if name == "NullPointerException" and "readLine()" in message:
        return _PAST_THE_END
    if name == "NumberFormatException" and re.fullmatch(
        r"null|Cannot parse null string.*", message
    ):
        return _PAST_THE_END
    if name in ("InputMismatchException", "NumberFormatException"):
        return (
            "Your code tried to read a number, but what came next was not one, or was too large "
            "for its type. Check the order in which it reads, and whether it needs a long."
        )
    return None


def _out_of_range(name: str, message: str) -> str:
    what = (
        "string" if name.startswith("String") else "array" if name.startswith("Array") else "list"
    )
    found = re.fullmatch(r"[Ii]ndex:? (-?\d+)\D+(\d+)", message)
    if not found:
        return f"Your code reached outside the {what}. Check the first and the last index it uses."
    index, length = map(int, found.groups())
    valid = f"whose indices run from 0 to {length - 1}" if length else "which is empty"
    return f"Your code used index {index} of the {what}, {valid}. Check the bounds that lead here."


def _null(message: str) -> str:
    if found := re.search(r'because the return value of "(?:[\w$]+\.)*([\w$]+\.[\w$]+)\(', message):
        return (
            f"{found[1]} gave null, and your code used it as if it were a value. "
            "Check for a missing key or an empty collection first."
        )
    found = re.search(r'because "([^"<]+)" is null', message)
    return (
        f"{found[1] if found else 'A value'} is null here, and your code used it as if it were an "
        "object. Check for null first, or create it with new."
    )

"""Explains why a program does not parse, from QuickJS's message and the line that it names."""

import re

from stepwell.judge.judgement import CodeError
from stepwell.judge.languages.javascript._source import Mismatch, Source

_LOOKALIKES = {"“”„″": '"', "‘’‚′´": "'", "–—−‐‑": "-", "×": "*", "÷": "/"}
_LOOKALIKES |= {"≤": "<=", "≥": ">=", "≠": "!="}
_TYPES = "int|long|float|double|bool|boolean|char|void|String|string|auto"

# Brackets cannot be counted in code that has one of these faults.
_UNFINISHED = [
    ("unexpected end of string",
        "A string starts on this line and is never closed. It must end with the same kind of "
        "quote that began it."),
    ("unexpected end of comment", "A comment starts with /* and is never closed with */."),
]  # fmt: skip

_OTHER_LANGUAGES = [
    (r"^(?:def \w+\(|elif\b|from \w+ import\b|import \w+$|class \w+:|for \w+ in .*:$)",
        "This looks like Python. Choose Python as the language, or write it in JavaScript."),
    (r"^(?:# ?include\b|using namespace\b|public:)|\bvector ?<",
        "This looks like C or C++. Choose that language, or write it in JavaScript."),
    (r"^(?:import java|public (?:class|static|\w+(?:\[\])* \w+ ?\())",
        "This looks like Java. Choose Java as the language, or write it in JavaScript."),
]  # fmt: skip

_BY_MESSAGE = [
    ("invalid redefinition",
        "A name on this line is already declared in the same block, or as a parameter. Drop the "
        "second let or const, or choose another name."),
    ("missing initializer",
        "A const must be given its value at once. To set it later, use let."),
    ("(break|continue) must be inside",
        "{0} works only inside a loop. It cannot leave a function given to forEach, so use "
        "for ... of."),
    ("in expression: 'else'",
        "This else has no if just before it. Look for a semicolon after the if's condition, or "
        "for missing braces."),
    ("invalid number literal", "A name cannot start with a digit, and a product needs its *."),
    ("invalid assignment left-hand side",
        "A single = stores a value, and what is on its left cannot hold one. To compare, "
        "write ===."),
    ("function name expected", "This function needs a name."),
    ("stack overflow|call stack", "This code is nested too deeply to compile. Make it simpler."),
]  # fmt: skip

_BY_LINE = [
    (r"^```|^>", "This line holds a marker that came with pasted code. Remove it."),
    (r"^#(?!\w+ ?[=;(])|\s# ", "A comment in JavaScript starts with //."),
    (rf"(?:^|[(,] ?)({_TYPES})(?:\[\])* \w",
        "JavaScript does not write types such as {0}. Declare a variable with let or const, and a "
        "function with function."),
    (r"[\w)] ?: ?(?:number|string|boolean|void|any)\b",
        "Types after a colon are TypeScript. Take them out."),
    (r"^(?:\} ?)?(elif|elseif|elsif)\b", "In JavaScript, {0} is written `else if`."),
    (r"\s(and|or|not)\s", "In JavaScript, and, or and not are written &&, || and !."),
    (r"^(if|while|for) +(?!await)[^( ]", "What follows {0} must be in round brackets."),
    (r"^for ?\((?![^;]*;[^;]*;)(?!.* (?:of|in) )",
        "A for loop has three parts with semicolons between them: for (let i = 0; i < n; i++). To "
        "visit each item, write for (const item of items)."),
    (r"=<|<>|[<>!=] =", "The comparisons are <=, >=, === and !==, with no space inside."),
    (r"->", "JavaScript reaches a property with a dot, and writes an arrow function with =>."),
    (r"\b(?:let|const|var) (class|new|default|case|function|in|delete|this|var|switch)\b",
        "{0} is one of JavaScript's own words, so it cannot be a name."),
    (r"\bawait\b", "await works only inside a function that is marked async."),
    (r"^(function|let|const|var) \w+ ?(?:\([\w\s,]*\) ?\{|=[^=]+;?)$",
        "Check the end of the line before this one. If this is directly inside a class, leave out "
        "the word {0}."),
]  # fmt: skip

_OTHERWISE = (
    "JavaScript cannot make sense of this line. Look for a missing comma, operator or bracket, "
    "here or at the end of the line before."
)


def explain_syntax(source: Source, message: str, line: int | None) -> CodeError:
    said = _first(_UNFINISHED, message) or _odd_character(source, line, message)
    said = said or _first(_OTHER_LANGUAGES, source.line(line))
    if not said and (mismatch := source.mismatch()) and _is_the_cause(mismatch, line, source):
        # QuickJS's own words would be about the function that the code is wrapped in.
        return CodeError(type="CompileError", line=mismatch.line, explanation=_unpaired(mismatch))
    said = said or _first(_BY_MESSAGE, message) or _first(_BY_LINE, source.line(line))
    return CodeError(
        type="CompileError",
        line=line,
        explanation=said or _OTHERWISE,
        detail=f"SyntaxError: {message}",
    )


def _first(rules: list[tuple[str, str]], text: str) -> str | None:
    for pattern, said in rules:
        if found := re.search(pattern, text):
            return said.format(*found.groups())
    return None


def _odd_character(source: Source, line: int | None, message: str) -> str | None:
    if message != "unexpected character":
        return None
    for odd in source.line(line):
        for lookalikes, plain in _LOOKALIKES.items():
            if odd in lookalikes:
                return (
                    f"This line has {odd}, which comes from a document or a web page. "
                    f"Type {plain} in its place."
                )
    return "This line has a character that cannot be used in code, and may not show. Type it again."


def _is_the_cause(mismatch: Mismatch, line: int | None, source: Source) -> bool:
    """An error that comes before the brackets go wrong is one of its own."""
    return (line or source.last_line) >= mismatch.line


def _unpaired(mismatch: Mismatch) -> str:
    if not mismatch.opened:
        return f"This {mismatch.closed} closes nothing. Remove it, or add its opening bracket."
    if mismatch.opened == "{" and mismatch.closed:
        return (
            f"This {mismatch.closed} comes while a {{ is still open. Remove it, or add the "
            "missing bracket."
        )
    if mismatch.opened == "{":
        return "A { on this line, or in the block that it starts, is never closed with a }."
    return (
        f"A {mismatch.opened} on this line is never closed. Count the opening and closing brackets."
    )

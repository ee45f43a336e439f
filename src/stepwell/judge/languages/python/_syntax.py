"""Explains why a program does not parse, from the guest's message and the line that it names."""

import keyword
import re
import unicodedata

from stepwell.judge.explain.wording import line_of
from stepwell.judge.judgement import CodeError
from stepwell.judge.steps import Raised

_ASSIGN_OR_COMPARE = "A single = stores a value. To compare two values, write ==."
_TABS = (
    "Tabs and spaces are mixed in the indentation. They look alike, but Python counts them "
    "differently. Indent with spaces only."
)
_CHARACTER = re.compile(r"U\+([0-9A-F]{4,6})")
_LOOKALIKES = {"“”„‟″": '"', "‘’‚‛′´": "'", "–—−‐‑": "-", "×": "*", "÷": "/"}
_LOOKALIKES |= {"≤": "<=", "≥": ">=", "≠": "!="}
_STRING_OR_COMMENT = re.compile(r"""("[^"]*"|'[^']*')|#.*""")
_KEYWORDS = "|".join(keyword.kwlist)
_BLOCK = r"(?:if|elif|while|for|def|class|else|try|except|finally|with)"

# Python's message says what is wrong, and only needs plainer words.
_BY_MESSAGE = [
    (r"expected an indented block after (.+) on line (\d+)",
        "The {0} on line {1} has nothing inside it. Indent the lines that belong to it by four "
        "more spaces."),
    ("unexpected indent",
        "This line is indented further than the one above, but no block starts there. Line it up "
        "with its neighbours."),
    ("unindent does not match|unexpected unindent",
        "This line's indentation matches none of the lines above it. Lines in one block need "
        "exactly the same number of spaces."),
    ("'(.)' was never closed",
        "The {0} on this line is never closed. Count the opening and closing brackets."),
    ("unmatched '(.)'", "This {0} closes nothing. Remove it, or add its opening bracket."),
    ("closing parenthesis '(.)' does not match opening parenthesis '(.)'",
        "A {1} is closed by a {0}. Each bracket must be closed by its own kind, the innermost "
        "first."),
    ("unterminated triple", "A string that starts with three quotes is never closed."),
    ("unterminated",
        "A string starts on this line and is never closed. It must end with the same kind of "
        "quote that began it."),
    ("Missing parentheses in call to '(\\w+)'",
        "{0} is a function, so it needs brackets: {0}(...)."),
    ("'(return|yield)' outside function",
        "This {0} is not inside a function. Indent it so that it sits under the def line."),
    ("'(break|continue)' (?:outside|not properly in) loop",
        "{0} works only inside a for or while loop. Check its indentation, or use return."),
    ("leading zeros", "A whole number cannot start with 0. Remove the zero."),
    ("line continuation",
        "A backslash outside a string must be the last thing on its line. To divide, use /."),
    ("duplicate argument '(.+?)'", "Two parameters are both called {0}. Give each its own name."),
]  # fmt: skip

# Python says little more than "invalid syntax", so the line itself is examined.
_BY_LINE = [
    (r"^(?:>>>|\.\.\. |```|In \[\d*\]:)",
        "This line holds a prompt or a marker that came with pasted code. Remove it."),
    (r"^(?://|/\*)", "A comment in Python starts with #."),
    (r"^(?:else\s+if|elseif|elsif)\b", "In Python, `else if` is written elif."),
    (r"&&", "In Python, && is written `and`."),
    (r"\|\|", "In Python, || is written `or`."),
    (r"\w(\+\+|--)\s*(?:$|[;)])", "Python has no {0}. Write += 1 or -= 1."),
    (r"===|!==|[<>]==", "The comparisons in Python are ==, !=, <, <=, > and >=."),
    (r"=<|=>|=!|<>|[<>!=] =",
        "The comparisons are written <=, >=, == and !=, with no space inside."),
    (r"!(?!=)", "In Python, ! is written `not`, and `not equal` is !=."),
    (rf"^{_BLOCK}\b.*\{{$|^\}}",
        "Python marks a block with a colon and indentation, not with braces."),
    (r"^(var|let|const|int|float|bool|function|public|void)\s+\w+",
        "Python does not declare with `{0}`. Write name = value for a variable, and def for a "
        "function."),
    (r"^(If|Elif|Else|For|While|Def|Return|Import|IF|ELSE|FOR)\b",
        "Python's own words are in lower case, so {0} is not understood."),
    (r"^else\s*[^\s:].*:$|^else\s+[^\s:]",
        "else takes no condition. Write `else:`, or use elif to test something."),
    (r"^(if|elif|while)\s*:",
        "{0} needs a condition before its colon. For `in every other case`, write `else:`."),
    (r"^(?:if|elif|while)\b[^:]*(?<![=!<>])=(?!=)", _ASSIGN_OR_COMPARE),
    (r"\b(and|or)\s+if\b", "One if covers the whole condition. Write `{0}` without a second if."),
    (r"\b(range|len|all|any|sum|str|int|abs)\s+(?!in\b|and\b|or\b|if\b)\w",
        "{0} is a function, so it needs brackets: {0}(...)."),
    (r"\brange\([^()\[]*:",
        "range takes its numbers with commas between them: range(start, stop)."),
    (r"(?:[=(,]|\breturn)\s*\[[^\[\]]*:",
        "A slice needs the name of what it cuts in front of it, as in items[1:3]."),
    (r"\w\[\s*\]",
        "These square brackets need an index inside. To make an empty list, write name = []."),
    (r"^for\b(?!.*\bin\b)",
        "A for loop is written `for item in items:` or `for i in range(n):`. To repeat while "
        "something is true, use while."),
    (r"^def\b(?!\s+\w+\s*\()",
        "A function starts `def name(parameters):`. It needs the brackets, and its name may hold "
        "only letters, digits and underscores."),
    (r"^def\s+\w+\s*\((?:[^)]*,)?\s*[\d\"'(\[]",
        "A def line lists names for the values, not the values themselves."),
    (rf"^({_KEYWORDS})\s*[-+*/]?=(?!=)",
        "`{0}` is one of Python's own words, so it cannot be given a value. Choose another name, "
        "or drop the =."),
    (r"^return\b[^(]*[^=!<>]=(?!=)",
        "return hands back a value, and cannot also store one. Assign on the line before, or "
        "write == to compare."),
    (r"^(?!if|elif|else|for|while|def|try|except)\S.*\breturn\b",
        "return must start its own statement. It cannot be part of an expression."),
    (r"^return\s+(if|for|while)\b",
        "return needs a value. Put the {0} on its own line, and the return inside it."),
    (r"\b(?:and|or)\s*(?:[<>]|[=!]=)",
        "Each side of `and` or `or` must be a whole comparison, as in `x > 0 and x < 9`."),
    (r"\bis\s*(?:not\s*)?(?:[<>]|[=!]=|in\b)|\bnot\s*(?:[<>]|[=!]?=)",
        "Two comparisons are run together here. Use just one of ==, !=, <, >, in or `not in`."),
    (r"([-+*/%=<>]|\band|\bor|\bnot|\bin)\s*(?:[:)\]]\s*)?$",
        "Something is missing after `{0}`. It needs a value on its right."),
    (rf"^({_BLOCK})\b[^:]*$", "This `{0}` line must end with a colon."),
    (rf"^(?!{_BLOCK}\b).*:$",
        "This line ends with a colon, but starts no block. Remove the colon, or add the missing "
        "def, if, for or while."),
    (r"(?<![\w.])\d+(?:\.\d+)?[A-Za-z_]",
        "A number runs straight into a name. To multiply, write *, as in 2 * x. A name cannot "
        "start with a digit."),
    (r"([$?`@])", "Python does not use {0} here. Remove it."),
]  # fmt: skip

_LAST_RESORTS = [
    ("Maybe you meant '=='", _ASSIGN_OR_COMPARE + " To store one, put a plain name on the left."),
    ("cannot assign to|illegal expression for augmented|cannot contain assignment",
        "The left of = must be a name to store into, and the value goes on the right. To "
        "compare, write ==."),
    ("expected ':'", "Python expected a colon here, to end the line that starts the block."),
    ("expected 'else' after 'if'", "An if inside an expression needs an else: `a if test else b`."),
    ("forgot a comma|intended to be part of the string",
        "Two values stand side by side. Put a comma or an operator between them, and check the "
        "quotes and brackets."),
    ("expected 'except' or 'finally'", "A try block must be followed by except or finally."),
    ("^(?!invalid syntax$)(.+)", "Python cannot read this line: {0}."),
]  # fmt: skip


def explain_syntax(code: str, raised: Raised) -> CodeError:
    line = min(raised.line, code.rstrip("\n").count("\n") + 1) if raised.line else None
    text = line_of(code, line)
    bare = _STRING_OR_COMMENT.sub(lambda match: '""' if match[1] else "", text).strip()
    explanation = (
        _explain_character(raised.message)
        or _explain_tabs(code, raised, line)
        or _first_match(_BY_MESSAGE, raised.message)
        or _first_match(_BY_LINE, bare)
        or _explain_open_bracket(code, bare)
        or _first_match(_LAST_RESORTS, raised.message)
        or _explain_place(text, bare, raised.column)
    )
    kind = raised.type if raised.type in ("IndentationError", "TabError") else "SyntaxError"
    return CodeError(type=kind, line=line, explanation=explanation, detail=raised.message)


def _first_match(rules: list[tuple[str, str]], text: str) -> str | None:
    for pattern, words in rules:
        if match := re.search(pattern, text):
            return words.format(*match.groups())
    return None


def _explain_character(message: str) -> str | None:
    if "null bytes" in message:
        return "The code holds an invisible null character. Save it as plain UTF-8 text."
    if not (match := _CHARACTER.search(message)) or int(match[1], 16) > 0x10FFFF:
        return None
    character = chr(int(match[1], 16))
    name = unicodedata.name(character, "control character").lower()
    if unicodedata.category(character)[0] in "ZC":
        return (
            f"This line holds an invisible character, a {name}, which often comes with code "
            "copied from a web page. Delete the line's spaces and type them again."
        )
    plain = next((plain for odd, plain in _LOOKALIKES.items() if character in odd), None)
    if plain in ("'", '"'):
        return f"{character} is a curly quote, as a word processor makes. Type a straight {plain}."
    plain = plain or unicodedata.normalize("NFKC", character)
    advice = f"Type {plain} in its place." if plain.isascii() else "Remove it, or put it in quotes."
    return f"{character} ({name}) is not part of Python. {advice}"


def _explain_tabs(code: str, raised: Raised, line: int | None) -> str | None:
    if raised.type == "IndentationError":
        above = "\n".join(code.split("\n")[:line])
        indentation = "".join(re.findall(r"^[ \t]+(?=\S)", above, re.MULTILINE))
        return _TABS if "\t" in indentation and " " in indentation else None
    return _TABS if raised.type == "TabError" else None


def _explain_open_bracket(code: str, bare: str) -> str | None:
    whole = _STRING_OR_COMMENT.sub("", code)
    for opening, closing in ("()", "[]", "{}"):
        if all(text.count(opening) > text.count(closing) for text in (bare, whole)):
            return f"A {opening} on this line is never closed. Count the brackets."
    return None


def _explain_place(text: str, bare: str, column: int | None) -> str:
    if match := re.match(r"(else|elif)\b", bare):
        return (
            f"This {match[1]} has no if to belong to. It must line up exactly under its if, with "
            "only indented lines between them."
        )
    start = max((column or 1) - 1, 0)
    before, rest = text[:start].split(), text[start:].split()
    if before and rest and re.match(r"[\w\"']", rest[0]) and re.search(r"[\w\"')\]]$", before[-1]):
        return (
            f"Python does not expect `{rest[0][:30]}` straight after `{before[-1][-30:]}`. An "
            "operator or a comma may be missing, or a name may have a space in it."
        )
    place = f" at `{rest[0][:30]}`" if rest else " at its end"
    return f"Python cannot make sense of this line{place}. Something is missing or extra there."

"""Explains why code did not compile or link."""

import re
from collections.abc import Sequence

from stepwell.judge.judgement import CodeError
from stepwell.judge.languages.clang._commands import Dialect
from stepwell.judge.languages.clang._diagnostics import Diagnostic
from stepwell.judge.languages.clang._source import Source

_DETAIL_CHARS = 400
_OUTSIDE = re.compile(
    r"fork|exec[lv]p?e?|popen|pipe|socket|connect|bind|listen|gethostbyname|getaddrinfo|kill|mmap"
    r"|getpid|wait|waitpid|dup2?|tmpfile|pthread_\w+|thrd_\w+|netdb\.h|sys/(wait|mman|ipc|shm)\.h"
)
_OTHER_LANGUAGES = [
    ("Java", r"^\s*(import java\.|public (static|class) )|System\.out\."),
    (
        "Python",
        r"^\s*(def \w+\(.*:|from \w+ import |class \w+:)\s*$|^\s*print\(.*\)\s*$|= *input\(",
    ),
    ("JavaScript", r"^\s*function \w+\(|console\.log\(|= *require\("),
    ("C++", r"^\s*(#\s*include\s*<(iostream|bits/stdc\+\+\.h|vector)>|using namespace )"),
]
_UNKNOWN = r"(?:undeclared identifier|unknown type name|no template named) '(\w+)'"
_TYPE = r"'([^']+)'(?: \(aka '[^']+'\))?"
_NO_HASH = re.compile(r"deleted default constructor|hash<.* call operator|the Hash requirements")
_IN_HEADER = {
    "stdbool.h": "bool true false",
    "limits.h": "INT_MAX INT_MIN LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN UINT_MAX",
    "stdio.h": "EOF stdin stdout stderr FILE",
    "stdlib.h": "NULL size_t",
    "stdint.h": "int64_t uint64_t int32_t uint32_t",
    "float.h": "FLT_MAX DBL_MAX",
}

# A pattern for the compiler's message, and the words. The first match wins.
_EXPLANATIONS = [
    (r"pb_ds",
        "GCC's policy-based containers (pb_ds) are not available here. Use set, map or "
        "unordered_map, or a Fenwick tree to count by rank."),
    (r"'(conio\.h|windows\.h|dos\.h|graphics\.h|process\.h)' file not found",
        "{0} belongs to Turbo C or Windows, and placement tests do not have it either. Remove "
        "this line, with any calls such as clrscr() and getch()."),
    (r"(?:undefined symbol: |identifier ')(getch|getche|clrscr)\b",
        "{0}() belongs to Turbo C, and placement tests do not have it either. Remove the call."),
    (r"'(iostream|iomanip|fstream)\.h' file not found",
        "Standard C++ has no {0}.h. Write #include <{0}>, and then using namespace std;"),
    (r"'(\w*intrin\.h|bits/.+|ext/.+|tr1/.+)' file not found",
        "{0} belongs to one compiler or processor, and is not available here. Use the standard "
        "headers, or bits/stdc++.h in C++."),
    (r"'(.+)' file not found",
        "There is no header called {0}. Check its spelling. Only the standard headers are here, "
        "so all your own code must be in this one file."),
    (r"expected ';' after (class|struct|union|enum)",
        "A {0} needs a semicolon after its closing brace: }};"),
    (r"expected ';' in 'for'", "A for loop has three parts, with semicolons between them."),
    (r"expected ';'", "A semicolon is missing. Look at the end of this line and the one before."),
    (r"expected '([)\]])'",
        "A closing {0} is missing here, or something before it is out of place. Check that the "
        "brackets pair up."),
    (r"extraneous '([)\]])'", "This line has a {0} that closes nothing. Count its brackets."),
    (rf"{_UNKNOWN}; did you mean 'std::\1'",
        "{0} is in the std namespace. Write std::{0}, or put using namespace std; at the top."),
    (rf"{_UNKNOWN}; did you mean '([\w:]+)'", "{0} has not been declared. Did you mean {1}?"),
    (_UNKNOWN,
        "{0} has not been declared at this point. Check its spelling, and that it is declared "
        "above this line and not inside other braces."),
    (rf"member reference type {_TYPE} is a pointer",
        "This is a pointer ({0}), so reach its members with -> and not with a dot."),
    (rf"member reference type {_TYPE} is not a pointer",
        "This is not a pointer, so reach its members with a dot and not with ->."),
    (rf"no member named '(\w+)' in (?:namespace )?{_TYPE}",
        "{1} has nothing called {0}. Check the spelling, and which type you are using."),
    (r"(?:no matching (?:member )?function for call to|no matching constructor for \w+ of) '(.+?)'",
        "{0} cannot be used with these arguments. Check how many there are, and that their types "
        "are right: int and long long count as different types."),
    (r"too (few|many) arguments", "This call has too {0} arguments for its function."),
    (rf"invalid operands to binary expression \({_TYPE} and {_TYPE}\)",
        "This operator cannot be used between {0} and {1}. Check the type of each side, and that "
        "cin goes with >> and cout with <<."),
    (r"no viable (conversion|overloaded '=')|cannot initialize|incompatible type|cannot bind to",
        "A value here is of another type than the variable, parameter or result that it is given "
        "to. The compiler's message names the types."),
    (r"redefinition of (?:parameter )?'(\w+)'",
        "{0} is declared twice. Remove the second declaration, or use another name."),
    (r"conflicting types for '(\w+)'",
        "{0} is declared in two different ways. Its prototype and its definition must match."),
    (r"variable-sized object may not be initialized",
        "An array whose size is a variable cannot be given starting values. Set them in a loop."),
    (r"unterminated /\* comment", "The comment that starts on this line is never closed with */."),
    (r"array type .* is not assignable",
        "A whole array cannot be assigned. Copy its items in a loop, or use strcpy for text."),
    (r"expression is not assignable", "The left of this = is not a variable. To compare, use ==."),
    (r"const-qualified|read-only", "This changes something that was declared const."),
    (r"subscripted value is not|does not provide a subscript",
        "[ ] is used here on something that is not an array. Check the variable's type."),
    (r"array subscript is not an integer", "An index must be a whole number."),
    (r"'(\w+)' is a private member",
        "{0} is private. Write public: above it, as a class's members start out private."),
    (r"private constructor", "The constructor is private. Write public: above it."),
    (r"'main' must return 'int'", "In C++, main must be declared as int main()."),
    (r"void function '(\w+)' should not return|non-void function '(\w+)' should return",
        "This return does not match the function's type. A void function returns no value, and "
        "any other must return one."),
    (r"'(break|continue)' statement not in", "{0} can be used only inside a loop."),
    (r"function definition is not allowed here",
        "A function cannot be defined inside another. Move it out, or close the one above it."),
    (r"cannot pass .*string.* through variadic",
        "printf and scanf do not know C++ strings. Use cout and cin, or .c_str() to print one."),
    (r"format specifies type '.* \*' but",
        "This format needs an address, and was given a plain value. In scanf, write & before the "
        "variable. In printf, use %s only for a string."),
    (r"undefined symbol: ([\w:~]+)",
        "{0} is used but never defined. Check its spelling, and that you have written its body."),
    (r"expected (expression|unqualified-id|identifier)",
        "Something is missing or out of place here. Look for a stray symbol, an else with no if, "
        "or a statement outside any function."),
]  # fmt: skip
_OTHERWISE = "The compiler could not understand this code. Its own message says why."


def explain_diagnostics(
    source: Source, dialect: Dialect, errors: Sequence[Diagnostic]
) -> CodeError | None:
    """None if the student's code is sound, and only the call to it is not."""
    own = next((error for error in errors if error.line), None)
    first = own or errors[0]
    line: int | None
    words: str | None
    if other := _other_language(source, dialect):
        line, words = other
    elif unpaired := _unpaired(source, errors):
        line, words = unpaired
    elif unhashable := _unhashable_key(source, first):
        line, words = unhashable
    elif own:
        line, words = own.line, _stray_character(source, own) or _missing_header(dialect, own.text)
        if not words:
            return explain_message(own.text, line)
    elif line := _unfinished_end(source):
        words = "The code ends in the middle of something. Finish this line, or remove it."
        return CodeError(type="CompileError", line=line, explanation=words)
    else:
        return None
    return CodeError(type="CompileError", line=line, explanation=words, detail=_tidy(first.text))


def _unfinished_end(source: Source) -> int | None:
    """The compiler reads on into the harness, and finds the error there."""
    code = (token for token in reversed(source.tokens) if "#" not in source.line(token.line))
    last = next(code, None)
    return last.line if last and last.text not in (";", "}") else None


def explain_link(source: Source, printed: str) -> CodeError:
    message = re.search(r"(?:undefined|duplicate) symbol: (?:\w+::)*(\w*).*", printed)
    if not message:
        return explain_message(printed.strip(), None)
    uses = source.find(message[1])
    return explain_message(message[0], source.tokens[uses[-1]].line if uses else None)


def explain_message(message: str, line: int | None) -> CodeError:
    detail = _tidy(message)
    named = re.search(r"(?:undefined symbol: |identifier '|^')([\w./]+)", detail)
    if (named and _OUTSIDE.fullmatch(named[1])) or re.match("(?i)WASI lacks|setjmp", detail):
        words = "Other programs, threads, the network and the system's services are not available."
        return CodeError(type="NotAvailable", line=line, explanation=words, detail=detail)
    matches = ((re.search(pattern, detail), words) for pattern, words in _EXPLANATIONS)
    said = next((words.format(*match.groups()) for match, words in matches if match), _OTHERWISE)
    return CodeError(type="CompileError", line=line, explanation=said, detail=detail)


def _tidy(message: str) -> str:
    return message.replace("std::__2::", "std::")[:_DETAIL_CHARS]


def _other_language(source: Source, dialect: Dialect) -> tuple[int, str] | None:
    label = "C" if dialect == "c" else "C++"
    for name, sign in _OTHER_LANGUAGES:
        for number in sorted({token.line for token in source.tokens} | {1}):
            if name != label and re.search(sign, source.line(number)[:200]):
                return number, f"This looks like {name}. Choose that language, or write {label}."
    return None


def _unpaired(source: Source, errors: Sequence[Diagnostic]) -> tuple[int, str] | None:
    """The compiler notices either of these only much later."""
    for at, token in enumerate(source.tokens):
        quote = token.text[0]
        unclosed = quote in "\"'" and (len(token.text) == 1 or token.text[-1] != quote)
        if unclosed and token.line == errors[0].line:
            return token.line, f"A {quote} is opened on this line and never closed."
        if token.text == "}" and at not in source.partners:
            return token.line, "This } closes nothing. Look above it for a missing { or a spare }."
        if token.text == "{" and at not in source.partners:
            return token.line, "The { on this line is never closed. Look below it for a missing }."
    return None


def _unhashable_key(source: Source, error: Diagnostic) -> tuple[int, str] | None:
    """The compiler points to where the container is used, and the cure is where it is declared."""
    said = " ".join(note.text for note in (error.main, *error.notes))
    key = re.search(r"std::hash<(?:\w+::)*(\w+)", said)
    if not key or not _NO_HASH.search(error.text):
        return None
    lines = [token.line for token in source.tokens if token.text.startswith("unordered_")]
    keyed = re.compile(rf"unordered_\w+\s*<\s*(std::)?{key[1]}\b")
    line = next((line for line in lines if keyed.search(source.line(line))), error.line)
    if not lines:
        return None
    return line or lines[0], (
        "An unordered_map or unordered_set needs a hash of its key, and a pair, a tuple, a vector "
        "or a struct has no hash. Use map or set, which need only < between keys."
    )


def _stray_character(source: Source, error: Diagnostic) -> str | None:
    if not re.search(r"character|U\+|UTF-8", error.text):
        return None
    if re.search("[“”‘’]", source.line(error.line)):
        return "This line has curly quotes, as a document or a slide does. Retype them as \" or '."
    return "This line has a character that code cannot hold, perhaps an invisible one. Retype it."


def _missing_header(dialect: Dialect, message: str) -> str | None:
    if dialect == "c" and (unknown := re.search(_UNKNOWN, message)):
        for header, names in _IN_HEADER.items():
            if unknown[1] in names.split():
                return f"{unknown[1]} comes from a header. Add #include <{header}> at the top."
    return None

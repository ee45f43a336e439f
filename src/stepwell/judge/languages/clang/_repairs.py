"""Code that gcc takes and clang does not is changed, on the same lines, until clang does."""

import re
from collections.abc import Callable, Iterator, Sequence

from stepwell.judge.languages.clang._diagnostics import Diagnostic
from stepwell.judge.languages.clang._source import Edit, Source

# The C library calls these itself, and would call the student's function in their place.
_LIBRARY_CALLS = {"read", "readv", "write", "writev", "close", "lseek", "sbrk"}
_WIDE = r"'(?:unsigned )?long(?: long)?(?: \*)?'"
_STATEMENT_STARTS = (";", "{", "}", ")", ":", "else", "do")


def as_gcc_reads_c(source: Source) -> Source:
    """What can be seen without compiling."""
    voids = (source.tokens[at] for at in source.find("void", "main", "("))
    edits = [Edit(token.start, token.end, "int") for token in voids]
    for name in _LIBRARY_CALLS & {source.text(at) for at in source.level()}:
        edits += _renamed(source, name)
    return source.edited(edits)


def repaired(source: Source, diagnostics: Sequence[Diagnostic]) -> Source | None:
    """None if there is nothing to repair."""
    edits: list[Edit] = []
    for diagnostic in diagnostics:
        for pattern, repair in _REPAIRS.items():
            if match := re.match(pattern, diagnostic.text):
                edits += repair(source, diagnostic, match[match.re.groups])
    return source.edited(edits) if edits else None


def lacks_headers(source: Source, diagnostics: Sequence[Diagnostic]) -> bool:
    """WebAssembly checks a call's types, so the guess that old C makes will not do."""
    calls = (re.match(_UNDECLARED, each.text) for each in diagnostics)
    return bool({call[1] for call in calls if call} - source.functions().keys())


def misprints_a_size(diagnostics: Sequence[Diagnostic]) -> bool:
    """A widened size that no repair could fit to its format, as inside a macro."""
    pattern = r"(format specifies|field \w+ should have) type .* has type .*'unsigned long long'"
    return any(re.match(pattern, each.text) for each in diagnostics)


def _place(source: Source, diagnostic: Diagnostic) -> int | None:
    main = diagnostic.main
    return source.token_at(main.line, main.column) if main.is_students else None


def _insert(source: Source, at: int, text: str) -> Edit:
    return Edit(source.tokens[at].start, source.tokens[at].start, text)


def _renamed(source: Source, name: str) -> Iterator[Edit]:
    for at in source.find(name):
        if (source.text(at - 2), source.text(at - 1)) != ("std", "::"):
            yield Edit(source.tokens[at].start, source.tokens[at].end, f"{name}_")


def _prefer_own_global(source: Source, diagnostic: Diagnostic, name: str) -> Iterator[Edit]:
    """The whole of C++20's library is always there, with names such as `numbers` and `count`."""
    candidates = [note for note in diagnostic.notes if note.text.startswith("candidate")]
    if any(note.is_students and note.text.endswith(f"'{name}'") for note in candidates):
        for note in (diagnostic.main, *diagnostic.notes):
            at = source.token_at(note.line, note.column) if note.is_students else None
            if at is not None and note not in candidates and source.text(at) == name:
                yield _insert(source, at, " ::")


def _avoid_library_name(source: Source, diagnostic: Diagnostic, name: str) -> Iterator[Edit]:
    """Such as `y1`, `index` or `getline`, which gcc declares only in some modes."""
    if any(note.file.startswith("/usr/include") for note in diagnostic.notes):
        yield from _renamed(source, name)


def _declare_first(source: Source, diagnostic: Diagnostic, name: str) -> Iterator[Edit]:
    """A function that is called above its definition."""
    call, defined = _place(source, diagnostic), source.functions().get(name)
    if call is not None and defined is not None:
        heading = range(_declaration_start(source, defined), source.partners[defined + 1] + 1)
        caller = max((at for at in source.functions().values() if at < call), default=call)
        # The oldest style names its parameters without their types, which no prototype may do.
        prototype = re.sub(
            r"\((?! void \))( \w+ ,)* \w+ \)$", "()", " ".join(map(source.text, heading))
        )
        yield _insert(source, _declaration_start(source, caller), f"{prototype}; ")


def _declaration_start(source: Source, name: int) -> int:
    at = name
    while at and re.fullmatch(r"\w+|\*", source.text(at - 1)):
        if source.line(source.tokens[at - 1].line).lstrip().startswith("#"):
            break
        at -= 1
    return at


def _give_main_a_type(source: Source, diagnostic: Diagnostic, _: str) -> Iterator[Edit]:
    at = _place(source, diagnostic)
    if at is not None and source.text(at) == "main":
        yield _insert(source, at, "signed ")


def _clear_array(source: Source, diagnostic: Diagnostic, _: str) -> Iterator[Edit]:
    """`int a[n] = {0}` becomes `int a[n], *unused = (clear(a), nullptr)`."""
    size = _place(source, diagnostic) or 0
    around = (at for at in source.find("[") if at < size < source.partners.get(at, 0))
    name = max(around, default=0) - 1
    while source.text(name) == "]" and name in source.partners:
        name = source.partners[name] - 1
    at, depth = name + 1, 0
    while source.text(at) == "[" and at in source.partners:
        at, depth = source.partners[at] + 1, depth + 1
    brace = at + (source.text(at) == "=")
    if name < 0 or diagnostic.main.file.endswith(".c"):
        return
    if source.text(brace) != "{" or brace not in source.partners:
        return
    inside = [source.text(n) for n in range(brace, source.partners[brace])]
    first = " ".join(text for text in inside if text not in "{}")
    if "," not in inside:
        array = source.text(name)
        element = array + "[0]" * depth
        setting = f"{element} = {first}, " if first not in ("", "0") else ""
        steps = f"__stepwell::clear(&{element}, sizeof {array}), {setting}nullptr"
        end = source.tokens[source.partners[brace]].end
        yield Edit(source.tokens[at].start, end, f", *__cleared_{array} = ({steps})")


def _match_format(source: Source, diagnostic: Diagnostic, _: str) -> Iterator[Edit]:
    """%ld, %lld and %zu are all the same on 64-bit Linux."""
    for fix in diagnostic.fixes:
        start, end = source.offset(*fix.start), source.offset(*fix.end)
        if written := re.fullmatch(r"(%[^a-z]*)[lz]+([diuxXo])", source.code[start:end]):
            width = "ll" if "long long" in diagnostic.text.partition("but")[2] else "l"
            if (wanted := f"{written[1]}{width}{written[2]}") != written[0]:
                yield Edit(start, end, wanted)


def _narrow_argument(source: Source, diagnostic: Diagnostic, _: str) -> Iterator[Edit]:
    """%d prints the low half of a wide value on 64-bit Linux. Here it would spoil the next too."""
    at = _place(source, diagnostic)
    if at is not None and source.text(at - 1) == "," and source.callee(at).endswith("printf"):
        end = source.end_of_expression(at)
        # The comma may be one between a template's arguments.
        inside = " ".join(map(source.text, source.outermost(at, end)))
        if source.text(end) == ")" or not re.search(r"\w < [\w :]+$", inside):
            yield from (_insert(source, at, "(signed)("), _insert(source, end, ")"))


def _catch_missing_return(source: Source, diagnostic: Diagnostic, _: str) -> Iterator[Edit]:
    """C allows it so long as the result is not used, so only a function whose result always is."""
    brace = _place(source, diagnostic)
    if brace is None or brace not in source.partners:
        return
    name = source.partners.get(source.partners[brace] - 1, 0) - 1
    calls = set(source.find(source.text(name), "(")) - set(source.level())
    before = {source.text(at - 1) for at in calls}
    if before - {"return"} and before.isdisjoint(_STATEMENT_STARTS):
        stop = "_Noreturn void __stepwell_no_return(int); __stepwell_no_return(__LINE__);"
        yield _insert(source, brace, f";{{ {stop} }}")


_UNDECLARED = r"call to undeclared function '(\w+)'"
_WANTS_NARROW = r"(?:format specifies|field \w+ should have) type '(?:unsigned )?int'"
_REPAIRS: dict[str, Callable[[Source, Diagnostic, str], Iterator[Edit]]] = {
    r"reference to '(\w+)' is ambiguous": _prefer_own_global,
    r"(?:redefinition of|conflicting types for|static declaration of) '(\w+)'": _avoid_library_name,
    _UNDECLARED: _declare_first,
    r"a type specifier is required": _give_main_a_type,
    r"variable-sized object may not be initialized": _clear_array,
    rf"format specifies type .*{_WIDE}.* but the argument has type .*{_WIDE}": _match_format,
    rf"{_WANTS_NARROW}.* has type .*'(?:unsigned )?long long'": _narrow_argument,
    r"non-void function does not return a value": _catch_missing_return,
}

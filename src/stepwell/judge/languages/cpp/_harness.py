"""Writes the call to a student's function or class, under whichever names they chose.

It comes after their code and its macros, so it avoids names that a macro might have, such as first.
"""

from collections.abc import Collection

from stepwell.judge._signature import Function, Signature, camel_case
from stepwell.judge.judgement import CodeError
from stepwell.judge.languages.clang._building import Harness
from stepwell.judge.languages.clang._diagnostics import Diagnostic
from stepwell.judge.languages.clang._source import Source
from stepwell.judge.languages.cpp._types import NODES, heading, identifier, in_harness, written

_DETAIL_CHARS = 300


def harness_for(signature: Signature, source: Source) -> Harness:
    nodes = (node for kind, node in NODES.items() if signature.uses(kind))
    supplied = [definition for name, definition in nodes if not source.class_body(name)]
    calls = _Calls(signature, source)
    return Harness("\n".join([*supplied, "using namespace std;"]), calls.code(), calls.explain)


class _Calls:
    def __init__(self, signature: Signature, source: Source) -> None:
        self._signature, self._source = signature, source
        self._functions = (signature.entry, *signature.methods)

    def code(self) -> str:
        steps = self._of_class() if self._signature.methods else self._of_function()
        opening = "__stepwell::Call* __stepwell_bind(const __stepwell::Json& __input) {"
        return "\n".join([opening, *steps, "}\n"])

    def explain(self, error: Diagnostic) -> CodeError:
        files = [note.file for note in (error.main, *error.notes)]
        called = next((each for each in self._functions if _file_of(each) in files), None)
        function = called or self._signature.entry
        is_class = bool(self._signature.methods) and function is self._signature.entry
        wanted = heading(function, is_constructor=is_class)
        named = _spelling(function, self._source.words)
        places = self._source.find(named)
        line = self._source.tokens[places[0]].line if places else None
        kind, detail = "WrongName", None
        if "result is of the wrong type" in error.text:
            kind, said = "WrongType", f"{named} must return {written(function.returns)}."
        elif "private" in error.text:
            said = f"{named} is private. Write public: above it, inside the class."
        elif not places:
            noun = "class" if is_class else "method" if self._signature.methods else "function"
            said = f"Your code has no {noun} called {function.name}."
        else:
            said = f"{named} cannot be called with this problem's arguments."
            detail = None if "__" in error.text else error.text[:_DETAIL_CHARS]
        explanation = f"{said} The judge calls {wanted}."
        return CodeError(type=kind, line=line, explanation=explanation, detail=detail)

    def _of_function(self) -> list[str]:
        entry, source = self._signature.entry, self._source
        members = self._members("Solution")
        outside = {source.text(at) for at in source.level()}
        if (name := _spelling(entry, members)) in members:
            owner, call = "::Solution", _method(entry, "::Solution", name, _items("&__input"))
        else:
            name = f"::{_spelling(entry, outside)}"
            owner = "__stepwell::Nobody"
            call = _bind(entry, _items("&__input"), name, f"&{name}")
        return [_mark(entry), f"static auto* __self = new {owner}();", f"return {call};"]

    def _of_class(self) -> list[str]:
        entry = self._signature.entry
        owner = f"::{entry.name}"
        parts = _items("&__input")
        construct = _bind(entry, _items(parts), f"__object = new {owner}", None)
        steps = [
            _mark(entry),
            f"static {owner}* __self;",
            f"auto* __script = new __stepwell::Script({construct});",
            f"for (auto* __call = {_items(_after(parts))}; __call; __call = {_after('__call')}) {{",
        ]
        for method in self._signature.methods:
            name = _spelling(method, self._members(entry.name) or self._source.words)
            call = _method(method, owner, name, _after(_items("__call")))
            steps += [
                _mark(method),
                f'if (__stepwell::is_named(*__call, "{method.name}")) *__script += {call};',
            ]
        return [*steps, "}", "return __script;"]

    def _members(self, name: str) -> set[str]:
        source = self._source
        opening, closing = source.class_body(name) or (0, 0)
        inside = source.level(opening + 1, closing)
        return {source.text(at) for at in inside if source.text(at + 1) == "("}


def _spelling(function: Function, present: Collection[str]) -> str:
    usual = identifier(function.name)
    return next((name for name in (usual, camel_case(function.name)) if name in present), usual)


def _items(json: str) -> str:
    return f"__stepwell::first_in({json})"


def _after(json: str) -> str:
    return f"__stepwell::next_after({json})"


def _file_of(function: Function) -> str:
    return f"call of {function.name}"


def _mark(function: Function) -> str:
    """So that an error says which call it is in."""
    return f'#line 1 "{_file_of(function)}"'


def _method(function: Function, owner: str, name: str, first: str) -> str:
    return _bind(function, first, f"__object->{name}", f"&{owner}::{name}")


def _bind(function: Function, first: str, callee: str, address: str | None) -> str:
    types = ", ".join(map(in_harness, [function.returns, *(p.type for p in function.parameters)]))
    call = f"{callee}(static_cast<decltype(__given)>(__given)...)"
    invoke = f"[](auto*& __object, auto&&... __given) -> decltype(auto) {{ return {call}; }}"
    parameters = f"decltype(__stepwell::parameters_of(__later, {address}))" if address else "void"
    inspect = f"[](auto __later) -> {parameters} {{ __builtin_trap(); }}"
    return f"__stepwell::bind<{types}>(__self, {first}, {invoke}, {inspect})"

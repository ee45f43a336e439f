"""A signature in Java's types, and the code that the editor opens with."""

import textwrap

from stepwell.judge._signature import Function, Kind, Signature, Type, camel_case
from stepwell.judge.languages.java._source import NODES

PROGRAM = """\
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        // Read the input, and print the answer with System.out.println.
    }
}
"""

_NAMES: dict[Kind, str] = {
    "int": "int",
    "long": "long",
    "float": "double",
    "bool": "boolean",
    "str": "String",
    "linked_list": "ListNode",
    "tree": "TreeNode",
    "nested": "Object",
    "none": "void",
}
_BOXES = {"int": "Integer", "long": "Long", "double": "Double", "boolean": "Boolean"}
_NOTHING = {"int": "0", "long": "0", "double": "0", "boolean": "false", "String": '""'}
_RESERVED = frozenset(
    "abstract assert boolean break byte case catch char class const continue default do double "  # noqa: SIM905
    "else enum extends false final finally float for goto if implements import instanceof int "
    "interface long native new null package private protected public return short static strictfp "
    "super switch synchronized this throw throws transient true try void volatile while".split()
)


def starter_for(signature: Signature) -> str:
    notes = [
        "/* Already defined:\n" + textwrap.indent(text, "   ") + "\n*/\n"
        for kind, (_, text) in NODES.items()
        if signature.uses(kind)
    ]
    if signature.uses("nested"):
        notes.append("// A nested item is an Integer, or a List<Object> of further items.\n")
    entry = signature.entry
    if signature.methods:
        name = entry.name
        members = [f"public {constructor(entry)} {{\n}}", *map(_method, signature.methods)]
    else:
        name, members = "Solution", [_method(entry)]
    body = textwrap.indent("\n\n".join(members), "    ")
    return f"{''.join(notes)}class {name} {{\n{body}\n}}\n"


def heading(function: Function) -> str:
    return f"{_result(function.returns)} {_name(function.name)}({_parameters(function)})"


def constructor(function: Function) -> str:
    return f"{function.name}({_parameters(function)})"


def _method(function: Function) -> str:
    lines = [
        f"// Each {{{', '.join(map(_boxed, map(_declared, parts)))}}} {where} is an Object[]."
        for type, where in (
            *((each.type, f"in {_name(each.name)}") for each in function.parameters),
            (function.returns, "that you return"),
        )
        if (parts := _mixed_tuple(type))
    ]
    if function.returns.kind != "none":
        lines.append(f"return {_empty(function.returns)};")
    return f"public {heading(function)} {{\n" + "".join(f"    {line}\n" for line in lines) + "}"


def _name(snake: str) -> str:
    name = camel_case(snake)
    # A name may end in an underscore, and the harness ignores it.
    return f"{name}_" if name in _RESERVED else name


def _parameters(function: Function) -> str:
    return ", ".join(f"{_declared(each.type)} {_name(each.name)}" for each in function.parameters)


def _declared(type: Type) -> str:
    if type.kind == "optional":
        return _boxed(_declared(type.of[0]))
    if type.kind == "list" and type.of[0].kind == "nested":
        return "List<Object>"
    if type.of:
        return f"{_declared(type.of[0]) if len(set(type.of)) == 1 else 'Object'}[]"
    return _NAMES[type.kind]


def _result(type: Type) -> str:
    """As LeetCode has it: an array of numbers, but a List of anything else."""
    if type.kind == "list" and _declared(type.of[0]) not in _BOXES:
        return _as_list(type)
    return _declared(type)


def _as_list(type: Type) -> str:
    return f"List<{_as_list(type.of[0])}>" if type.kind == "list" else _boxed(_declared(type))


def _boxed(name: str) -> str:
    return _BOXES.get(name, name)


def _empty(type: Type) -> str:
    name = _result(type)
    if type.kind not in ("list", "tuple"):
        return _NOTHING.get(name, "null")
    if name.endswith("[]"):
        return f"new {name} {{}}" if "<" not in name else "null"
    return "new ArrayList<>()"


def _mixed_tuple(type: Type) -> tuple[Type, ...]:
    if len(set(type.of)) > 1:
        return type.of
    return _mixed_tuple(type.of[0]) if type.of else ()

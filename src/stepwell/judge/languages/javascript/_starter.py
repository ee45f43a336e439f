"""Starter code, and the names by which a solution may go."""

from stepwell.judge._signature import Function, Signature, Type, camel_case

_RESERVED = frozenset(
    """arguments await break case catch class const continue debugger default delete do else enum
    eval export extends false finally for function if implements import in instanceof interface let
    new null package private protected public return static super switch this throw true try typeof
    var void while with yield""".split()  # noqa: SIM905
)
_NAMES = {
    "int": "number",
    "long": "number",
    "float": "number",
    "bool": "boolean",
    "str": "string",
    "linked_list": "ListNode | null",
    "tree": "TreeNode | null",
    "nested": "number | Array",
    "none": "void",
}
_EMPTY = {"int": "0", "long": "0", "float": "0", "bool": "false", "str": '""', "nested": "[]"}

_LIST_NODE = """\
// Already defined:
// class ListNode { constructor(val = 0, next = null) { ... } }
"""
_TREE_NODE = """\
// Already defined:
// class TreeNode { constructor(val = 0, left = null, right = null) { ... } }
"""
PROGRAM = """\
const lines = require("fs").readFileSync(0, "utf8").split("\\n");

function main() {
  // Read the input from lines, and print the answer with console.log.
}

main();
"""


def variable(name: str) -> str:
    name = camel_case(name)
    return f"{name}_" if name in _RESERVED else name


def entry_names(signature: Signature) -> list[str]:
    """The starter's comes first."""
    name = signature.entry.name
    return list(dict.fromkeys([variable(name), *([] if name in _RESERVED else [name])]))


def method_names(method: Function) -> list[str]:
    return list(dict.fromkeys([camel_case(method.name), method.name]))


def parameters_of(function: Function) -> str:
    return ", ".join(variable(each.name) for each in function.parameters)


def type_name(type: Type) -> str:
    """As JSDoc writes it."""
    held = [type_name(each) for each in type.of]
    match type.kind:
        case "list":
            return f"({held[0]})[]" if "|" in held[0] else f"{held[0]}[]"
        case "tuple":
            return f"[{', '.join(held)}]"
        case "optional":
            return f"{held[0]} | null"
    return _NAMES[type.kind]


def starter_for(signature: Signature) -> str:
    entry, name = signature.entry, entry_names(signature)[0]
    parts = [_LIST_NODE] * signature.uses("linked_list") + [_TREE_NODE] * signature.uses("tree")
    if not signature.methods:
        return "\n".join([*parts, _definition(f"function {name}", entry, "")])
    members = [_definition("constructor", entry, "  ")]
    members += [_definition(camel_case(each.name), each, "  ") for each in signature.methods]
    body = "\n".join(members)
    return "\n".join([*parts, f"class {name} {{\n{body}}}\n"])


def _definition(head: str, function: Function, indent: str) -> str:
    tags = [
        f" * @param {{{type_name(each.type)}}} {variable(each.name)}"
        for each in function.parameters
    ]
    body = "  // Write your code here."
    if function.returns.kind != "none":
        tags.append(f" * @returns {{{type_name(function.returns)}}}")
        body = f"  return {_empty(function.returns)};"
    lines = [*(["/**", *tags, " */"] if tags else []), f"{head}({parameters_of(function)}) {{"]
    return "".join(f"{indent}{line}\n" for line in (*lines, body, "}"))


def _empty(type: Type) -> str:
    if type.kind in ("list", "tuple"):
        return f"[{', '.join(map(_empty, type.of)) if type.kind == 'tuple' else ''}]"
    return _EMPTY.get(type.kind, "null")

"""The code that the editor opens with."""

from textwrap import indent

from stepwell.judge._signature import Function, Kind, Signature
from stepwell.judge.languages.cpp._types import heading

_TOP = "#include <bits/stdc++.h>\nusing namespace std;\n\n"
PROGRAM = f"""{_TOP}int main() {{
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    // Read with cin, and print with cout.

    return 0;
}}
"""
_COMMENTS: dict[Kind, str] = {
    "linked_list": "// Already defined: struct ListNode { int val; ListNode* next; };\n",
    "tree": "// Already defined: struct TreeNode { int val; TreeNode *left, *right; };\n",
    "nested": "// Already defined: Nested, which is a number or a list. It has\n"
    "// bool isInteger(), int getInteger() and vector<Nested>& getList().\n",
}
_NOTHING: dict[Kind, str] = {
    "int": "0",
    "long": "0",
    "float": "0.0",
    "bool": "false",
    "str": '""',
    "optional": "nullopt",
    "linked_list": "nullptr",
    "tree": "nullptr",
}


def starter_for(signature: Signature) -> str:
    top = _TOP + "".join(text for kind, text in _COMMENTS.items() if signature.uses(kind))
    entry = signature.entry
    if not signature.methods:
        return top + _definition(entry)
    constructor = f"{heading(entry, is_constructor=True)} {{\n}}\n"
    members = "\n".join([constructor, *map(_definition, signature.methods)])
    return f"{top}class {entry.name} {{\npublic:\n{indent(members, '    ')}}};\n"


def _definition(function: Function) -> str:
    kind = function.returns.kind
    note = "  // nullopt stands for null" if kind == "optional" else ""
    body = "" if kind == "none" else f"    return {_NOTHING.get(kind, '{}')};{note}\n"
    return f"{heading(function)} {{\n{body}}}\n"

"""A student's code as javac gets it. Nothing that is added or removed moves a line."""

import re
from collections.abc import Iterator

from stepwell.judge._signature import Kind, Signature

STUDENTS_FILE = "Submission.java"
NODES: dict[Kind, tuple[str, str]] = {
    "linked_list": (
        "ListNode",
        "class ListNode {\n"
        "    int val;\n"
        "    ListNode next;\n"
        "    ListNode() {}\n"
        "    ListNode(int val) { this.val = val; }\n"
        "    ListNode(int val, ListNode next) { this.val = val; this.next = next; }\n"
        "}",
    ),
    "tree": (
        "TreeNode",
        "class TreeNode {\n"
        "    int val;\n"
        "    TreeNode left, right;\n"
        "    TreeNode() {}\n"
        "    TreeNode(int val) { this.val = val; }\n"
        "    TreeNode(int val, TreeNode left, TreeNode right) {\n"
        "        this.val = val; this.left = left; this.right = right;\n"
        "    }\n"
        "}",
    ),
}

_IMPORTS = "".join(
    f"import java.{name}.*; " for name in ("util", "util.function", "util.stream", "math")
)
# Each may be left unclosed, so that no text is scanned twice.
_NOT_CODE = re.compile(
    r'//.*|/\*(?s:.*?)(?:\*/|\Z)|"""(?s:\\.|.)*?(?:"""|\\?\Z)'
    r"""|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?"""
)
_PACKAGE = re.compile(r"\A\s*(package\s[\w.\s]+;)")
_HEADER = re.compile(r"(?:\s*(?:import\s[\w.*\s]+)?;)*")
_TYPE = re.compile(r"\b(?:class|interface|enum|record)\s+([\w$]+)")
_MEMBER = re.compile(r"[\w>\]]\s+\w+\s*[(=;,\[]")


def only_code(code: str) -> str:
    """With comments and literals blanked out."""
    return _NOT_CODE.sub(lambda found: re.sub(r".", " ", found[0]), code)


def sources_for(code: str, signature: Signature | None) -> dict[str, str]:
    # The harness finds classes by their simple names, and the node classes are in no package.
    if package := _PACKAGE.match(only_code(code)):
        start, end = package.span(1)
        code = code[:start] + re.sub(r".", " ", code[start:end]) + code[end:]
    plain = only_code(code)
    header = _HEADER.match(plain)
    body = header.end() if header else 0
    heads = list(_top_level(plain, body))
    types = {found[1]: start for start, head in heads if (found := _TYPE.search(head))}
    wrapper = "Solution" if signature else "Main"
    has_bare = any(_MEMBER.search(head) for _, head in heads if not _TYPE.search(head))
    # After a stray closing brace, a class's later methods only seem to be bare.
    is_balanced = plain.count("{") == plain.count("}")
    if has_bare and wrapper not in types and (is_balanced or not types):
        for start, head in reversed(heads):
            if _TYPE.search(head) and not re.search(r"\bstatic\b", head):
                code = f"{code[:start]} static {code[start:]}"
        code = f"{code[:body]} class {wrapper} {{ {code[body:]}\n}}"
    if signature is None:
        return {STUDENTS_FILE: code}
    nodes = [
        text for kind, (name, text) in NODES.items() if name not in types and signature.uses(kind)
    ]
    return {STUDENTS_FILE: _IMPORTS + code} | ({"Nodes.java": "\n".join(nodes)} if nodes else {})


def _top_level(plain: str, start: int) -> Iterator[tuple[int, str]]:
    """Where each outermost declaration starts, and its text up to its body or its semicolon."""
    depth = 0
    for mark in re.compile(r"[{};]").finditer(plain, start):
        if depth == 0:
            yield start, plain[start : mark.end()]
        depth = max(0, depth + {"{": 1, "}": -1, ";": 0}[mark[0]])
        start = mark.end()

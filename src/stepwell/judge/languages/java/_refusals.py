"""Why code that compiles is not run: it uses what is not allowed, or lacks what is called."""

import re

from stepwell.judge._signature import Signature
from stepwell.judge.judgement import CodeError
from stepwell.judge.languages.java._replies import Mismatch, Refusal
from stepwell.judge.languages.java._source import only_code
from stepwell.judge.languages.java._starter import constructor, heading

TOO_INTRICATE = CodeError(
    type="CompileError",
    explanation=(
        "The compiler could not finish with this code, as it is too large or too deeply nested. "
        "Split a very long method or expression into smaller ones."
    ),
)

# The first whose pattern is found in the class and member, as in java.lang.Thread.sleep.
_KINDS = (
    (
        r"\.FileDescriptor|^java\.io\.Console|System\.console",
        "Read from System.in, and print to System.out.",
    ),
    (
        r"^java\.io\.\w*File|^java\.nio\.(file|channels)|(Print\w+|Formatter|Scanner)\.<init>",
        "Code here cannot open files. Its input is its arguments or System.in.",
    ),
    (r"^javax?\.(net|rmi|sql|naming)\.", "Code here cannot reach the network or a database."),
    (
        r"\.Process|\.Runtime\.|System\.load",
        "Code here cannot start other programs or look at the computer.",
    ),
    (
        r"System\.\w*(env|Propert)|\.get(Integer|Long|Boolean)$",
        "Code here cannot read environment variables or system properties.",
    ),
    (
        r"\.parallel\w*$",
        "Code here runs on one thread, so use the ordinary form, such as stream().",
    ),
    (
        r"\.Thread|\.concurrent\.|\.Timer|\.(wait|notify|notifyAll)$",
        "Code here runs on one thread, whose stack is already large enough for deep recursion.",
    ),
    (
        r"\.reflect\.|\.invoke\.|\.Class(Loader)?\.|^(sun|jdk)\.|\.Object\w+Stream",
        "Code here cannot use reflection.",
    ),
    (r"^javax?\.(awt|swing)\.", "Code here cannot open windows."),
    (
        r"",
        "Code here can use collections, strings, maths, streams, and standard input and output.",
    ),
)


def explain_refusal(refusal: Refusal, code: str) -> CodeError:
    line = refusal.line or None
    match refusal.reason:
        case "size":
            return TOO_INTRICATE.model_copy(update={"line": line})
        case "native":
            line = _line_of(r"\bnative\b", code)
            said = "A native method is not available here. Write its body in Java."
        case "finalize":
            said = "A finalize() method is not available here. Remove it, or give it another name."
        case "package":
            said = "A class in a package is not available here. Remove the package line."
        case "unknown":
            said = "This code compiles to something that the sandbox cannot check."
        case "member":
            whole = f"{refusal.owner}.{refusal.member}"
            advice = next(advice for pattern, advice in _KINDS if re.search(pattern, whole))
            said = f"{_spelled(refusal)} is not available here. {advice}"
    return CodeError(type="NotAvailable", line=line, explanation=said)


def explain_mismatch(mismatch: Mismatch, signature: Signature | None, code: str) -> CodeError:
    if signature is None:
        what, wanted = "method", "public static void main(String[] args)"
    elif signature.methods and mismatch.wanted == signature.entry.name:
        what, wanted = "class with the constructor", constructor(signature.entry)
    else:
        named = (each for each in signature.methods if each.name == mismatch.wanted)
        what, wanted = "method", heading(next(named, signature.entry))
    name = re.search(r"(\w+)\(", mismatch.found)
    advice = f"Yours is {mismatch.found}." if name else "Your code has nothing of that name."
    return CodeError(
        type="WrongName",
        line=_line_of(rf"[\w>\]]\s+{name[1]}\s*\(", code) if name else None,
        explanation=f"This problem needs a {what} {wanted}. {advice}",
    )


def _spelled(refusal: Refusal) -> str:
    owner = refusal.owner.rpartition(".")[2].replace("$", ".")[:80]
    if refusal.member == "<init>":
        return f"new {owner}(...)"
    return f"{owner}.{refusal.member[:80]}" if refusal.member else owner


def _line_of(pattern: str, code: str) -> int | None:
    found = re.search(pattern, only_code(code))
    return code.count("\n", 0, found.end()) + 1 if found else None

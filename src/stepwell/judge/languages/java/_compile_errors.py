"""javac's commonest complaints, in plain words."""

import re
import tomllib
from functools import cache
from pathlib import Path

from stepwell.judge.judgement import CodeError
from stepwell.judge.languages.java._replies import Complaint
from stepwell.judge.languages.java._source import only_code

_OTHER_LANGUAGES = {
    "C or C++": r"^[ \t]*#\s*include\b|\busing\s+namespace\b|\bvector<|\bcout\s*<<|^[ \t]*public:",
    "Python": r"^[ \t]*def \w+\(|\A(?![^;]*;)[^;]*\bprint\(|\bin range\(|\bint\(input\(",
    "JavaScript": r"^[ \t]*function\s+\w+\(|\bconsole\.log\(|^[ \t]*(let|const) \w+ =",
}
_PACKAGES = {
    "java.util": (
        "Scanner List ArrayList LinkedList Map HashMap TreeMap LinkedHashMap Set HashSet TreeSet "
        "LinkedHashSet Queue Deque ArrayDeque PriorityQueue Stack Vector Arrays Collections "
        "Comparator Iterator Random StringTokenizer StringJoiner Optional Objects BitSet Locale"
    ),
    "java.io": (
        "BufferedReader InputStreamReader IOException PrintWriter BufferedWriter DataInputStream "
        "OutputStreamWriter StreamTokenizer InputStream BufferedInputStream BufferedOutputStream"
    ),
    "java.math": "BigInteger BigDecimal RoundingMode",
    "java.text": "DecimalFormat NumberFormat",
    "java.util.stream": "Collectors IntStream LongStream Stream",
    "java.util.regex": "Pattern Matcher",
}
_SPELLINGS = {
    "string": "String",
    "system": "System",
    "scanner": "Scanner",
    "math": "Math",
    "bool": "boolean",
    "True": "true",
    "False": "false",
    "None": "null",
    "NULL": "null",
    "nullptr": "null",
}
_LENGTHS = "An array has .length, a String has .length(), and a List, Set or Map has .size()."
_MEANINGS = Path(__file__).with_name("complaints.toml")


def explain_complaint(complaint: Complaint, code: str) -> CodeError:
    key = complaint.code.removeprefix("compiler.err.")
    message = re.sub(r"\bjava\.(?:lang|util|io)\.(?=[A-Z])", "", complaint.message)
    last_line = code.rstrip().count("\n") + 1
    plain = only_code(code)
    return CodeError(
        type="MissingReturn" if key == "missing.ret.stmt" else "CompileError",
        line=min(complaint.line, last_line) or None,
        explanation=_in_another_language(plain) or _meaning(key, message, plain),
        detail=message[:300],
    )


def _in_another_language(plain: str) -> str | None:
    for language, pattern in _OTHER_LANGUAGES.items():
        if re.search(pattern, plain, re.MULTILINE):
            return f"This looks like {language}. Choose that language, or write it in Java."
    return None


def _meaning(key: str, message: str, plain: str) -> str:
    unknown = re.search(r"symbol: +(\w+) ([\w$]+)|package ([\w$]+) does not", message)
    if unknown and key.startswith(("cant.resolve", "doesnt.exist")):
        return _unknown_name(unknown[1] or "class", unknown[2] or unknown[3], message)
    if key.startswith("illegal.start") and plain.count("{") > plain.count("}"):
        return "A } is missing before this line, so the method above it has not ended."
    for meaning in _meanings():
        if found := re.search(meaning["pattern"], f"{key}: {message}"):
            words = meaning["words"]
            for number, group in enumerate(found.groups("")):
                words = words.replace(f"{{{number}}}", group)
            return words
    return f"The compiler stopped here, saying: {message.splitlines()[0][:200].rstrip('.')}."


def _unknown_name(kind: str, name: str, message: str) -> str:
    if name in _SPELLINGS:
        return f"Java does not know {name}. Write {_SPELLINGS[name]}."
    for package, names in _PACKAGES.items():
        if name in names.split():
            return f"{name} has not been imported. Add import {package}.*; at the top."
    if name == "Pair":
        return "Java's library has no Pair. Use an int[], Map.entry(a, b), or a record of your own."
    if name in ("length", "size", "len") and re.search(r"of type |class String$", message):
        return _LENGTHS
    if owner := re.search(r"location: (?:variable \S+ of type|class(?= String$)) (.+)", message):
        return f"{owner[1]} has no {kind} named {name}. Check its spelling and its arguments."
    if kind == "variable":
        return (
            f"{name} has not been declared here. Check its spelling and capitals, and that it is "
            "not declared inside other braces."
        )
    return f"There is no {kind} named {name} here. Check its spelling and capitals."


@cache
def _meanings() -> list[dict[str, str]]:
    return list(tomllib.loads(_MEANINGS.read_text(encoding="utf-8"))["meanings"])

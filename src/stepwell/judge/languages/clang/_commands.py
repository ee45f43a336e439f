"""The command lines. The compiler sees the library as /usr, and a scratch folder as /."""

import re
from collections.abc import Collection
from typing import Literal

from stepwell import limits

Dialect = Literal["c", "cpp"]

STACK_BYTES = 64 * limits.MB
PRINTS_KEPT_BYTES = 16_000
OBJECT, MODULE = "program.o", "program.wasm"

# The front end is called directly, as WebAssembly cannot start it as a process. One instance
# serves one command, so nothing need be freed.
_CLANG = """clang -cc1 -triple wasm32-unknown-wasip1 -O1 -disable-free -disable-llvm-verifier
    -discard-value-names -mrelocation-model static -mconstructor-aliases -fvisibility=hidden
    -fgnuc-version=4.2.1 -ffp-contract=off -internal-isystem /usr/own/include
    -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_PROCESS_CLOCKS"""
_C_HEADERS = "-internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1"
_REMOVED = """CXX17_REMOVED_AUTO_PTR CXX17_REMOVED_BINDERS CXX17_REMOVED_RANDOM_SHUFFLE
    CXX17_REMOVED_UNARY_BINARY_FUNCTION CXX20_REMOVED_BINDER_TYPEDEFS CXX20_REMOVED_NEGATORS
    CXX20_REMOVED_TYPE_TRAITS CXX20_REMOVED_UNCAUGHT_EXCEPTION CXX20_REMOVED_SHARED_PTR_UNIQUE"""
_DIALECTS = {
    "c": f"{_CLANG} -std=gnu17 {_C_HEADERS}",
    "cpp": f"""{_CLANG} -std=gnu++20 -internal-isystem /usr/include/c++/v1 {_C_HEADERS}
        -fcxx-exceptions -fexceptions -fno-threadsafe-statics -D_GNU_SOURCE
        -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
        {" ".join(f"-D_LIBCPP_ENABLE_{name}" for name in _REMOVED.split())}""",
}
_CATCHING = """-exception-model=wasm -target-feature +exception-handling
    -mllvm -wasm-enable-eh -mllvm -wasm-use-legacy-eh=false"""

_CHECKS = "signed-integer-overflow,integer-divide-by-zero,shift-exponent,array-bounds,null,return"
# The optimiser may not turn a mistake into something else, such as endless recursion into a loop.
_AS_WRITTEN = f"""-fsanitize={_CHECKS} -fsanitize-ignorelist=/usr/own/include/unchecked.txt
    -fstrict-flex-arrays=2 -relaxed-aliasing -fno-finite-loops -fno-optimize-sibling-calls
    -no-enable-noundef-analysis -ftrivial-auto-var-init=zero -ftrivial-auto-var-init-max-size=16
    -debug-info-kind=line-tables-only -dwarf-version=4 -mllvm -enable-tail-merge=false
    -DONLINE_JUDGE"""
# Clang refuses much that gcc only warns of. The warnings that stay lead to repairs or cautions.
_DIAGNOSTICS = """-Wno-everything -Wformat -Wuninitialized -ferror-limit 200
    -fcaret-diagnostics-max-lines=1 -fdiagnostics-parseable-fixits -fno-diagnostics-fixit-info
    -fno-diagnostics-show-option"""
_FOR_STUDENTS = {
    "c": "-Wimplicit-function-declaration -Wreturn-type",
    "cpp": "-Werror=return-mismatch -Werror=non-pod-varargs",
}
# The header is checked when it is prepared. Looking at its thousand files again is slow.
_PRECOMPILED = "-include-pch /usr/built/precompiled.pch -fno-validate-pch"
_WANTS_LOCALE = re.compile(r"money|get_time|time_get|wchar_t|^w(c|\w*stream|string)")


def preparation(dialect: Dialect) -> dict[str, list[str]]:
    """The files that solutions are built with, and the command that makes each."""
    start = f"{_DIALECTS[dialect]} -O2 -emit-obj"
    if dialect == "c":
        sizes = f"-DANSWER_BYTES={limits.SANDBOX_ANSWER_BYTES} -DPRINTED_BYTES={PRINTS_KEPT_BYTES}"
        names = ("system", "library", "checks", "program", "plain_locale")
        lines = {f"{name}.o": f"{start} {sizes} /usr/own/runtime/{name}.c" for name in names}
    else:
        plain = ("function", "numbers", "optimised", "input")
        lines = {f"{n}.o": f"{start} -fignore-exceptions /usr/own/runtime/{n}.cpp" for n in plain}
        lines |= {
            "exceptions.o": f"{start} {_CATCHING} /usr/own/runtime/exceptions.cpp",
            "precompiled.pch": f"""{_DIALECTS[dialect]} {_AS_WRITTEN} -emit-pch -x c++-header
                -fpch-instantiate-templates /usr/own/include/stepwell/precompiled.h""",
        }
    return {name: [*line.split(), "-o", f"/{name}"] for name, line in lines.items()}


def compile_command(dialect: Dialect, file: str, *, catches: bool, cpp17: bool) -> list[str]:
    """Code with no `catch` has no need to unwind, and compiles faster without."""
    options = f"{_AS_WRITTEN} {_DIAGNOSTICS} {_FOR_STUDENTS[dialect]}"
    if dialect == "cpp":
        options += f" {_CATCHING if catches else '-fignore-exceptions'}"
        options += f" {'-std=gnu++17' if cpp17 else _PRECOMPILED}"
    return f"{_DIALECTS[dialect]} {options} -emit-obj /{file} -o /{OBJECT}".split()


def link_command(dialect: Dialect, *, reads_input: bool, words: Collection[str]) -> list[str]:
    """With the stack first, one that overflows runs off the memory and overwrites nothing."""
    own = ["system", "library", "checks", "program" if reads_input else "function"]
    libraries = "-lc-printscan-long-double -lc -lwasi-emulated-signal -lclang_rt.builtins"
    if dialect == "cpp":
        own += ["exceptions", "numbers", "optimised"]
        # Naming cin brings in the locales, which are most of a small program's machine code.
        own += ["input"] if "cin" in words else []
        own += [] if any(map(_WANTS_LOCALE.search, words)) else ["plain_locale"]
        libraries = f"-lc++ -lc++abi {libraries}"
    return f"""wasm-ld --no-entry --stack-first -z stack-size={STACK_BYTES} --export=__stack_pointer
        -L/usr/lib/wasm32-wasip1 -L/usr/lib/wasm32-unknown-wasip1 /{OBJECT}
        {" ".join(f"/usr/built/{name}.o" for name in own)} {libraries} -o /{MODULE}""".split()


def lines_command(offsets: list[int]) -> list[str]:
    return ["symbolizer", f"--obj=/{MODULE}", "--functions=none", *map(hex, offsets)]

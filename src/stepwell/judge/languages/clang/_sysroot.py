"""Unpacks the compiler's headers and libraries, adds ours, and adjusts a few of libc++'s."""

import re
import shutil
import tarfile
from pathlib import Path, PurePosixPath

from stepwell.judge.languages.clang._layout import HERE, RESOURCES

# Two thirds of the archive is for other processors and for C++03.
_WANTED = re.compile(
    r"include/(c\+\+/v1/(?!__cxx03/).+|wasm32-wasip1/.+"
    r"|(__std|__float|std|float|limits|inttypes|iso646|tgmath)\w*\.h)|lib/.+\.a"
)
_INDEX_CHECK = r"_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS\((__\w+) (<=?) (size\(\)|_Size), [^;]*\);"


def _naming_the_index(container: str) -> tuple[str, str]:
    return _INDEX_CHECK, rf'if (!(\1 \2 \3)) __stepwell_bad_index("{container}", \1, \3);'


_ADJUSTMENTS = {
    "c++/v1/__vector/vector.h": _naming_the_index("vector"),
    "c++/v1/__vector/vector_bool.h": _naming_the_index("vector"),
    "c++/v1/string": _naming_the_index("string"),
    "c++/v1/array": _naming_the_index("array"),
    "c++/v1/deque": _naming_the_index("deque"),
    "c++/v1/bitset": _naming_the_index("bitset"),
    # Such as *max_element(...) of an empty vector, where a null pointer would quietly give 0.
    "c++/v1/__iterator/wrap_iter.h": (
        r"return \*__i_;",
        'if (!__i_) __stepwell_failed_check("the iterator of an empty container"); return *__i_;',
    ),
    # g++ sorts with an operator< that was not declared const.
    "c++/v1/__algorithm/comp.h": (
        r"const _Tp& __lhs, const _Up& __rhs",
        "_Tp&& __lhs, _Up&& __rhs",
    ),
}


def unpack(library: Path) -> None:
    shutil.rmtree(library, ignore_errors=True)
    with tarfile.open(RESOURCES) as archive:
        for member in archive:
            name = PurePosixPath(member.name)
            if _WANTED.fullmatch(str(name)) and (file := archive.extractfile(member)):
                (library / name).parent.mkdir(parents=True, exist_ok=True)
                (library / name).write_bytes(file.read())
    for header, (pattern, replacement) in _ADJUSTMENTS.items():
        path = library / "include" / header
        text, count = re.subn(pattern.encode(), replacement.encode(), path.read_bytes())
        assert count, f"{header} has changed"
        path.write_bytes(text)
    # File by file, so that a read-only installation does not make a read-only cache.
    for source in (*(HERE / "include").rglob("*"), *(HERE / "runtime").iterdir()):
        if source.is_file():
            copy = library / "own" / source.relative_to(HERE)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(source.read_bytes())
    (library / "built").mkdir(exist_ok=True)

"""Names that a release offered and that now live elsewhere. Their old imports keep working."""

import sys
from collections.abc import Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from pkgutil import resolve_name
from types import ModuleType

# Old module, then old name and its present place, all below `stepwell`.
MOVED: dict[str, dict[str, str]] = {
    "career.interview.availability": {"canonical": "skills.catalogue:canonical"},
    "career.interview.marking.lexicon": {"NEGATORS": "text.negation:NEGATORS"},
    "career.jobs.search.status": {"counted": "_moved:counted_by_count"},
    "documents.encoding": {"decode_text": "text.decoding:decode_text"},
    "judge.sandbox.turns": {"Turns": "turns:Turns"},
    "mentor.wording": {
        "listed": "text.wording:listed",
        "with_article": "text.wording:with_article",
    },
    "skills.conditions": {"usual_scale": "skills.cutoffs:usual_scale"},
    "skills.denial": {"is_denied": "text.negation:is_denied", "masked": "text.sentences:masked"},
    "skills.sentences": {
        "QUOTE_CHARS": "text.sentences:QUOTE_CHARS",
        "in_prose": "text.wording:in_prose",
        "quote_around": "text.sentences:quote_around",
        "split_sentences": "text.sentences:split_sentences",
    },
    "skills.words": {
        "WORD": "text.words:WORD",
        "fold": "text.words:fold",
        "key_of": "text.words:key_of",
    },
}


def counted_by_count(count: int, noun: str) -> str:
    """One of the copies named its first argument differently."""
    from stepwell.text.wording import counted

    return counted(count, noun)


class _WithOldNames(Loader):
    """Loads what is left of a module, if anything is, and finds the rest when it is asked for."""

    def __init__(self, names: dict[str, str], remains: Loader | None) -> None:
        self.names, self.remains = names, remains

    def exec_module(self, module: ModuleType) -> None:
        def find(name: str) -> object:
            if name not in self.names:
                raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
            return resolve_name(f"stepwell.{self.names[name]}")

        if self.remains:
            self.remains.exec_module(module)
        vars(module)["__getattr__"] = find


class _Finder(MetaPathFinder):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package, _, module = fullname.partition(".")
        if package != "stepwell" or module not in MOVED:
            return None
        spec = PathFinder.find_spec(fullname, path) or ModuleSpec(fullname, None)
        spec.loader = _WithOldNames(MOVED[module], spec.loader)
        return spec


def keep_old_imports() -> None:
    sys.meta_path.insert(0, _Finder())

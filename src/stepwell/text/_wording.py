"""Small pieces of the sentences that Stepwell writes."""

from collections.abc import Sequence

from stepwell.text import _forms


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number} {noun if number == 1 else plural or _forms.plural(noun)}"


def in_prose(names: Sequence[str], joiner: str = "and", most: int = 4) -> str:
    if len(names) > most + 1:
        names = [*names[:most], f"{len(names) - most} more"]
    return f" {joiner} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def listed(items: Sequence[str]) -> str:
    return in_prose(items, most=len(items))


def role_in_words(title: str | None, company: str | None) -> str:
    return " at ".join(filter(None, [title, company]))


def with_article(name: str) -> str:
    return f"{'an' if name[:1].lower() in 'aeiou' else 'a'} {name}"


def mark_imported(words: str, imported: bool) -> str:
    """For a proof that only a file vouches for."""
    return f"{words} (imported)" if imported else words

"""The manual keeps up with the code."""

import re
from pathlib import Path

from stepwell import limits
from tests.support.interface import present_interface

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


def all_limits():
    return {n: value for n, value in vars(limits).items() if n.isupper() and n not in ("KB", "MB")}


def stated(name, value):
    if isinstance(value, tuple):
        return f"{value[0]:,} in {value[1]} min"
    return limits.in_words(value) if name.endswith("_BYTES") else f"{value:,}"


def test_every_limit_is_documented_with_its_present_value():
    manual = text_of(ROOT / "docs/college/configuration.md")
    rows = [f"| `{name}` | {stated(name, value)} |" for name, value in all_limits().items()]
    assert [row for row in rows if row not in manual] == []


def test_every_setting_and_command_is_documented():
    manual = "".join(map(text_of, PAGES))
    names = re.findall(
        r"^(?:setting (\w+)|command (stepwell \w+))$", "\n".join(present_interface()), re.MULTILINE
    )
    assert len(names) > 30
    assert [name for name in map("".join, names) if name not in manual] == []


def test_links_between_pages_lead_somewhere():
    links = [
        (page, link) for page in PAGES for link in re.findall(r"\]\(([\w./-]+)[)#]", text_of(page))
    ]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []

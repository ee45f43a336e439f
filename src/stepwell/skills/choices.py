"""Groups a sentence's skills: "Python or Java" is one requirement, "Python and SQL" two."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, pairwise, permutations
from typing import Literal

from stepwell.skills.catalogue import IDEAS, catalogue
from stepwell.skills.emphasis import is_only_wished
from stepwell.skills.mentions import Mention

_Link = Literal["comma", "and", "or", "slash", "rival"]
_REACH = 70

_SEPARATOR = re.compile(r",|/|&|\+|\band\b|\bor\b", re.I)
_ASIDE = re.compile(r"\([^()§]*\)")
_NEW_THOUGHT = re.compile(
    r"[;:()–—]| - |\b(?:with|in|of|to|for|on|using|as|like|e\.?g|including|is|are|you|we|plus"
    r"|ideally|preferably|especially|experience|knowledge|familiarity|understanding)\b",
    re.I,
)
_REPEATED_LEAD = re.compile(r",? or (?:experience )?(?:with|in|of) ", re.I)
_EXAMPLES = re.compile(
    r"(?:such as|(?<!would )(?<!'d )\blike|\be\.? ?g\b\.?|for (?:example|instance)|\bex[.:])"
    r"[\s,:(]*(?:(?:in|with|using) )?(?:[\w.+-]+(?: [\w.+-]+)?(?:, | ?/ ?)){0,3}$",
    re.I,
)
_A_CLASS = re.compile(
    r"\b(?:platforms|systems|frameworks|tools|engines|pipelines|services) ?\($", re.I
)
_LINES_OF_WORK = re.compile(
    r"\b(?:environments?|industr(?:y|ies)|sectors?|roles?|settings?),? \(?(?:such as|like|e\.?g)",
    re.I,
)
_ONE_OF = re.compile(
    r"\b(?:(?:one|any|either|some|1) (?:or more )?of|at least (?:one|1)(?! year| month)|one or more"
    r"|either|(?:in|with) (?:any|one))\b(?![^§]*\b(?:and|plus)\b)",
    re.I,
)
# After this, the whole rest of the sentence is one choice, however it is punctuated.
_MENU = re.compile(r"\b(?:(?:one|any|some) (?:or more|of)|at least one)\b[^:§]{0,90}:", re.I)
# "Java (Spring) or Python (Django)": the brackets only describe the options.
_BRACKETED_OPTIONS = re.compile(r"(?<=§) \([^()]{1,60}\),? or §+(?: \([^()]{1,60}\))?", re.I)
_OPEN_ENDED = re.compile(
    r"(?: \w+)?(?:, [\w/ -]{1,25}){0,2},? \(?(?:(?:and/)?or (?!more|higher"
    r"|above)|and (?:other|similar)|(?<=\()(?:any|either|at least)\b)",
    re.I,
)
_WILL_ALSO_DO = re.compile(
    r" (?:(?:is |are )?also (?:fine|ok|okay|accept\w+|works)|(?:is fine|works) too|will also do)",
    re.I,
)
_ET_CETERA = re.compile(r",? ?(?:etc\b|\.\.\.)", re.I)
_HEAD_GAP = re.compile(
    r"(?P<noun>(?: (?!(?:with|in|using|and|or|such|like|for)\b)[a-z/]+){0,2})[\s,:(–—-]*"
    r"(?:such as|like|e\.? ?g\.?|i\.e\.?|for example|for instance|in|with|using)?[\s,:]*",
    re.I,
)


def group_choices(mask: str, mentions: list[Mention]) -> list[list[Mention]]:
    """Each group is one requirement, which any of its members meets."""
    if _BRACKETED_OPTIONS.search(mask):
        mask = _BRACKETED_OPTIONS.sub(lambda found: _without_brackets(found[0]), mask)
        mentions = [mention for mention in mentions if mask[mention.start] == "§"]
    if menu := _MENU.search(mask):
        options = [mention for mention in mentions if mention.start >= menu.end()]
        rest = group_choices(mask[: menu.start()], [m for m in mentions if m.end <= menu.start()])
        return [*rest, options] if options else rest
    groups: list[list[Mention]] = []
    reached = 0
    for run, links in _runs(mask, mentions):
        before = mask[max(0, run[0].start - _REACH) : run[0].start]
        examples = bool(_EXAMPLES.search(before))
        head = _head_of(mask, groups[-1], run, examples) if groups else None
        # "At least one language, such as ..." reaches past its head, but not past another list.
        lead = before if head else before[max(0, len(before) - (run[0].start - reached)) :]
        bracketed = before.rstrip().endswith("(")
        spelt_out = bracketed and (
            head is not None or _are_rivals(run) or _fill_a_class(before, run)
        )
        # Examples of tools are options. Examples of topics ("concepts such as ...") are a syllabus.
        topics = all(mention.kind in IDEAS for mention in run) and not _LINES_OF_WORK.search(before)
        if topics and (head is None or _noun_after(mask, head, run[0])):
            examples, spelt_out, head = False, False, None
        if examples or _ONE_OF.search(lead) or (spelt_out and "and" not in links):
            found = list(_choice_then_rest(run, links))
        else:
            if _ends_in_a_pair(mask, run, links):
                links[-1] = "rival"
            found = list(_split(run, links, mask[run[-1].end : run[-1].end + _REACH]))
        if head:
            groups.pop()
            # Examples are only examples: another way to have the general skill will do.
            if examples and not _noun_after(mask, head, run[0]):
                found[0].append(head)
        groups += found
        reached = run[-1].end
    return groups


def _without_brackets(mask: str) -> str:
    return re.sub(r"\(.*?\)", lambda found: " " * len(found[0]), mask)


def _runs(mask: str, mentions: list[Mention]) -> Iterator[tuple[list[Mention], list[_Link]]]:
    run = mentions[:1]
    links: list[_Link] = []
    for left, right in pairwise(mentions):
        gap = mask[left.end : right.start]
        will_do = gap in (" (", ", ", ", but ") and _WILL_ALSO_DO.match(mask, right.end)
        if link := "or" if will_do else _link(gap, left, right):
            run.append(right)
            links.append(link)
        else:
            yield run, links
            run, links = [right], []
    if run:
        yield run, links


def _link(gap: str, left: Mention, right: Mention) -> _Link | None:
    if len(gap) > _REACH:
        return None
    gap = _ASIDE.sub("", gap).casefold()
    if _REPEATED_LEAD.fullmatch(gap):
        return "or"
    separators = _SEPARATOR.findall(gap)
    if not separators or _NEW_THOUGHT.search(gap):
        return None
    if any(len(piece.split()) > 2 + ("or" in separators) for piece in _SEPARATOR.split(gap)):
        return None
    if "or" in separators:
        return "or"
    if separators == ["/"]:
        ideas = {m.kind in IDEAS for m in (left, right)} == {True}
        return "rival" if ideas or _are_rivals([left, right]) else "slash"
    return "comma" if set(separators) <= {",", "/"} else "and"


def _are_rivals(mentions: list[Mention]) -> bool:
    """Rivals do the same job: "C/C++" offers a choice, while "HTML/CSS" asks for both."""
    skills = [catalogue()[mention.skill] for mention in mentions]
    jobs = {
        (skill.kind, frozenset(n for n in skill.implies if catalogue()[n].kind != "language"))
        for skill in skills
    }
    languages = [s for s in skills if s.kind == "language"]
    if len(skills) == sum("Programming" in catalogue().implied(s.name) for s in languages) > 1:
        return True
    if len(skills) == 2 and skills[0].kind == skills[1].kind == "platform":
        return len(jobs) == 1 or any(a.name in b.implies for a, b in permutations(skills))
    return len(jobs) == 1 and bool(jobs.pop()[1])


def _fill_a_class(before: str, run: list[Mention]) -> bool:
    """ "ERP systems (NetSuite, Oracle, SAP)" offers a choice if most of them do the same job."""
    if not _A_CLASS.search(before) or any(m.kind in IDEAS | {"language"} for m in run):
        return False
    jobs = Counter(
        name
        for mention in run
        for name in catalogue()[mention.skill].implies
        if catalogue()[name].kind in IDEAS
    )
    return len(run) > 2 and 2 * max(jobs.values(), default=0) > len(run)


def _ends_in_a_pair(mask: str, run: list[Mention], links: list[_Link]) -> bool:
    """In "Excel, SQL, Power BI or Tableau", only the last two stand in for each other."""
    if len(run) < 4 or links[-1] != "or" or "," in mask[run[-2].end : run[-1].start]:
        return False
    kinds = {mention.kind for mention in run}
    return len(kinds) > 1 and _are_rivals(run[-2:]) and not _are_rivals(run[-3:])


def _choice_then_rest(run: list[Mention], links: list[_Link]) -> Iterator[list[Mention]]:
    """In "one of A, B or C, and D", the choice has closed before D."""
    closed = links.index("or") if "or" in links else len(links)
    end = links.index("and", closed) + 1 if "and" in links[closed:] else len(run)
    yield run[:end]
    if end < len(run):
        yield from _split(run[end:], links[end:], "")


def _split(run: list[Mention], links: list[_Link], after: str) -> Iterator[list[Mention]]:
    """ "A, B, and C or D" is A, B and a choice. "A, B or C, D" is a choice and D."""
    one_kind = len({mention.kind for mention in run}) == 1
    start = 0
    for end in [*(at + 1 for at, link in enumerate(links) if link == "and"), len(run)]:
        members, inner = run[start:end], links[start : end - 1]
        is_last = end == len(run)
        if is_last and (_OPEN_ENDED.match(after) or (_ET_CETERA.match(after) and one_kind)):
            yield members
        else:
            yield from _split_at_commas(members, inner)
        start = end


def _split_at_commas(members: list[Mention], links: list[_Link]) -> Iterator[list[Mention]]:
    waiting, choosing = [[members[0]]], False
    for link, member in zip(links, members[1:], strict=True):
        if link == "rival":
            waiting[-1].append(member)
        elif choosing and link == "comma":
            yield list(chain(*waiting))
            waiting, choosing = [[member]], False
        else:
            waiting.append([member])
            choosing |= link == "or"
    yield from [list(chain(*waiting))] if choosing else waiting


def _noun_after(mask: str, head: Mention, first: Mention) -> bool:
    gap = _HEAD_GAP.fullmatch(mask, head.end, first.start)
    return bool(gap and gap["noun"])


def _head_of(
    mask: str, previous: list[Mention], run: list[Mention], examples: bool
) -> Mention | None:
    """The general name that the run spells out, as in "cloud platforms (AWS, Azure)"."""
    head = previous[-1]
    if len(previous) > 1 or head.kind not in IDEAS:
        return None
    if run[0].start - head.end > _REACH or not _HEAD_GAP.fullmatch(mask, head.end, run[0].start):
        return None
    if is_only_wished(mask, head.start, head.end) != is_only_wished(mask, run[0].start, run[0].end):
        return None
    if examples and not _noun_after(mask, head, run[0]):
        return head
    covers = (any if examples else all)(
        head.skill in catalogue().implied(member.skill) for member in run
    )
    return (
        head
        if covers and not re.search(r"\b(?:with|using)\b", mask[head.end : run[0].start], re.I)
        else None
    )

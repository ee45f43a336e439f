"""The bullets, each read beside the others. One that is weak gets one mark, for all its faults."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from stepwell.documents.resume._activities import Activity, prose_of, title_of
from stepwell.documents.resume.model import Project
from stepwell.documents.review._bullet_faults import (
    Fault,
    faults_of,
    has_result,
    present_form,
    question_for,
    tidied,
    weak_opening,
    without_speaker,
)
from stepwell.documents.review._finding import Edit, Finding, Fix, Spot, rewording
from stepwell.documents.review._subject import Subject, sign
from stepwell.text._sentences import quote_around
from stepwell.text._verbs import opening_verb

_MOST_BULLETS = 150
_LONGEST_READ = 1_500
_FEWEST_WORDS = 3
_BARE_WORDS, _DETAILED_WORDS = 8, 20
_MOST_WITH_NO_RESULT = 3
_LABELLED = re.compile(r"(?!Dut|Resp)(?:\w+ ){0,2}\w+ ?: .{1,60}$")
_SAME_VERB = 4
# The share of a line's words that another has: in its own entry, and in a different one.
_ALIKE, _ALIKE_ELSEWHERE = 0.6, 0.8


@dataclass
class _Bullet:
    spot: Spot
    entry: Activity | None
    is_prose: bool = False
    is_a_copy: bool = False
    faults: list[Fault] = field(default_factory=list)

    @property
    def text(self) -> str:
        return self.spot.text.removeprefix("- ")[:_LONGEST_READ]

    def has(self, *names: str) -> bool:
        return any(fault.name in names for fault in self.faults)


def weak_bullets(subject: Subject) -> Iterator[Finding]:
    bullets = [
        b
        for b in _bullets_of(subject)
        if len(b.text.split()) >= _FEWEST_WORDS and not _LABELLED.match(b.text)
    ]
    del bullets[_MOST_BULLETS:]
    for bullet in bullets:
        bullet.faults += faults_of(bullet.text, is_prose=bullet.is_prose)
        # Under "Activities", having taken part is all that there is to say.
        is_presence = not bullet.entry and sign("attendance").match(without_speaker(bullet.text))
        # A role's opening line may be general, as its bullets follow.
        if is_presence or (bullet.is_prose and bullet.entry and bullet.entry.highlights):
            bullet.faults = [fault for fault in bullet.faults if fault.name != "duty"]
    of_entries = [bullet for bullet in bullets if bullet.entry]
    _mark_repeats(of_entries)
    silent = []
    for entry in {id(bullet.entry): bullet.entry for bullet in of_entries}.values():
        own = [bullet for bullet in of_entries if bullet.entry is entry]
        _mark_tense(own, _has_ended(subject, own[0]))
        silent += _with_no_result(own)
    # The point is made by a few, and the barest make it best.
    silent.sort(key=lambda each: (-each[1].cost, len(each[0].text)))
    for bullet, fault in silent[:_MOST_WITH_NO_RESULT]:
        bullet.faults.append(fault)
    _mark_same_verb(of_entries)
    found = [_finding(subject, bullet) for bullet in bullets if bullet.faults]
    return iter(sorted(found, key=lambda finding: finding.weight == "low"))


def _bullets_of(subject: Subject) -> Iterator[_Bullet]:
    for part in ("work", "projects", "volunteer"):
        for entry in getattr(subject.resume, part):
            title = title_of(entry)
            prose = prose_of(entry)
            if len(prose.split()) > 5:
                yield _Bullet(Spot(part=part, entry=title, text=prose), entry, is_prose=True)
            for text in entry.highlights:
                yield _Bullet(Spot(part=part, entry=title, text=text), entry)
    for spot in subject.spots_of("sections"):
        if not sign("no_deed_headings").search(spot.entry):
            yield _Bullet(spot, None, is_prose=not spot.text.startswith("- "))


def _has_ended(subject: Subject, bullet: _Bullet) -> bool | None:
    """None where the dates do not say."""
    if bullet.entry is None or not bullet.entry.is_dated:
        return None
    end = bullet.entry.end_date
    return bool(end) and end < subject.today.isoformat()[: len(end)]


def _mark_repeats(bullets: list[_Bullet]) -> None:
    def gist(text: str) -> set[str]:
        # The first letters tell words apart nearly as well as stems do, at a tenth of the cost.
        return {word[:5] for word in re.findall(r"\w{4,}|\d+", text.lower())}

    # Any line about a project may name it.
    gists = [gist(bullet.text) - gist(bullet.spot.entry) for bullet in bullets]
    for index, (bullet, own) in enumerate(zip(bullets, gists, strict=True)):
        for earlier, other in zip(bullets[:index], gists, strict=False):
            shared = len(own & other)
            share = _ALIKE if earlier.entry is bullet.entry else _ALIKE_ELSEWHERE
            is_alike = shared >= max(4, share * len(own), len(other) / 3) and not earlier.is_prose
            figures = {word for word in own & other if word.isdigit() and len(word) > 1}
            is_retold = earlier.entry is bullet.entry and figures and shared >= max(3, len(own) / 3)
            # Two projects may well list the same tools.
            is_a_deed = opening_verb(without_speaker(bullet.text)) or earlier.entry is bullet.entry
            if is_a_deed and (bullet.text == earlier.text or is_alike or is_retold):
                said = quote_around(earlier.text)
                advice = f"It says again what “{said}” says. Drop it, or tell what was new."
                bullet.faults.append(Fault("repeat", "It repeats another line", advice, 2))
                bullet.is_a_copy = bullet.spot.text == earlier.spot.text
                break


def _mark_same_verb(bullets: list[_Bullet]) -> None:
    openings = [(x[0].past, bullet) for bullet in bullets if (x := opening_verb(bullet.text))]
    for verb, count in Counter(verb for verb, _ in openings).most_common(1):
        if count >= _SAME_VERB and count >= 0.4 * len(bullets):
            last = [bullet for each, bullet in openings if each == verb][-1]
            advice = (
                f"{count} of your {len(bullets)} lines start with “{verb.capitalize()}”, so they "
                "blur together. Use the verb for what you did in each: designed, tested, measured."
            )
            last.faults.append(Fault("same_verb", "The same verb, again", advice, 1))


def _mark_tense(bullets: list[_Bullet], has_ended: bool | None) -> None:
    has_past = any((verb := opening_verb(b.text)) and verb[1] == "past" for b in bullets)
    if not (has_ended or (has_ended is None and has_past)):
        return
    for bullet in bullets:
        # In a project, "Book search" is more likely a feature than a deed.
        is_a_role = not isinstance(bullet.entry, Project)
        form = present_form(bullet.text, expected=is_a_role and has_past and bool(has_ended))
        # "Sends an alert" tells what a project does, and it still does.
        describes = not is_a_role and (form == "s" or bullet.is_prose)
        may_go_on = form == "ing" and not has_ended
        if form and not (describes or may_go_on or bullet.has("duty")):
            why = "This work has ended" if has_ended else "The lines beside it are in the past"
            advice = f"{why}, so the present tense reads as a slip."
            bullet.faults.append(Fault("tense", "The tense is wrong", advice, 1))


def _with_no_result(bullets: list[_Bullet]) -> list[tuple[_Bullet, Fault]]:
    """Not every line needs a result. An entry does, and so does a line with little else."""
    deeds = [b for b in bullets if not has_result(b.text) and all(x.cost < 2 for x in b.faults)]
    deeds = sorted((b for b in deeds if _tells_a_deed(b.text)), key=lambda b: len(b.text))
    bare = [b for b in deeds if len(b.text.split()) <= _BARE_WORDS and not b.is_prose]
    if sign("to_come").search(bullets[0].spot.entry):
        return []
    if any(has_result(bullet.text) for bullet in bullets):
        # The first line may only say what the thing is, with its results below.
        chosen, cost = [b for b in bare if b is not bullets[0]][:1], 1
        advice = "It is thin beside the others. Say what came of it, or fold it into one of them."
    else:
        chosen, cost = (
            [b for b in deeds[:1] if len(b.text.split()) < _DETAILED_WORDS],
            1 + bool(bare),
        )
        question = question_for(chosen[0].text) if chosen else ""
        advice = f"No line under this heading gives a size or an outcome. {question}"
    return [(b, Fault("no_result", "It gives no result", advice, cost)) for b in chosen]


def _tells_a_deed(text: str) -> bool:
    """Not the rest of a broken line, nor what a product does."""
    verb = opening_verb(without_speaker(text))
    return verb is not None and verb[1] != "s" and not (text[0].islower() and verb[1] == "ing")


def _finding(subject: Subject, bullet: _Bullet) -> Finding:
    faults, spot = sorted(bullet.faults, key=lambda fault: -fault.cost), bullet.spot
    cost = faults[0].cost + (len(faults) > 1 and faults[0].cost == 1)
    is_whole = len(spot.text) < _LONGEST_READ
    better = tidied(
        bullet.text, to_past=bullet.has("tense", "duty"), is_padded=bullet.has("filler")
    )
    fixes = []
    if is_whole and better != bullet.text and not weak_opening(better):
        marker = "- " * spot.text.startswith("- ")
        fixes.append(rewording("Tidy the wording", [(spot, marker + better)]))
    if bullet.has("repeat"):
        edit = Edit(does="drop_copy" if bullet.is_a_copy else "reword", at=spot)
        fixes.append(Fix(label="Take out the repeat", before=spot.text, edits=[edit]))
    first = subject.mark(spot.text)
    after = (first[0].start or 0) + 1 if first and bullet.has("repeat") else 0
    return Finding(
        kind="weak_bullet",
        weight="high" if cost > 2 else "medium" if cost > 1 else "low",
        title=faults[0].title,
        advice=" ".join(fault.advice for fault in faults),
        where=spot.entry,
        marks=subject.mark(spot.text, after=after) if after else first,
        faults=[fault.name for fault in faults],
        fixes=fixes,
        bullet=spot,
    )

"""What the resume claims, and does not show."""

import re
from collections.abc import Iterator

from stepwell.documents.review._finding import Finding, Mark, Spot, removal, rewording
from stepwell.documents.review._subject import Subject, sign
from stepwell.skills.catalogue import Skill, catalogue
from stepwell.skills.mentions import find_mentions
from stepwell.text._lexicon import listed, words
from stepwell.text._wording import in_prose
from stepwell.text._words import has_phrase, key_of

_NEED_BACKING = ("language", "framework", "tool", "platform", "database", "field")
_MOST_FIXES = 12
# In a list so long, one skill with no line is not worth a mark.
_A_LONG_LIST = 15
_LONGEST_RATED = 9
_FULL, _EMPTY = "★⭐●■◆█▰✦*", "☆○□◇░▱✧◐"
_SCORE = re.compile(
    rf"(?P<signs>(?:[{_FULL}{_EMPTY}] ?){{3,10}}|^[{_EMPTY}]+$)"
    r"|(?<![\w./])(?P<got>\d{1,2}(?:\.\d)?) ?(?:/|out of) ?(?P<of>5|10)\b(?![./]\d)"
    r"|(?<![\w.])(?P<percent>\d{2,3}) ?%|(?P<stars>[1-5]) stars?\b"
)
_LEVEL = re.compile(
    r"(?i)(?:^|(?<=[(:–—-])|(?<=[:–—-] ))(?:expert|master|guru|ninja|pro|excellent|very good|good"
    r"|advanced|proficient|intermediate|average|beginner|novice)(?: level)?(?=\)|$)"
)
_SPOKEN = words("people", "spoken_languages")


def unbacked_skills(subject: Subject) -> Iterator[Finding]:
    bare = _only_listed(subject) if subject.resume.work or subject.resume.projects else {}
    if not bare:
        return
    requirements = subject.posting.requirements if subject.posting else []
    asked = {skill for each in requirements for skill in each.options}
    # A language may have been learnt in class. A platform is harder to have without a project.
    names = sorted(bare, key=lambda name: (name not in asked, catalogue()[name].kind == "language"))
    is_many = len(names) >= 5 and len(names) >= len(subject.listed.by_skill) / 3
    if len(names) == 1 and len(subject.listed.by_skill) >= _A_LONG_LIST and names[0] not in asked:
        return
    start, places = subject.start_of("skills"), [bare[name] for name in names]
    yield Finding(
        kind="unbacked_skill",
        weight="medium" if is_many or names[0] in asked else "low",
        title=f"Nothing backs {in_prose(names, 'or', most=2)}",
        advice=f"No job or project names {in_prose(names, 'or', most=_MOST_FIXES)}, and an "
        "interviewer may ask what you did with one. Name it in the line where you used it, or "
        "prove it. Take it out only if you could not talk about it.",
        where="Skills",
        marks=[m for spot, words in places for m in subject.mark(spot.text, words, after=start)],
        fixes=[
            removal(f"Take out {name}", [spot])
            for name, (spot, _) in zip(names[:_MOST_FIXES], places, strict=False)
            if name not in asked and spot.text != spot.entry
        ],
    )


def _only_listed(subject: Subject) -> dict[str, tuple[Spot, str]]:
    """Each such skill's place, and its name as it is written there."""
    rest = " ".join(
        spot.text for _, spot in subject.spots if spot.part not in ("skills", "basics", "profiles")
    )
    backed = {*subject.shown.by_skill, *subject.shown.doubtful, *(x.skill for x in subject.proved)}
    backed = backed.union(*map(catalogue().implied, backed), listed("review", "taken_for_granted"))
    if sign("contests").search(rest):
        backed.update(listed("review", "contest_languages"))
    if sign("web_work").search(rest):
        backed.add("JavaScript")
    elsewhere, bare = key_of(rest), dict[str, tuple[Spot, str]]()
    for spot in subject.spots_of("skills"):
        name = re.split(r" ?[(:]| [-–] ", _SCORE.sub("", spot.text))[0].strip()
        skill = _skill_called(name) if len(name) < 60 else None
        if skill is None or skill.name in backed or skill.name not in subject.listed.by_skill:
            continue
        is_modest = sign("modest").search(f"{spot.entry} {spot.text}")
        # "Machined a bracket" backs "machining".
        is_used = any(has_phrase(elsewhere, x) for x in (name, re.sub(r"ing$", "ed", name)))
        if _needs_backing(skill) and not (is_modest or is_used):
            bare.setdefault(skill.name, (spot, name))
    return bare


def _needs_backing(skill: Skill) -> bool:
    return skill.kind in _NEED_BACKING or skill.name in listed("review", "subjects_to_show")


def _skill_called(name: str) -> Skill | None:
    """ "SAP FICO" is SAP. "C/C++" is two, and is left alone."""
    is_phrase = len(name.split()) > 3
    named = [] if is_phrase or catalogue().find(name) else find_mentions(name, expected=True)
    return catalogue().find(named[0].skill if len({x.skill for x in named}) == 1 else name)


def self_ratings(subject: Subject) -> Iterator[Finding]:
    spots = [
        spot
        for spot in subject.spots_of("skills")
        if len(spot.text.split()) <= _LONGEST_RATED
        and not _SPOKEN.search(f"{spot.entry} {spot.text}")
        and not sign("real_scores").search(spot.text)
    ]
    scored = [spot for spot in spots if _SCORE.search(spot.text)]
    # "Proficient: Java, C" only sorts a list.
    ranked = [x for x in spots if x.text != x.entry and _LEVEL.search(x.text) and x not in scored]
    boasts = any(re.search(r"(?i)expert|master|guru|ninja|excellent", spot.text) for spot in ranked)
    rated = scored + (ranked if scored or boasts or len(ranked) > 2 else [])
    start = subject.start_of("skills")
    marks = [mark for spot in rated for mark in subject.mark(spot.text, after=start)]
    if marks := marks or _drawn_ratings(subject):
        yield Finding(
            kind="self_rating",
            weight="medium",
            title="You rated your own skills",
            advice="Nobody can check a level that you gave yourself. A high one invites the "
            "hardest questions, and a low one counts against you. List the skill, and let a "
            "project show how good you are.",
            where="Skills",
            marks=marks,
            fixes=[rewording("Take out the ratings", [(x, _unrated(x.text)) for x in rated])],
        )


def _drawn_ratings(subject: Subject) -> list[Mark]:
    """The reader takes rows of dots for separators, so they are in no field."""
    rows = re.compile(rf"(?:[{_FULL[:-1]}{_EMPTY}] ?){{4,10}}")
    drawn = [cell for cell in subject.cells if len(cell.text) < 200 and rows.search(cell.text)]
    return [cell for cell in drawn if not _SPOKEN.search(cell.text)] if len(drawn) > 1 else []


def _unrated(term: str) -> str:
    """A low rating becomes "basic", or taking it out would make the claim larger."""
    score, is_low = _SCORE.search(term), bool(re.search(r"(?i)beginner|novice", term))
    if score:
        signs = (score["signs"] or "").replace(" ", "")
        got = score["got"] or score["percent"] or score["stars"] or sum(x in _FULL for x in signs)
        out_of = score["of"] or (100 if score["percent"] else max(len(signs), 5))
        is_low = float(got) / float(out_of) <= 0.4
    name = re.sub(r"\(\W*\)|\[\W*\]", "", _LEVEL.sub("", _SCORE.sub("", term))).strip(" :|–—-")
    if not is_low or (not name and score and score["signs"]):
        return name
    return f"{name} (basic)" if name else "basic"


def self_praise(subject: Subject) -> Iterator[Finding]:
    def is_praise(spot: Spot) -> bool:
        is_headed = sign("trait_headings").search(f"{spot.entry} {spot.text[:20]}")
        is_term = spot.part == "skills" and len(spot.text.split()) < 5
        return bool((is_headed or is_term) and sign("traits").search(spot.text)) and not re.search(
            r"\d", spot.text
        )

    spots = [spot for spot in subject.spots_of("sections", "skills") if spot.text != spot.entry]
    praise = [spot for spot in spots if is_praise(spot)]
    if sum(len(sign("traits").findall(spot.text)) for spot in praise) < 3:
        return
    groups = {spot.entry for spot in praise if sign("trait_headings").search(spot.entry)}
    going = [spot for spot in spots if spot in praise or spot.entry in groups]
    fix = removal("Take out the list", [x for x in going if not re.search(r"\d", x.text)])
    yield Finding(
        kind="self_rating",
        weight="low",
        title="These qualities are claimed, not shown",
        advice="Every applicant lists them, so the reader skips them. One line about a team that "
        "you led or a deadline that you met would show the same thing.",
        where=praise[0].entry,
        marks=[mark for spot in praise for mark in subject.mark(spot.text)],
        faults=["self_praise"],
        fixes=[fix],
    )

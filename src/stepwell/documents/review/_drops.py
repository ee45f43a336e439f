"""What every resume says, and so is better without."""

import re
from collections.abc import Iterator

from stepwell.documents.review._bullet_faults import has_figure
from stepwell.documents.review._finding import Finding, Spot, removal
from stepwell.documents.review._subject import Subject, sign
from stepwell.skills.mentions import find_mentions
from stepwell.text._wording import in_prose

_LONGEST_READ = 2_000


def objective(subject: Subject) -> Iterator[Finding]:
    summary = Spot(part="basics", text=subject.resume.basics.summary)
    text = summary.text[:_LONGEST_READ]
    stock = list(dict.fromkeys(found[0] for found in sign("stock_phrases").finditer(text)))
    if not stock:
        return
    skills = {m.skill for m in find_mentions(text) if m.kind not in ("soft", "field", "industry")}
    particulars = len(skills) + 3 * has_figure(text)
    if len(stock) < (1 if not particulars else 2 + particulars / 3):
        return
    yield Finding(
        kind="objective",
        weight="medium",
        title="Anyone could have written this opening",
        advice=f"Phrases like {in_prose([f'“{each}”' for each in stock[:2]])} are on thousands of "
        "resumes, so the reader learns nothing from the lines that they read first. Drop it, or "
        "say in one line what you have built and which role you want.",
        where="Summary",
        marks=subject.mark(text),
        fixes=[removal("Take out the opening", [summary])],
        bullet=summary,
    )


def _is_pastime(spot: Spot) -> bool:
    label = re.split(r"[:|]", spot.text)[0] if re.search(r"[:|]", spot.text[:30]) else ""
    headings = f"{spot.entry}|{label}"
    if spot.part == "interests" or sign("hobby_headings").search(headings):
        return not sign("work_interests").search(headings)
    # With no heading of its own, a line shows it twice. A list's item can do so only once.
    least = 1 if spot.part == "skills" else 2
    return len(sign("passing_time").findall(spot.text)) >= least and not has_figure(spot.text)


def hobbies(subject: Subject) -> Iterator[Finding]:
    lines = [x for x in subject.spots_of("sections", "skills", "interests") if _is_pastime(x)]
    lines = [spot for spot in lines if spot.text != spot.entry or spot.part == "interests"]
    common = [spot for spot in lines if sign("pastimes").search(spot.text)]
    count = sum(len(sign("pastimes").findall(spot.text)) for spot in common)
    is_particular = any(has_figure(spot.text) or sign("feats").search(spot.text) for spot in lines)
    # One short line of interests is usual in many countries.
    is_stock = any(
        sign("passing_time").search(x.text) or "hobb" in f"{x.entry} {x.text}".lower()
        for x in common
    )
    if count < (4 if is_particular else 2) or not (is_stock or len(lines) > 2):
        return
    # A shared heading, such as "Achievements and hobbies", keeps its other lines.
    is_own = all(
        re.fullmatch(r"(?i)(?:hobb\w+|interests?|and|my|personal|other|\W)*", x.entry)
        for x in lines
    )
    going = lines if is_own else common
    yield Finding(
        kind="hobbies",
        weight="medium" if subject.pages > 1 or len(lines) > 2 else "low",
        title="These hobbies are everyone's",
        advice="They tell the reader nothing about you, and a project could have the space. Keep a "
        "hobby only with something to show for it, such as a rank, a team or an audience.",
        marks=[mark for spot in common for mark in subject.mark(spot.text)],
        fixes=[removal("Take out the hobbies", going)],
    )


def references(subject: Subject) -> Iterator[Finding]:
    for spot in subject.spots_of("sections", "references"):
        if len(spot.text) < 90 and sign("on_request").search(spot.text):
            yield Finding(
                kind="references",
                weight="low",
                title="“On request” goes without saying",
                advice="An employer who wants references will ask for them.",
                marks=subject.mark(spot.text),
                fixes=[removal("Take out the line", [spot])],
            )
            return

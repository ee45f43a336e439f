"""What a JSON Resume document says that its owner can do. Only done and listed skills count."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from stepwell.skills._chips import separate_chips
from stepwell.skills._spans import STANCE_IN, Span, spans_of
from stepwell.skills._support import TRADE_WORD, Support
from stepwell.skills.catalogue import IDEAS, catalogue
from stepwell.skills.lists import distinct, unknown_terms
from stepwell.skills.mentions import Sighting, sightings
from stepwell.text._sentences import masked, quote_around, split_sentences
from stepwell.text._stance import Stance, stance_of

_NO_LEVEL = re.compile(
    r"\(?(?:none|nil|no(?: experience| knowledge)?|not yet|never used|0)\)?", re.I
)
_NOT_A_TONGUE = re.compile(r"nationalit|citizen|religio|name|address|hobb|interest|place", re.I)
_PUT_TO_USE = re.compile(r"\b(?:in|on|using|with|through|via|taught|used|learnt|learned) $", re.I)
_LEADS_TO_A_NAME = re.compile(r"\b(?:at|from|by|joined|team|project) $", re.I)
_AN_EXAM = re.compile(r"\b(?:exam\w*|entrance|percentile|rank|cleared|qualified)\b", re.I)
_NAME_GOES_ON = re.compile(r" (?!I\b)[A-Z][a-z]|,? ?['’]?(?:20|2[kK])?\d\d\b(?![%+])")


@dataclass(frozen=True)
class Claim:
    skill: str
    quote: str
    used: bool
    ended: datetime | None = None

    @property
    def rank(self) -> tuple[bool, datetime]:
        return self.used, self.ended or datetime.max.replace(tzinfo=UTC)


@dataclass
class Claims:
    by_skill: dict[str, Claim] = field(default_factory=dict)
    denied: set[str] = field(default_factory=set)
    unknown: list[str] = field(default_factory=list)
    # The words that may or may not claim each skill. They are a question for the student.
    doubtful: dict[str, str] = field(default_factory=dict)

    @property
    def claims(self) -> list[Claim]:
        return list(self.by_skill.values())

    @property
    def unrecognised(self) -> list[str]:
        return distinct(self.unknown)

    def add(self, claim: Claim) -> None:
        held = self.by_skill.get(claim.skill)
        if held is None or claim.rank > held.rank:
            self.by_skill[claim.skill] = claim

    def read_prose(
        self, text: str, *, used: bool, ended: datetime | None = None, own_title: bool = False
    ) -> None:
        self.read(Span("work" if used else "summary", text, (), ended, own_title))

    def read_list(
        self, label: str, terms: list[str], *, used: bool, ended: datetime | None = None
    ) -> None:
        self.read(Span("projects" if used else "skills", label, tuple(terms), ended))

    def read(self, span: Span) -> None:
        if span.terms:
            self._read_terms(span)
            return
        for sentence in split_sentences(" ".join(span.text.split())):
            seen = sightings(sentence, job_titles=span.is_own_title or span.is_name)
            mask = masked(sentence, [(x.spot.start, x.spot.end) for x in seen if x.support])
            for each in seen:
                spot = each.spot
                if stance := self._stance_in_prose(each, mask, span):
                    quote = quote_around(sentence, spot.start, spot.end)
                    self._take(spot.skill.name, stance, quote, span)

    def _stance_in_prose(self, seen: Sighting, mask: str, span: Span) -> Stance | None:
        spot = seen.spot
        if seen.is_proper_name:
            # A Robotics Club may well have taught robotics. Spark, the fest, taught no Spark.
            return "name" if spot.is_ambiguous or spot.skill.kind == "spoken" else "unsure"
        stance = stance_of(mask, spot.start, spot.end, STANCE_IN[span.section])
        if seen.support is Support.NEIGHBOURS or (
            seen.support and stance not in ("done", "listed")
        ):
            return stance
        if seen.support is Support.CAPITALS:
            is_borne_out = spot.skill.name in self.by_skill or _is_likelier_a_skill(seen, span)
            return stance if is_borne_out else "unsure"
        could_be = spot.is_cased_as_name and spot.skill.kind not in IDEAS and len(spot.written) > 3
        return "unsure" if could_be and span.section == "courses" else None

    def _read_terms(self, span: Span) -> None:
        """In a list of skills, even "go" and "excel" are skills."""
        label, terms = span.text, [separate_chips(term, expected=True) for term in span.terms]
        lead = f"{label}: " if label else ""
        line, at = lead + ", ".join(terms), len(lead)
        of_list = STANCE_IN[span.section]
        if span.section == "skills":
            is_empty = _NO_LEVEL.fullmatch(label.rpartition(" (")[2]) and label.endswith(")")
            of_list = "denied" if is_empty else stance_of(f"{lead}§", at, at + 1, of_list)
        for term, following in zip(terms, [*terms[1:], ""], strict=True):
            found = _skills_in_term(term)
            mask = masked(term, [(start, end) for _, start, end in found])
            has_none = _NO_LEVEL.fullmatch(following) or _NO_LEVEL.fullmatch(mask.lstrip("§ "))
            for skill, start, end in found:
                stance = "denied" if has_none else stance_of(mask, start, end, of_list)
                self._take(skill, stance, quote_around(line, at, at + len(term)), span)
            if of_list in ("done", "listed") and span.section != "personal":
                self.unknown += unknown_terms(term, mask, longest=4, between_skills=False)
            at += len(term) + 2
        # "Python: Flask, pandas" claims Python, but the heading "Databases" claims nothing new.
        if span.section == "skills" and (named := catalogue().find(label.partition(" (")[0])):
            stance = "denied" if _NO_LEVEL.fullmatch(terms[0]) else of_list
            self._take(named.name, stance, quote_around(line), span)

    def _take(self, skill: str, stance: Stance, quote: str, span: Span) -> None:
        if span.section == "personal":
            # Personal details show nothing but the languages that the student speaks.
            label = re.split(r"[:|]", quote)[0][:40]
            if catalogue()[skill].kind != "spoken" or _NOT_A_TONGUE.search(label):
                return
        if stance in ("done", "listed"):
            self.add(Claim(skill, quote, stance == "done", span.ended))
        elif stance in ("learning", "unsure"):
            self.doubtful.setdefault(skill, quote)
        elif stance == "denied":
            self.denied.add(skill)


def read_claims(resume: Mapping[str, Any]) -> Claims:
    found = Claims()
    for span in spans_of(resume):
        found.read(span)
    found.doubtful = {
        skill: quote
        for skill, quote in found.doubtful.items()
        if skill not in found.by_skill and skill not in found.denied
    }
    return found


def _is_likelier_a_skill(seen: Sighting, span: Span) -> bool:
    """For a plain word with a capital. Fests, teams and prizes have capitals too."""
    spot = seen.spot
    is_of_work = span.section in ("work", "projects", "summary", "courses", "skills")
    features = [
        2 * (is_of_work and not span.is_name),
        2 * bool(_PUT_TO_USE.search(spot.before)),
        2 * (spot.spelling.text.isupper() and len(spot.written) > 1),
        2 * bool(TRADE_WORD.search(" ".join(spot.after.split(" ")[:4]))) * is_of_work,
        -1 * bool(_NAME_GOES_ON.match(spot.after) and span.section != "courses"),
        -2 * bool(_AN_EXAM.search(spot.text) and not is_of_work and spot.written.isupper()),
        -2 * bool(_LEADS_TO_A_NAME.search(spot.before)),
    ]
    return sum(features) >= 2


def _skills_in_term(term: str) -> list[tuple[str, int, int]]:
    if skill := catalogue().find(term):
        return [(skill.name, 0, len(term))]
    seen = sightings(term, job_titles=True)
    # "Node Express MongoDB" and "Dart Flutter" are lists without their commas.
    rest = masked(term, [(x.spot.start, x.spot.end) for x in seen])
    is_all_skills = not re.search(r"\w", rest)
    found = [
        (x.spot.skill.name, x.spot.start, x.spot.end)
        for x in seen
        if (x.support or is_all_skills) and not x.is_proper_name
    ]
    for part in re.finditer(r"[^,/()§]+", masked(term, [(a, b) for _, a, b in found])):
        if skill := catalogue().find(part[0]):
            found.append((skill.name, *part.span()))
    return sorted(found, key=lambda span: span[1])

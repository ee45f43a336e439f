"""Which parts of an introduction are there, and the words that show it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, Field

from stepwell.skills.catalogue import catalogue
from stepwell.skills.mentions import find_mentions
from stepwell.text._negation import affirmed_part
from stepwell.text._sentences import sentence_spans

Topic = Literal["studies", "skills", "project", "experience", "strength", "goal"]

LABELS: dict[Topic, str] = {
    "studies": "Your studies",
    "skills": "Your skills",
    "project": "A project",
    "experience": "Experience",
    "strength": "A strength with proof",
    "goal": "A goal",
}
_ADVICE: dict[Topic, str] = {
    "studies": "Say what you study, and where.",
    "skills": "Name two or three skills that you have used and that the role needs.",
    "project": "Say one thing that you built, and whom it helped.",
    "experience": "Mention an internship, a job, volunteering or a role in a club.",
    "strength": "Name one strength, then a time when you showed it.",
    "goal": "End with the role that you want next.",
}
_NO_PROOF = "You named a strength. Follow it with a time when you showed it: “For example, I…”"


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b", re.IGNORECASE)


PAST_VERB = (
    r"(?:[a-z]{2,}[a-df-z]ed|led|built|rebuilt|made|wrote|written|rewrote|ran|won|taught|cut|drew"
    r"|found|set|took|gave|grew|kept|spent|learnt|got|did|sold|held|brought|spoke|put)"
)
_I = r"(?:I|we)(?:'ve|'m| have| had| am| are)?(?: (?:also|once|even|then|just|been|\w+ly)){0,2}"
_SPEAKER = _any("I", "my", "myself", "me", "we", "our")
# What follows one of these in a clause is only wished for.
_WISH = _any(
    r"(?:want|wish|hope|hoping|plan|planning|aim|aiming|aspire|eager|keen|excited|going) to",
    r"(?:would|'d) (?:like|love)|I will|I'll|looking (?:for|forward|to)|seeking|applying",
    r"interested in|my (?:[\w-]+ ){0,2}(?:goal|aim|dream|ambition|objective)s?",
    r"I (?:want|need)|see myself|ideally|in (?:the )?future|some ?day|long[ -]term",
)
_CAREER = _any(
    r"intern\w*|roles?|jobs?|careers?|positions?|work\w*|join\w*|become|grow|contribute|learn",
    r"opportunit\w+|engineer\w*|developer|analyst|scientist|designer|manager|research\w*|build",
    r"company|team|start-?up|speciali[sz]e|master'?s|phd|goals?|ambition|objective|see myself",
)
_STUDIES = _any(
    r"(?:first|second|third|fourth|final|\d(?:st|nd|rd|th))[ -](?:year|semester)",
    r"(?:I'm|I am|as) an? (?:[\w.-]+ ){0,5}(?:student|undergrad\w*|graduate|sophomore|freshman)",
    rf"{_I} (?:study|studying|studied|majoring|graduated)|studying (?:\w+ ){{0,4}}(?:at|in)",
    r"[BM]\.? ?(?:Tech|Sc|Com)|[BM]\.E|BCA|MCA|MBA|BBA|PhD|bachelor'?s?|master'?s|diploma",
    r"my (?:degree|course is|engineering|major)|pursuing|majoring|(?:junior|senior) at",
    r"(?:doing|reading) (?:\w+ ){0,3}(?:science|engineering|electronics|technology) (?:at|in|from)",
)
_PROJECT = _any(
    rf"{_I} (?:built|rebuilt|building|developed|developing|created|designed|implemented|coded"
    r"|trained|launched|deployed|programmed)(?! (?:\w+ ){0,3}(?:interest|passion|habit|skills?))"
    r"(?: \S+){2}",
    rf"{_I} (?:made|wrote|put together|set up|shipped|(?:worked|working) on) (?:\S+ ){{1,5}}"
    r"(?:app|application|website|site|tool|game|bot|system|dashboard|model|robot|library|script)s?",
    rf"{_I} (?:{PAST_VERB}|working|done) (?:\S+ ){{1,6}}projects?,? \w+(?: \w+)",
    r"my (?:[\w-]+ ){0,3}projects?,? (?:is|was|called|named)(?:,? \S+){2}",
    r"an? (?:[\w-]+ ){1,3}(?:I|we) (?:built|wrote|developed|designed)",
    r"my (?:[\w-]+ ){0,3}project,(?: \S+){4}",
)
_EXPERIENCE = _any(
    rf"{_I} (?:interned|interning|volunteer\w*|freelanc\w+|tutor\w*)",
    r"(?:my|an|a|two|three) (?:[\w-]+ ){0,3}(?:internships?|apprenticeship)",
    r"(?:as|was|am|I'm) (?:[\w-]+ ){0,5}(?:intern|trainee|volunteer|freelancer|teaching assistant"
    r"|research assistant|secretary|president|captain|coordinator|treasurer)",
    rf"{_I} (?:work|worked|working|served) (?:part-time|at|as|for)",
    rf"{_I} (?:led|lead|organi[sz]ed?|ran|run|head|headed|coordinated?) (?:\S+ ){{1,5}}"
    r"(?:club|team|society|fest|chapter|event|workshop|hackathon)s?",
    rf"{_I} spent (?:\w+ ){{1,2}}(?:summer|months?|weeks) (?:at|with|working)",
    rf"{_I} (?:worked|working) (?:with|in) an? (?:\w+ ){{0,2}}(?:start-?up|company|firm|lab|NGO)",
    r"(?:member|head|lead) of (?:\S+ ){1,4}(?:club|society|chapter|committee|cell|council)",
    r"(?:months?|years?) of (?:\w+ )?experience|my (?:role|job) (?:at|was|is)",
)
_STRENGTH = _any(
    r"my (?:\w+ ){0,2}(?:strengths?|strong (?:points?|suit))|(?:good|great|strong|best) at",
    r"(?:I'm|I am|myself|me) (?:[\w-]+,? ){0,3}(?:learner|hard-? ?work\w+|team player|persistent"
    r"|problem[- ]solver|patient|curious|reliable|organi[sz]ed|disciplined|adaptable|creative"
    r"|determined|dedicated|leader|detail-oriented|self-motivated|calm|thorough)",
    r"I (?:learn|adapt) (?:fast|quickly)",
)
_DEED = _any(rf"{_I} (?!studied|graduated|wanted|liked|loved|interested){PAST_VERB}(?: \S+){{2}}")
_EXAMPLE = _any("for (?:example|instance)|when|once|last|during|that is how|that's how")
_HESITATION = re.compile(r",? \b(?:u+[mh]+|erm?|like(?=,)|you know(?=,))\b,?", re.IGNORECASE)
_BREAK = re.compile(
    r"(?<=;)\s+|\n\s*|,? (?=(?:but|however|although)\b|(?:and|so) (?:I|my)\b)", re.IGNORECASE
)
# A browser's transcript has no full stops, so a long run is cut where the speaker starts afresh.
_FRESH_START = re.compile(r"(?<!\bwhen)(?<!\bthat)(?<!\band) (?=I\b|my \w+ is\b)", re.IGNORECASE)
_RUN_ON_CHARS = 220
# Left unfilled from the outline, as in "I'm studying [your course]".
_BLANK = re.compile(r"\[[^\[\]]+\]")
_NAMED_TOOLS = ("language", "framework", "tool", "platform", "database")


class IntroductionItem(BaseModel):
    topic: Topic
    label: str
    quote: str | None = Field(description="The words that earned it. Null if it is missing.")
    advice: str | None


@dataclass(frozen=True)
class _Clause:
    start: int
    end: int
    affirmed: str
    claimed: str
    """What is left once wishes are gone too."""


def check_introduction(text: str) -> list[IntroductionItem]:
    clauses = list(_clauses(text))
    own = [clause for clause in clauses if _SPEAKER.search(clause.affirmed)]
    found: dict[Topic, Sequence[_Clause]] = {
        "studies": [c for c in clauses if _STUDIES.search(c.claimed)][:1],
        "skills": sorted(filter(_skill_count, own), key=_skill_count, reverse=True)[:1],
        "project": [c for c in own if _PROJECT.search(c.claimed)][:1],
        "experience": [c for c in own if _EXPERIENCE.search(c.claimed)][:1],
        "strength": _proved_strength(clauses),
        "goal": [c for c in own if _is_goal(c)][-1:],
    }
    advice = dict(_ADVICE)
    if any(_STRENGTH.search(clause.claimed) for clause in own):
        advice["strength"] = _NO_PROOF
    return [
        IntroductionItem(
            topic=topic,
            label=LABELS[topic],
            quote=text[span[0].start : span[-1].end].strip() if span else None,
            advice=None if span else advice[topic],
        )
        for topic, span in found.items()
    ]


def _spans(text: str, breaks: re.Pattern[str], start: int, end: int) -> Iterator[tuple[int, int]]:
    for gap in breaks.finditer(text, start, end):
        yield start, gap.start()
        start = gap.end()
    yield start, end


def _clauses(text: str) -> Iterator[_Clause]:
    for whole in (span for each in sentence_spans(text) for span in _spans(text, _BREAK, *each)):
        runs_on = whole[1] - whole[0] > _RUN_ON_CHARS
        for start, end in _spans(text, _FRESH_START, *whole) if runs_on else [whole]:
            words = _HESITATION.sub("", " ".join(text[start:end].replace("’", "'").split()))
            if words and not _BLANK.search(words):
                affirmed = affirmed_part(words)
                yield _Clause(start, end, affirmed, _WISH.split(affirmed, maxsplit=1)[0])


def _skill_count(clause: _Clause) -> int:
    """The subject of a degree, or the field in a job's title, is not a skill that was named."""
    only_tools = _STUDIES.search(clause.claimed) or _EXPERIENCE.search(clause.claimed)
    named = {catalogue().find(mention.skill) for mention in find_mentions(clause.claimed)}
    kinds = [skill.kind for skill in named if skill]
    if only_tools:
        return sum(kind in _NAMED_TOOLS for kind in kinds)
    return sum(kind not in ("soft", "spoken", "industry") for kind in kinds)


def _proved_strength(clauses: Sequence[_Clause]) -> Sequence[_Clause]:
    """The proof is a deed in the same breath, or one soon after that is offered as an example."""
    for at, clause in enumerate(clauses):
        if not (_STRENGTH.search(clause.claimed) and _SPEAKER.search(clause.claimed)):
            continue
        is_example = False
        for last in range(at, min(at + 3, len(clauses))):
            words = clauses[last].claimed
            is_example = is_example or bool(_EXAMPLE.search(words))
            is_close = last == at or is_example or (last == at + 1 and re.search(r"\d", words))
            if is_close and _DEED.search(words):
                return clauses[at : last + 1]
    return []


def _is_goal(clause: _Clause) -> bool:
    wish = clause.affirmed[len(clause.claimed) :]
    is_small_talk = re.search(r"\b(?:introduce|thank|tell you|talk about)\b", wish, re.IGNORECASE)
    return len(wish.split()) > 3 and bool(_CAREER.search(wish)) and not is_small_talk

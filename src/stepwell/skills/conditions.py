"""What a posting says about who may apply."""

import re
from collections.abc import Callable, Iterable

from stepwell.skills import emphasis
from stepwell.skills.catalogue import IDEAS, catalogue
from stepwell.skills.degrees import ANY_DEGREE, levels_in
from stepwell.skills.mentions import find_mentions
from stepwell.skills.outline import Statement
from stepwell.skills.requirement import Condition, Importance, Topic
from stepwell.text.sentences import masked, quote_around

_STUDY = re.compile(
    rf"\b(?:{ANY_DEGREE}|degrees?(?! of)|pursuing(?! an? (?:career|full))|studying|major(?:ing)? in"
    r"|majors?(?= ?[,.)]|$)|enrolled|students? (?:in|of|from)|studies|graduate in|diploma|in school"
    r"|any graduates?"
    r"|background(?= in .{,120}\b(?:field|discipline)))(?!\w)",
    re.I,
)
_SUBJECTS_END = re.compile(
    r";|\b(?:with (?!a (?:focus|major|special|background))|and (?:have|has"
    r"|experience|strong)|who|experience"
    r"|proficien\w+|knowledge|familiar\w*|coursework)",
    re.I,
)
_SUBJECT_FIRST = re.compile(r" (?:students?|majors?|degree(?! of)|graduates?|undergrad\w*)\b", re.I)
_OTHER_SUBJECT = re.compile(
    rf"\b(?:degree|{ANY_DEGREE})(?: or higher)? in (?!(?:an?|any|the|your|progress)\b)"
    r"([a-z]+(?: (?!or\b|and\b|with\b|from\b|is\b)[a-z]+)?)",
    re.I,
)
_OF_THE_READER = re.compile(
    r"\b(?:you|candidates?|applicants?|must|pursuing|enrolled|eligib\w+"
    r"|looking for|seeking|open to)\b",
    re.I,
)
_FLEXIBLE = re.compile(
    r"\b(?:related|similar|equivalent|relevant|other|comparable|etc|any)\b", re.I
)
_NO_DEGREE = re.compile(
    r"\b(?:no|not|n['’]t|regardless)\b[^.]{0,30}\bdegree|degree[^.]{0,12} not\b", re.I
)
_GRADUATING = re.compile(
    r"\b(?:(?<!new )(?<!recent )graduat(?:e|es|ing|ion)|class of|batch(?:es)?"
    r"|pass(?:ing|ed)?[ -]?outs?|(?<=\d )grads?|year of passing|yop)\b",
    re.I,
)
_FIELD = re.compile(
    r"(?:eligib\w+|qualification|education|degree|batch|cgpa|academic|passing)"
    r"(?: \w+){0,2} ?[:|–-]",
    re.I,
)
_YEAR = re.compile(r"\b20[1-4]\d\b")
_COHORT = re.compile(
    r"(?<!\d[/&-])(?<!\d [/&-] )(?<!\d or )\b(20[1-4]\d) (?:graduates|grads|batch)\b"
    r"|\b(?:class|batch) of (20[1-4]\d)\b(?! ?(?:[/&,-]|or|and) ?\d)",
    re.I,
)
_GPA = r"\b(?:c?gpa|cpi|aggregate|grade point average)\b"
_MARK = (
    r"(?<![\d.])(\d{1,2}(?:\.\d{1,2})?)(?!\d|th)\+?(?: ?(%)|(?: ?/ ?| out of | on an? )(\d{1,3}))?"
)
_MARKS = [
    re.compile(pattern, re.I)
    for pattern in (
        rf"{_MARK}(?:\.0)?(?: or \w+)?(?: \w+)? {_GPA}",
        rf"{_GPA}[^\d.]{{0,30}}{_MARK}",
        rf"{_MARK}(?: or \w+| and above)? (?:marks|throughout|in (?:10th|class|graduation))",
        rf"\b(?:with|min\.?|minimum(?: of)?) {_MARK}(?<=%)(?= (?:and|or|&) above|\W*$)",
    )
]
_PLACE_LABEL = re.compile(
    r"(?:\W*(?:(?:job|work|office) )?locations?(?:\W*:-?| [-–])|📍(?: location:)?) ?(.+)", re.I
)
# A job board's byline, and a place that is a sentence or a clause of its own.
_BARE_PLACE = re.compile(
    r"· ([^·()]{3,60} \((?:hybrid|on-?site|remote)\))|^(remote|wfh)\W*$"
    r"|(?:^|, )([^\W\d]+)[ -]based(?: only)?\W*$",
    re.I,
)
_PLACE = re.compile(
    r"\b(?:(?:based|located|on-?site|in[ -]person|in[ -]office|hybrid|reside"
    r"|living) (?:in|at|out of)"
    r"|relocate to|work (?:from|out of|in|at)(?= our)) (?:our |the )?"
    r"(?!(?:multiple|within|an?|one|any|person|part|\w+ing)\b)"
    r"(?P<place>[^\W\d][^.;:()!]{1,60}?)(?= (?:office|hq|headquarters|at least|from|for"
    r"|with|and|to|\d)|[.;:()!]|$)",
    re.I,
)
_REMOTE = re.compile(
    r"\b(?:(?:fully|100%|is) remote|remote(?:-first)? (?:role|position"
    r"|internship)|work from home)\b",
    re.I,
)
_OF_THE_JOB = re.compile(
    r"\b(?:role|position|internship|interns?|job|you|must|able|ability|willing)\b", re.I
)
_PERMIT = re.compile(
    r"\b(?:authori[sz]ed to work|work authori[sz]ation|right to work|eligib\w+ to work|work permit"
    r"|visas?\b[^.]{0,30}\b(?:sponsor|support)\w*|sponsor\w*\b[^.]{0,30}\bvisas?|security clearance"
    r"|(?:provide|offer|require|need)\w* sponsorship|must be an? [\w. ]{0,20}citizen|itar"
    r"|citizenship (?:is )?required|u\.?s\.? (?:citizens?|persons?))\b",
    re.I,
)
_REFUSAL = re.compile(r"\b(?:no|not|unable|cannot|without)\b|n['’]t\b", re.I)
_SPEAKING = re.compile(
    r"fluen|speak|spoken|native|proficien|written|language|level|command|communicat|\b[bc][12]\b",
    re.I,
)


def subjects_span(sentence: str) -> range:
    """Where a sentence lists the subjects of a degree. Those are not skills to learn."""
    study = _STUDY.search(sentence)
    if study is None:
        first = _SUBJECT_FIRST.search(sentence)
        return range(max(0, first.start() - 60), first.start()) if first else range(0)
    stop = _SUBJECTS_END.search(sentence, study.end())
    start = (
        study.start() - 60 if _SUBJECT_FIRST.match(sentence, study.start() - 1) else study.start()
    )
    return range(max(0, start), stop.start() if stop else len(sentence))


def read_conditions(statements: Iterable[Statement], title: str | None = None) -> list[Condition]:
    """One condition for each topic that is stated: the first, a firm one before a wish."""
    found: dict[Topic, Condition] = {}
    for statement in statements:
        for read in _READERS:
            if condition := read(statement):
                held = found.setdefault(condition.topic, condition)
                if (held.importance, condition.importance) == ("preferred", "required"):
                    found[condition.topic] = condition
    # "Intern, 2027 Graduates" may never say so again.
    if cohort := _COHORT.search(title or ""):
        year = int(cohort[1] or cohort[2])
        stated = Condition(
            topic="graduation_year", quote=cohort.string, earliest_year=year, latest_year=year
        )
        found.setdefault("graduation_year", stated)
    return list(found.values())


def is_eligibility_field(statement: Statement) -> bool:
    """A line such as "Batch: 2026" stands by itself, whatever came before it."""
    return not statement.bulleted and bool(_FIELD.match(statement.text))


def _about_applicants(statement: Statement) -> bool:
    if statement.part in ("required", "preferred"):
        return True
    return statement.part == "unmarked" and bool(
        _OF_THE_READER.search(statement.text) or len(statement.text) < 100
    )


def _stated(
    topic: Topic, statement: Statement, start: int, end: int, **values: object
) -> Condition:
    mask = masked(statement.text, [(m.start, m.end) for m in find_mentions(statement.text)])
    under_wishes = statement.part == "preferred" and not is_eligibility_field(statement)
    wished = under_wishes or emphasis.is_only_wished(mask, start, end)
    importance: Importance = "preferred" if wished else "required"
    quote = quote_around(statement.text, start, end)
    return Condition.model_validate(
        {"topic": topic, "quote": quote, "importance": importance, **values}
    )


def _degree(statement: Statement) -> Condition | None:
    text = statement.text
    if not _about_applicants(statement) or not (span := subjects_span(text)):
        return None
    subjects = [
        mention.skill
        for mention in find_mentions(text, job_titles=True)
        if mention.start in span and catalogue()[mention.skill].kind in IDEAS - {"soft"}
    ]
    if not subjects and (other := _OTHER_SUBJECT.search(text, span.start, span.stop)):
        subjects = [other[1].capitalize()]
    levels = levels_in(text)
    if _NO_DEGREE.search(text) or not (
        levels or subjects or re.search("(?i)degree|any graduate", text)
    ):
        return None
    return _stated(
        "degree",
        statement,
        span.start,
        span.start,
        levels=levels,
        subjects=list(dict.fromkeys(subjects)),
        flexible=bool(_FLEXIBLE.search(text)),
    )


def _graduation_year(statement: Statement) -> Condition | None:
    text = statement.text.casefold()
    word = _GRADUATING.search(text) if statement.part != "blurb" else None
    if word is None:
        return None
    near = text[word.start() : word.end() + 90]
    if not _YEAR.search(near):
        near = text[max(0, word.start() - 22) : word.end()]
    years = [int(year) for year in _YEAR.findall(near)]
    if not years:
        return None
    earliest: int | None = min(years)
    latest: int | None = max(years)
    if len(years) == 1:
        if re.search(r"or (?:later|after|beyond)|onwards?|no earlier|\bafter\b", near):
            earliest, latest = years[0] + bool(re.search(r"(?<!or )after 20", near)), None
        elif re.search(r"\b(?:by|before|no later)\b|or (?:earlier|sooner)", near):
            earliest = None
    return _stated(
        "graduation_year", statement, *word.span(), earliest_year=earliest, latest_year=latest
    )


def _cgpa(statement: Statement) -> Condition | None:
    mark = next(filter(None, (pattern.search(statement.text) for pattern in _MARKS)), None)
    if mark is None or not _about_applicants(statement):
        return None
    minimum = float(mark[1])
    scale = 100 if mark[2] else float(mark[3] or usual_scale(minimum))
    return _stated("cgpa", statement, *mark.span(), minimum=minimum, scale=scale)


def usual_scale(mark: float) -> float:
    return 4 if mark <= 4 else 10 if mark <= 10 else 100


def _location(statement: Statement) -> Condition | None:
    text = statement.text
    if label := _PLACE_LABEL.match(text):
        where = label[1]
    elif statement.part == "unmarked" and (bare := _BARE_PLACE.search(text)):
        where = next(filter(None, bare.groups()))
    elif statement.part == "blurb" or not _OF_THE_JOB.search(text):
        return None
    elif found := _PLACE.search(text):
        where = found["place"]
    elif found := _REMOTE.search(text):
        where = "remote"
    else:
        return None
    names = (name.strip(" .-") for name in re.split(r"[,/|;()]| or | and | - ", where, flags=re.I))
    manner = re.compile(r"remote|hybrid|on-?site|office|work from home|wfh|authori|\d|^$", re.I)
    return Condition(
        topic="location",
        quote=quote_around(text),
        places=[name for name in names if not manner.search(name)],
        remote=bool(re.search(r"remote|work from home|\bwfh\b", text, re.I)),
    )


def _work_permit(statement: Statement) -> Condition | None:
    text = statement.text
    found = _PERMIT.search(text)
    if found is None or re.search(r"regardless|without regard|discriminat", text, re.I):
        return None
    sponsors = not _REFUSAL.search(text) if re.search("sponsor|support", text, re.I) else None
    return Condition(
        topic="work_permit", quote=quote_around(text, *found.span()), sponsors=sponsors
    )


def _language(statement: Statement) -> Condition | None:
    text = statement.text
    if not _about_applicants(statement) or not (
        _SPEAKING.search(text) or statement.part != "unmarked"
    ):
        return None
    spoken = [m for m in find_mentions(text) if catalogue()[m.skill].kind == "spoken"]
    if not spoken:
        return None
    mask = masked(text, [(m.start, m.end) for m in spoken])
    firm = [m for m in spoken if not emphasis.is_only_wished(mask, m.start, m.end)] or spoken
    return _stated(
        "language",
        statement,
        firm[0].start,
        firm[0].end,
        languages=list(dict.fromkeys(m.skill for m in firm)),
        flexible=bool(re.search(r"\bor\b", text[firm[0].end : firm[-1].start], re.I)),
    )


_READERS: list[Callable[[Statement], Condition | None]] = [
    _degree, _graduation_year, _cgpa, _location, _work_permit, _language,
]  # fmt: skip

"""What a posting says about who may apply."""

import re
from collections.abc import Callable, Iterable, Iterator

from stepwell.skills import emphasis
from stepwell.skills._cutoffs import backlogs_in, cutoffs_in
from stepwell.skills._enrolment import enrolment_asked
from stepwell.skills._experience import experience_asked
from stepwell.skills._page import CITIES
from stepwell.skills._studies import one_degree, studies_asked, subjects_span
from stepwell.skills.mentions import find_mentions
from stepwell.skills.outline import Statement
from stepwell.skills.requirement import Condition, Importance, Topic
from stepwell.text._negation import has_negation, is_denied
from stepwell.text._sentences import masked, quote_around

_OF_THE_READER = re.compile(
    r"\b(?:you|candidates?|applicants?|must|pursuing|enrolled|eligib\w+"
    r"|looking for|seeking|open to)\b",
    re.I,
)
_GRADUATING = re.compile(
    r"\b(?:(?<!new )(?<!recent )graduat(?:e|es|ing|ion)|class of|batch(?:es)?"
    r"|pass(?:ing|ed)?[ -]?outs?|(?<=\d )grads?|year of passing|yop)\b",
    re.I,
)
_FIELD = re.compile(
    r"(?:eligib\w+|qualification|education|degree|batch|cgpa|academic|passing|criteria"
    r"|branch(?:es)?"
    r"|streams?|backlogs?|[up]g|course)"
    r"(?: \w+){0,2} ?[:|–-]",
    re.I,
)
_TO_BE_ELIGIBLE = re.compile(r"\bto be eligible for (?:this|the) (?:position|role|intern)", re.I)
_YEAR = re.compile(r"\b20[1-4]\d\b")
_SPAN = re.compile(r"\b20([1-4]\d) ?[-–] ?(?:20)?([1-4]\d)\b(?![-/]\d)")
# A shorter span is a range of batches.
_YEARS_OF_A_DEGREE = (4, 5)
_LATE_MONTHS = {"aug": 8, "sep": 9, "oct": 10, "nov": 11, "dec": 12}
_COHORT = re.compile(
    r"(?<!\d[/&-])(?<!\d [/&-] )(?<!\d or )\b(20[1-4]\d) (?:graduates|grads|batch)\b"
    r"|\b(?:class|batch) of (20[1-4]\d)\b(?! ?(?:[/&,-]|or|and) ?\d)",
    re.I,
)
_PLACE_LABEL = re.compile(
    r"(?:\W*(?:(?:job|work|office) )?locations?(?:\W*:-?| [-–])|📍(?: location:)?) ?(.+)", re.I
)
_MODE_LABEL = re.compile(
    r"\W*(?:(?:work(?:ing)?|internship) )?mode(?: of \w+)? ?[:|–-] ?(.+)", re.I
)
_AROUND_A_PLACE = re.compile(
    r"^(?:(?:anywhere |only )?(?:within|across|in)) (?:the )?| only$", re.I
)
# A job board's byline, and a place that is a sentence or a clause of its own.
_BARE_PLACE = re.compile(
    r"· ([^·()]{3,60} \((?:hybrid|on-?site|remote)\))|^(remote|wfh)\W*$"
    r"|(?:^|, )([^\W\d]+)[ -]based(?: only)?\W*$",
    re.I,
)
_PLACE = re.compile(
    r"\b(?:(?:based|located|on-?site|in[ -]person|in[ -]office|hybrid|reside"
    r"|living|residing) (?:in|at|out of)|on-?site(?= downtown)"
    r"|relocate to|work (?:from|out of|in|at)(?= our)) (?:our |the )?"
    r"(?!(?:multiple|within|an?|one|any|person|part|\w+ing)\b)"
    r"(?P<place>[^\W\d][^.;:()!]{1,60}?)(?= (?:office|hq|headquarters|at least|from|for"
    r"|with|and|to|some|only|\d)|[.;:()!]|$)",
    re.I,
)
_REMOTE = re.compile(
    r"\b(?:(?:fully|100%|is) remote|remote(?:-first)? (?:role|position"
    r"|internship)|work from home)\b",
    re.I,
)
_REMOTE_WITHIN = re.compile(
    r"\bremote(?:ly)?(?: (?:role|position|internship))?,? (?:(?:from )?anywhere )?"
    r"(?:in|within|across|from) (?:the )?(?!(?:anywhere|world|home|an?|any|our|your|nature)\b)"
    r"(?P<place>[^\W\d][^;:()!]{1,40}?)(?=,? (?:for|with|only|and|but|depending)\b|[;:()!]|\.?$)",
    re.I,
)
_IS_REMOTE = re.compile(r"remote|work from home|\bwfh\b", re.I)
_BINDING = re.compile(r"\b(?:must|should|needs? to|required|only|remote(?:ly)?)\b", re.I)
_OF_THE_JOB = re.compile(
    r"\b(?:role|position|internship|interns?|job|you|must|able|ability|willing|open to)\b", re.I
)
_PERMIT = re.compile(
    r"\b(?:authori[sz]ed to work|work authori[sz]ation|right to work|eligib\w+ to work|work permit"
    r"|visas?\b[^.]{0,30}\b(?:sponsor|support)\w*|sponsor\w*\b[^.]{0,30}\bvisas?|security clearance"
    r"|(?:provide|offer|require|need)\w* sponsorship|must be an? [\w. ]{0,20}citizen|itar"
    r"|citizenship (?:is )?required|u\.?s\.? (?:citizens?|persons?))\b",
    re.I,
)
_TERMS = re.compile(
    r"\b(?:available|availability|duration|stipend|salary|months|weeks|shifts?|bond|relocat\w+"
    r"|deadline"
    r"|notice period|(?:start|last) date|(?:job|employment) type|apply|regist\w+|role ?:|contract)",
    re.I,
)
_SPEAKING = re.compile(
    r"fluen|speak|spoken|native|proficien|written|language|level|command|communicat|\b[bc][12]\b",
    re.I,
)


def read_conditions(statements: Iterable[Statement], title: str | None = None) -> list[Condition]:
    """One condition for each topic that is stated: the first, a firm one before a wish."""
    found: dict[Topic, Condition] = {}
    for statement in statements:
        stated = [*(read(statement) for read in _READERS), *_cutoffs(statement)]
        for condition in filter(None, stated):
            held = found.setdefault(condition.topic, condition)
            if (held.importance, condition.importance) == ("preferred", "required"):
                found[condition.topic] = condition
            elif condition.topic == "degree" and held.importance == condition.importance:
                found["degree"] = one_degree(held, condition)
            elif held.remote and not held.places and _is_where_to_live(condition):
                found["location"] = condition.model_copy(update={"remote": True})
    # "Intern, 2027 Graduates" may never say so again.
    if cohort := _COHORT.search(title or ""):
        year = int(cohort[1] or cohort[2])
        by_title = Condition(
            topic="graduation_year", quote=cohort.string, earliest_year=year, latest_year=year
        )
        found.setdefault("graduation_year", by_title)
    return list(found.values())


def _is_where_to_live(condition: Condition) -> bool:
    """ "You must be based in Canada" narrows a remote role. "We are based in Pune" does not."""
    return bool(condition.places and _BINDING.search(condition.quote))


def states_a_condition(statement: Statement) -> bool:
    """Whether the sentence is about who may apply, or when and where, and not about skills."""
    text = statement.text
    patterns = (_GRADUATING, _PLACE_LABEL, _PLACE, _PERMIT, _TERMS)
    is_said = bool(subjects_span(text)) or any(pattern.search(text) for pattern in patterns)
    return is_said or is_eligibility_field(statement) or bool(cutoffs_in(text) or backlogs_in(text))


def is_eligibility_field(statement: Statement) -> bool:
    """A line such as "Batch: 2026" stands by itself, whatever came before it."""
    return not statement.bulleted and bool(_FIELD.match(statement.text))


def _about_applicants(statement: Statement) -> bool:
    is_of_them = _OF_THE_READER.search(statement.text) or len(statement.text) < 100
    return statement.is_asking or (statement.part == "unmarked" and bool(is_of_them))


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
    is_of_them = _about_applicants(statement) or is_eligibility_field(statement)
    if not is_of_them or (asked := studies_asked(statement.text)) is None:
        return None
    at = subjects_span(statement.text).start
    return _stated("degree", statement, at, at, **asked)


def years_of_passing(text: str) -> list[int]:
    """A batch is often named by the years in which it starts and ends: 2023-27."""

    def its_end(span: re.Match[str]) -> str:
        return f"20{span[2]}" if int(span[2]) - int(span[1]) in _YEARS_OF_A_DEGREE else span[0]

    return [int(year) for year in _YEAR.findall(_SPAN.sub(its_end, text))]


def _graduation_year(statement: Statement) -> Condition | None:
    text = statement.text.casefold()
    word = _GRADUATING.search(text) if statement.part != "blurb" else None
    if word is None:
        return None
    near = text[word.start() : word.end() + 90]
    if not _YEAR.search(near):
        near = text[max(0, word.start() - 22) : word.end()]
    years = years_of_passing(near)
    if not years:
        return None
    earliest: int | None = min(years)
    latest: int | None = max(years)
    if len(years) == 1:
        if re.search(r"or (?:later|after|beyond)|onwards?|no earlier|\bafter\b", near):
            earliest, latest = years[0] + bool(re.search(r"(?<!or )after 20", near)), None
        elif re.search(r"\b(?:by|before|no later)\b|or (?:earlier|sooner)", near):
            earliest = None
    # Most degrees end by July, so only a later opening month can shut out its own year.
    opens = re.search(rf"\b(?P<month>{'|'.join(_LATE_MONTHS)})[a-z]*\.?,? {earliest}\b", near)
    return _stated(
        "graduation_year",
        statement,
        *word.span(),
        earliest_year=earliest,
        earliest_month=_LATE_MONTHS[opens["month"]] if opens and earliest != latest else None,
        latest_year=latest,
    )


def _enrolment(statement: Statement) -> Condition | None:
    is_a_rule = is_eligibility_field(statement) or _TO_BE_ELIGIBLE.search(statement.text)
    if not (_about_applicants(statement) or is_a_rule):
        return None
    if (asked := enrolment_asked(statement.text)) is None:
        return None
    at, values = asked
    condition = _stated("enrolment", statement, at, at, **values)
    says_when = condition.years_of_study or condition.unsettled
    # "Enrolled in a B.Tech" has its row under the degree.
    return condition if says_when or _degree(statement) is None else None


def _experience(statement: Statement) -> Condition | None:
    asked = experience_asked(statement.text) if _about_applicants(statement) else None
    return _stated("experience", statement, asked[0], asked[0], **asked[1]) if asked else None


def _cutoffs(statement: Statement) -> Iterator[Condition]:
    if not (_about_applicants(statement) or is_eligibility_field(statement)):
        return
    for stage, (mark, *others) in cutoffs_in(statement.text).items():
        other = {"other_minimum": others[0].value, "other_scale": others[0].scale} if others else {}
        yield _stated(
            stage, statement, mark.start, mark.end, minimum=mark.value, scale=mark.scale, **other
        )


def _backlogs(statement: Statement) -> Condition | None:
    allowed = backlogs_in(statement.text) if statement.part not in ("duties", "blurb") else None
    if allowed is None:
        return None
    return _stated(
        "backlogs",
        statement,
        allowed.start,
        allowed.end,
        most_backlogs=allowed.count,
        counts_cleared=allowed.with_history,
    )


def _town_in_a_byline(text: str) -> str:
    """Under the title a board prints the town with no label: "0 Yrs | Unpaid | Pune"."""
    fields = re.split(r" [|·•] ", text) if len(text) < 80 and not _PLACE.search(text) else []
    return next((x for x in fields if x.lower().partition(", ")[0] in CITIES), "")


def _location(statement: Statement) -> Condition | None:
    text = statement.text
    if label := _PLACE_LABEL.match(text):
        where = label[1]
    elif (mode := _MODE_LABEL.match(text)) and _IS_REMOTE.match(mode[1]):
        where = mode[1]
    elif statement.part == "unmarked" and (bare := _BARE_PLACE.search(text)):
        where = next(filter(None, bare.groups()))
    elif statement.part == "unmarked" and (town := _town_in_a_byline(text)):
        where = town
    elif statement.part == "blurb" or not _OF_THE_JOB.search(text):
        return None
    elif found := _PLACE.search(text) or _REMOTE_WITHIN.search(text):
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
        places=[_AROUND_A_PLACE.sub("", name) for name in names if not manner.search(name)],
        remote=bool(_IS_REMOTE.search(text)),
    )


def _work_permit(statement: Statement) -> Condition | None:
    text = statement.text
    found = _PERMIT.search(text)
    if found is None or re.search(r"regardless|without regard|discriminat", text, re.I):
        return None
    sponsors = not has_negation(text) if re.search("sponsor|support", text, re.I) else None
    return Condition(
        topic="work_permit", quote=quote_around(text, *found.span()), sponsors=sponsors
    )


def _language(statement: Statement) -> Condition | None:
    text = statement.text
    if not _about_applicants(statement) or not (
        _SPEAKING.search(text) or statement.part != "unmarked"
    ):
        return None
    spoken = [m for m in find_mentions(text) if m.kind == "spoken"]
    spoken = [m for m in spoken if not is_denied(text, m.start, m.end)]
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
    _degree, _graduation_year, _enrolment, _backlogs, _experience, _location, _work_permit,
    _language,
]  # fmt: skip

"""The degrees and branches that a posting is open to."""

import re

from stepwell.skills._branches import branches_in, without_branches
from stepwell.skills.catalogue import IDEAS
from stepwell.skills.degrees import ANY_DEGREE, IN_ORDER, levels_in
from stepwell.skills.mentions import find_mentions
from stepwell.skills.requirement import Condition

_STUDY = re.compile(
    rf"\b(?:{ANY_DEGREE}|degrees?(?! of)|pursuing(?! an? (?:career|full))|studying|major(?:ing)? in"
    r"|majors?(?= ?[,.)]|$)|enrolled|students? (?:in|of|from)|studies|graduate in|diploma|in school"
    r"|any graduates?|ug(?= ?:)|(?:branch(?:es)?|streams?)(?: \w+)?(?= ?[:|–-])"
    r"|background(?= in .{,120}\b(?:field|discipline)))(?!\w)",
    re.I,
)
_HOW_DEEPLY = re.compile(r"\b(?:at|of) (?:an? |the )?\w*graduate level", re.I)
_ALSO = re.compile(r"\balso\b", re.I)
_SUBJECTS_END = re.compile(
    r";|\b(?:with (?!a (?:focus|major|special|background))|and (?:have|has"
    r"|experience|strong)|who|experience"
    r"|proficien\w+|knowledge|familiar\w*|coursework|(?:strong|skilled|good) (?:in|at))",
    re.I,
)
_SUBJECT_FIRST = re.compile(
    r" (?:students?|majors?|degree(?! of)|graduates?|undergrad\w*)\b(?! level)", re.I
)
_OTHER_SUBJECT = re.compile(
    rf"\b(?:degree|{ANY_DEGREE})(?: or higher)? in (?!(?:an?|any|the|your|progress)\b)"
    r"([a-z]+(?: (?!or\b|and\b|with\b|from\b|is\b)[a-z]+)?)",
    re.I,
)
_FLEXIBLE = re.compile(
    r"\b(?:related|similar|equivalent|relevant|other|comparable|etc|any|allied)\b", re.I
)
_NO_DEGREE = re.compile(
    r"\b(?:no|not|n['’]t|regardless)\b[^.]{0,30}\bdegree|degree[^.]{0,12} not\b", re.I
)
_NOT_NEEDED = re.compile(r"\bnot (?:required|needed|necessary)\W*$", re.I)
_LEVEL_FIELD = re.compile(r"(?:[up]g|doctorate) ?:", re.I)
# "CGPA: 8 for CSE, 7 for other branches" shuts no branch out.
_MARKS_FIELD = re.compile(r"(?:min\w*\.? )?(?:c?gpa|percentage|cut[ -]?off) ?:.* for ", re.I)
_BRANCHES = re.compile(
    r"\b(?<!git )(?<!data |live )(?<!event |video |audio |kafka )"
    r"(?:branch(?:es)?|streams?|disciplines?|speciali[sz]ations?|departments)\b"
    r"(?! (?:office|manag|process))",
    re.I,
)
_ONLY = re.compile(r"\b(?:only|strictly|exclusively|restricted|limited to)\b", re.I)
_ONLY_THOSE = re.compile(r"only those", re.I)
_EXCEPT = re.compile(r"\b(?:except|excluding|other than)\b", re.I)
_BARS = re.compile(
    r"\b(?:not (?:be )?(?:eligible|apply|allowed|considered)|ineligible|cannot apply)", re.I
)
_EVERY_BRANCH = re.compile(r"\b(?:all|any) (?:other )?(?:branch|stream|discipline|speciali)", re.I)
_EVERY_BRANCH_OF = re.compile(r"(?:branch(?:es)?|streams?) (?:of|in|related|allied)\b", re.I)
_OF_WHO_MAY_APPLY = re.compile(r"student|eligib|\bapply|open (?:to|for)|branch|stream", re.I)
_AROUND_BRANCHES = re.compile(
    r"(?:all|allied|an[dy]|applicants?|apply|are|batch|be|branch(?:es)?|can|candidates?|circuit(?:al)?"
    r"|departments?|disciplines?|eligible|engineering|etc|except|excluding|for|from|is|must|not|of"
    r"|only|open|or|other|related|should|streams?|than|the|to|\d+)",
    re.I,
)
# "AI, ML" alone is a list of skills.
_SURELY_BRANCHES = re.compile(
    r"\b(?:CSE|ECE|EEE)\b|(?i:\b(?:branch|stream|discipline|department|batch|eligible))"
)


def subjects_span(sentence: str) -> range:
    """Where a sentence lists the subjects of a degree. Those are not skills to learn."""
    study = _STUDY.search(_HOW_DEEPLY.sub(lambda found: " " * len(found[0]), sentence))
    if study is None:
        first = _SUBJECT_FIRST.search(sentence)
        return range(max(0, first.start() - 60), first.start()) if first else _branch_list(sentence)
    stop = _SUBJECTS_END.search(sentence, study.end())
    start = (
        study.start() - 60 if _SUBJECT_FIRST.match(sentence, study.start() - 1) else study.start()
    )
    return range(max(0, start), stop.start() if stop else len(sentence))


def _branch_list(sentence: str) -> range:
    """ "CSE or IT only" names no degree, and nothing else but branches."""
    stop = _SUBJECTS_END.search(sentence)
    listed = sentence[: stop.start()] if stop else sentence
    if not (_SURELY_BRANCHES.search(listed) and branches_in(listed)):
        return range(0)
    rest = re.findall(r"\w+", without_branches(listed))
    return range(len(listed) if all(map(_AROUND_BRANCHES.fullmatch, rest)) else 0)


def one_degree(held: Condition, more: Condition) -> Condition:
    """ "Degree: B.Tech" and "Branches: ECE, EEE" are one rule. So are a "UG:" and a "PG:" line."""
    is_settled = held.subjects or (held.barred and not more.exclusive)
    merged = (held if is_settled or not (more.subjects or more.barred) else more).model_copy()
    merged.levels = held.levels or more.levels
    if _LEVEL_FIELD.match(more.quote) and _LEVEL_FIELD.match(held.quote):
        merged.levels = [level for level in IN_ORDER if level in held.levels + more.levels]
    merged.barred = list(dict.fromkeys(held.barred + more.barred))
    return merged


def studies_asked(sentence: str) -> dict[str, object] | None:
    """The values of a `degree` condition, if the sentence states one."""
    span = subjects_span(sentence)
    only = _ONLY.search(_ONLY_THOSE.sub("", sentence))
    restricts = only or _BRANCHES.search(sentence) or _BARS.search(sentence)
    is_rule = restricts and _OF_WHO_MAY_APPLY.search(sentence) and not _branch_list(sentence)
    branches = branches_in(sentence if is_rule else sentence[span.start : span.stop])
    if _MARKS_FIELD.match(sentence):
        return None
    if not (span or branches) or _NO_DEGREE.search(sentence) or _NOT_NEEDED.search(sentence):
        return None
    # "Master's students may also apply" shuts nobody out.
    if _ALSO.search(sentence) and _OF_WHO_MAY_APPLY.search(sentence):
        return None
    barred, levels = _barred(sentence), levels_in(sentence)
    subjects = [name for name in _subjects(sentence, span, branches) if name not in barred]
    if not (levels or subjects or barred or re.search("(?i)degree|any graduate", sentence)):
        return None
    takes_all = _EVERY_BRANCH.search(sentence) and not _EVERY_BRANCH_OF.search(sentence)
    return {
        "levels": levels,
        "subjects": [] if takes_all else subjects,
        "flexible": bool(_FLEXIBLE.search(sentence)),
        "exclusive": bool(branches and (only or _BRANCHES.search(sentence[:25]))),
        "barred": barred,
    }


def _subjects(sentence: str, span: range, branches: list[str]) -> list[str]:
    named = [
        mention.skill
        for mention in find_mentions(sentence, job_titles=True)
        if mention.start in span and mention.kind in IDEAS - {"soft"}
    ]
    other = _OTHER_SUBJECT.search(sentence, span.start, span.stop)
    return list(dict.fromkeys(named + branches)) or ([other[1].capitalize()] if other else [])


def _barred(sentence: str) -> list[str]:
    if exception := _EXCEPT.search(sentence):
        return branches_in(sentence[exception.end() :])
    bar = _BARS.search(sentence)
    clause = re.split(r"[;(]", sentence[: bar.start()])[-1] if bar else ""
    # "CSE students with backlogs are not eligible" bars no branch.
    return [] if re.search(r"(?i)\b(?:with|who|having|below)\b", clause) else branches_in(clause)

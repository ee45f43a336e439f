"""What a posting's sentence is about, when it is not the reader: the firm, or how to apply."""

import re

from stepwell.skills import emphasis
from stepwell.skills.outline import Statement
from stepwell.text._words import key_of

ABOUT_THE_READER = re.compile(
    r"\byou(?:r|['’]ll)?\b|\b(?:intern|candidate|applicant)s?\b|\brole\b"
    r"|(?:^|\b(?:our(?: [\w§]+)?|the|tech\w*) )stack\b",
    re.I,
)
OTHER_PARTIES = re.compile(
    r"\b(?:backed|funded|trusted|used|founded|led) by\b|\b(?:investors?|alumni|veterans)\b"
    r"|\b(?:customers|clients|companies|brands|partners|startups)\W+(?:like|such as|includ)"
    r"|\b(?:come|comes|came|hail|people|leaders|engineers|founders|team) from\b"
    r"|\b(?:hires|recruits|places|screen(?:ing)?|sourc(?:e|ing)) [^.]{0,50}§ "
    r"(?:engineers|developers|profiles)\b"
    r"|\byou (?:won['’]t|will not) (?:be )?(?:touch|work|us|writ)\w* (?:\w+ )?(?:it|them|that)\b",
    re.I,
)
_COLLEAGUES = re.compile(
    r"\b(?:(?:collaborat|cooperat|partner|liais|coordinat)\w*(?: [\w-]+){0,2}"
    r"|work\w* (?:closely|directly|cross-functionally)) (?:with|across)\b"
    r"(?:(?!\b(?:to|on|using)\b).)*$",
    re.I,
)
_TEAMS_AHEAD = re.compile(r"(?:[§,/& ]|\band\b|\bor\b|\w+,){0,80}(?:teams?|departments?)\b", re.I)
_OF_THE_BUSINESS = re.compile(
    r"^\W*(?:we|our|at [\w§ ]{1,30},? (?:we|our)|founded|established|since \d|it|its|they|their)\b"
    r"|\b(?:firm|company|start-?up|agency|provider|leader|pioneer|manufacturer|consultancy|clients"
    r"|customers|speciali[sz](?:es|ing)|partner|headquartered|founded)\b",
    re.I,
)
_A_FIRM_DOES = re.compile(r"(?:[A-Z][a-z][\w&.]* ){2,4}(?:is an?|has|was|[a-z]{3,}s) (?=[a-z\d§])")
_OF_HIRING = re.compile(
    r"\b(?:(?:happy|glad|love|like) to see|(?<!\d )(?<!\+ )students?|expects?|freshers?|someone"
    r"|looking for|seeking|hiring|needs?|requires?|wants?|must|should)\b",
    re.I,
)
_OF_THE_STACK = re.compile(
    r"\b(?:we (?:\w+ )?(?:use|write|code|run on|(?:build|work|develop) (?:in|with|on))"
    r"|built (?:with|on|in)|written in)\b",
    re.I,
)
_A_NOTICE = re.compile(
    r"\b(?:e?-?mail|send|upload|submit|attach|fill|share|register|follow|download)\b[^.]{0,40}"
    r"\b(?:resumes?|cvs?|form|sheet|names|details|linkedin|updates|app)\b"
    r"|\b(?:pre-placement talk|venue|report (?:at|to the)|will be (?:held|conducted)"
    r"|copy to|careers? page|(?:get|receive|be given) (?:free )?training)\b",
    re.I,
)


def names_colleagues(text: str, before: str, end: int) -> bool:
    """ "Work closely with Data Science" and "the design and QA teams" name people."""
    return bool(_TEAMS_AHEAD.match(text, end) or _COLLEAGUES.search(before))


def is_a_notice(mask: str) -> bool:
    return bool(_A_NOTICE.search(mask)) and not emphasis.asks_for_knowledge(mask)


def describes_employer(statement: Statement, mask: str, company: str) -> bool:
    """`company` is its key. A firm's lines of business are not asked of the intern."""
    if statement.bulleted or ABOUT_THE_READER.search(mask) or _OF_HIRING.search(mask):
        return False
    words = key_of(statement.text[:80]).split()
    if len(words) > 4 and words[:1] == company.split()[:1]:
        return not emphasis.asks_for_knowledge(mask[:30])
    is_of_business = (_OF_THE_BUSINESS.search(mask) or _A_FIRM_DOES.match(mask)) and not (
        _OF_THE_STACK.search(mask)
    )
    return statement.part == "unmarked" and bool(is_of_business)

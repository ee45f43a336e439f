"""Guesses a pasted posting's title and employer."""

import re
from itertools import pairwise

from stepwell.skills._page import CITIES, ends_a_sentence, heading_lines, job_lines
from stepwell.skills._titles import ROLE, find_title, is_job_title
from stepwell.skills.catalogue import catalogue
from stepwell.skills.headings import part_named_by
from stepwell.skills.outline import split_fields

_OPENING_LINES = 8
_TOP_OF_PAGE = 80
_LONGEST = 100

_NAME = r"(?P<name>[^\W_][\w&.'’-]*(?: [\w&.'’-]+){0,3}?)"
_TITLE_LABEL = re.compile(
    r"(?:(?:job|internship|name of the) )?(?:call for applications|title|position|role|designation"
    r"|profile|post)(?: offered| name| title)? ?(?::-?|\||[-–] ) ?(.+)",
    re.I,
)
_SITE_SUFFIX = re.compile(r" ?- job post$", re.I)
_SOUGHT = re.compile(
    r"\b(?:looking for|seeking|hiring|needs?(?= an? )|for the (?:role|position) of) (?:an? )?"
    r"(?:(?:highly|very|and|\w+(?:ed|ive|ous|ic|al|ate)|driven|smart"
    r"|detail-oriented),? )*?(?!and |driven|highly|exceptional|detail|\w+(?:ed|ive"
    r"|ous)\b)((?:[\w/+#.-]+ ){1,4}?"
    r"(?:intern|engineer|developer|analyst|designer))s?\b(?! intern)",
    re.I,
)
_THE_POST = re.compile(
    r"\b(?:the post|recruitment|requirement|vacanc(?:y|ies)) (?:of|for) "
    r"((?:[\w/+#.&-]+ ){1,4}?(?:intern|trainee))\b",
    re.I,
)
_TITLE_AT = re.compile(r"(.+?) (?:at|@) (.+)", re.I)
_COMPANY_PATTERNS = [
    re.compile(pattern, re.I)
    for pattern in (
        r"^(?:(?:name of (?:the )?)?(?:company|employer|organi[sz]ation)(?: name)?|campus drive)"
        r" ?(?::-?|\||[-–](?! p(?:rivate|ublic)$)) (?P<name>.{2,60})$",
        rf"^\W*(?:about|why join|life at|working at) {_NAME}(?:\W*$|: )",
        rf"(?:^|\. )at {_NAME},? (?:we|our)\b",
        rf"(?:^|\. |^(?:hi|hello|hey|dear)\b[\w ]*[,!] ){_NAME}(?:, an? [^.]{{,80}},)?"
        r" (?:is (?:an equal|hiring|visiting)|will (?:be )?visit)",
        rf"\b(?:interns? at|drive of(?: m/s\.?)?|announce that) {_NAME}(?= you| is | gets? | will "
        r"|[,.]| -|$)",
        rf"\bm/s\.? {_NAME}(?=,| is | ha(?:s|ve) |$)",
        rf"\b(?:we at|(?:intern|trainee) (?:at|by)) {_NAME}(?= \(| are |[,!]|$)",
        rf"^see who {_NAME} has hired",
        rf"^subject:.* [-–] {_NAME}(?<= ltd)\.?$",
        rf"^{_NAME} (?:ratings$|off[ -]campus)",
        rf"^(?:careers at|.{{,30}}internship @) {_NAME}\W*$",
        rf"^{_NAME}(?: \([^()]*\))? (?:is (?:an?|the|hiring|looking|seeking|building|offering"
        r"|on a mission)|needs an?)\b",
    )
]
_LOGO = re.compile(r"(.{2,50}) logo|avatar for (.{2,50})", re.I)
# What a site prints after the employer's name, on the same line.
_AFTER_NAME = re.compile(r" ?[·|•]| [-–] |,| ?\d\.\d| \(")
_OWN_MENU = re.compile(r"(?:^|[| ] ?)(?:careers|work with us|how we hire)(?: \|| contact|$)", re.I)
_RATING = re.compile(r"[1-5]\.\d(?: out of 5.*)?")
_ABOUT_THEM = re.compile(r"about (?:the )?company", re.I)
_A_FIRM = re.compile(
    r"\b(?:pvt|ltd|limited|inc|llp|llc|labs?|technolog\w+|solutions|systems|studios?|software"
    r"|infotech|consult\w+|industries|corporation|ventures|group)\b",
    re.I,
)
_NO_FIRM = re.compile(
    r"\b(?:remote|hybrid|on-?site|work from|full[ -]time|part[ -]time|office|india|ago|posted|new"
    r"|hiring|students?|years?|date|greater|disclosed|applicants?|fresher|description)\b"
    r"|[:₹$!?]$|[:@]|^\W|^\d",
    re.I,
)
_NOT_A_NAME = re.compile(
    r"(?:the|this|that|our|your?|us|it|there|here|what|we|role|job|team|company|internship"
    r"|position|me|work|a|an|least|times|experience|knowledge|familiarity)\b",
    re.I,
)


def guess_identity(lines: list[str]) -> tuple[str | None, str | None]:
    job = [field for line in job_lines(lines) if line for field in split_fields(line[:400])]
    above = heading_lines(lines)
    title, company = _title(job, above, lines), None
    if title and (both := _TITLE_AT.fullmatch(title)) and ROLE.search(both[1]):
        title, company = both[1], both[2]
    if title is None and (card := _card(lines)):
        title, company = card
    company = company or _company(job) or _beside_title(title, above, lines) or _masthead(lines)
    return title and _SITE_SUFFIX.sub("", title), company


def _card(lines: list[str]) -> tuple[str, str] | None:
    """A board may name only the field of work, over the employer, the place and the start date."""
    shown = list(filter(None, lines[:_TOP_OF_PAGE]))
    start = next((at for at, line in enumerate(shown) if line.lower() == "start date"), 0)
    if start < 3 or not _could_be_a_firm(shown[start - 2], shown[start - 2]):
        return None
    return (shown[start - 3], shown[start - 2]) if len(shown[start - 3]) <= _LONGEST else None


def _masthead(lines: list[str]) -> str | None:
    """A firm's own careers page opens with its name."""
    first, *rest = list(filter(None, lines)) or [""]
    if not (heading_lines([first]) and _could_be_a_firm(first, first)) or catalogue().find(first):
        return None
    has_menu = any(_OWN_MENU.search(line[:200]) for line in rest[:_OPENING_LINES])
    return first if has_menu or _A_FIRM.search(first) else None


def _beside_title(title: str | None, above: list[str], page: list[str]) -> str | None:
    """A site prints the employer just under the title, or over it with a logo or a rating."""
    if title not in above:
        return None
    at = len(above) - 1 - above[::-1].index(title)
    below, over = above[at + 1 : at + 3], above[max(0, at - 3) : at][::-1]
    marked = {found[1] or found[2] for found in map(_LOGO.fullmatch, above) if found}
    marked |= {name for name, rating in pairwise(above) if _RATING.fullmatch(rating)}
    marked |= {name for heading, name in pairwise(page) if _ABOUT_THEM.fullmatch(heading)}
    just_over = page[page.index(title) - 1]

    def likelihood(line: str) -> int:
        name = _name_in(line)
        if not _could_be_a_firm(name, line) or name in title:
            return 0
        uses = [each for each in page if name in each]
        as_a_place = re.compile(rf"(?:\bin|location\W*) {re.escape(name)}", re.I)
        is_spoken_of = len(uses) > 1 and not any(map(as_a_place.search, uses))
        # One word under the title is as often the town, unless the town follows it.
        is_byline = [line] == below[:1] and (" " in name or name != line or "," in below[-1])
        by_place = is_spoken_of * (3 if line == just_over else 1) + 2 * is_byline
        if catalogue().find(name) and not any(f"at {name}" in each for each in uses):
            by_place = 0
        return 3 * (name in marked) + 2 * bool(_A_FIRM.search(name)) + by_place

    best = max(below + over, key=likelihood, default="")
    return _name_in(best) if likelihood(best) else None


def _could_be_a_firm(name: str, line: str) -> bool:
    if not 1 < len(name) <= 50 or name.count(" ") > 5 or not _is_cased_as_a_name(name):
        return False
    if ends_a_sentence(name):
        return False
    is_a_town = name.lower() in CITIES or (
        "," in line and (name.split()[0].lower() in CITIES or (" " not in name and "·" not in line))
    )
    is_a_heading = name.isupper() and name.count(" ") > 1 and not _A_FIRM.search(name[-10:])
    is_other = _NO_FIRM.search(name) or _NOT_A_NAME.match(name) or part_named_by(name)
    return not (is_a_town or is_a_heading or is_other or is_job_title(name) or line.endswith("!"))


def _name_in(line: str) -> str:
    return _AFTER_NAME.split(line)[0].strip()


def _title(lines: list[str], above: list[str], page: list[str]) -> str | None:
    for line, below in zip(lines, [*lines[1:], ""], strict=False):
        label = _TITLE_LABEL.match(line)
        # Beside an industry, "Role" is only the shelf on which a job board has filed the job.
        if label and len(label[1]) <= _LONGEST and not below.lower().startswith("industry type"):
            return label[1]
    if post := next(filter(None, map(_THE_POST.search, lines)), None):
        return post[1]
    opening = filter(is_job_title, lines[:_OPENING_LINES])
    if title := find_title(above, page) or next(opening, None):
        return title
    sought = next(filter(None, map(_SOUGHT.search, lines)), None)
    return sought[1][0].upper() + sought[1][1:] if sought else None


def _company(lines: list[str]) -> str | None:
    for pattern in _COMPANY_PATTERNS:
        # "X is a ..." names the employer only at the start; further down it is "Docker is a plus".
        for line in lines[:_OPENING_LINES] if pattern is _COMPANY_PATTERNS[-1] else lines:
            found = pattern.search(line)
            is_labelled = pattern is _COMPANY_PATTERNS[0]
            if not found or not (
                is_labelled or line.islower() or _is_cased_as_a_name(found["name"])
            ):
                continue
            if not _NOT_A_NAME.match(found["name"]) and not _is_wish(line, found.end()):
                return _as_usually_written(found["name"].rstrip("."), lines)
    return None


def _is_cased_as_a_name(name: str) -> bool:
    """ "Guys my office" has a capital only because it comes first."""
    words = [word for word in name.split()[1:] if word not in ("of", "and", "&", "the", "for")]
    return not any(map(str.islower, words))


def _as_usually_written(name: str, lines: list[str]) -> str:
    """A heading may shout "ABOUT ACME" where the prose says "Acme"."""
    forms = re.findall(rf"\b{re.escape(name)}\b", "\n".join(lines), re.I)
    return next((form for form in forms if form not in (form.upper(), form.lower())), name)


def _is_wish(line: str, at: int) -> bool:
    return bool(re.match(r" (?:\w+ )?(?:plus|must|bonus|advantage|requirement)", line[at:], re.I))

"""The words that mark a job title, an employer, a school, a degree and a mark."""

import re


def _any_of(words: str) -> re.Pattern[str]:
    choices = "|".join(word.replace("_", " ") for word in words.split())
    return re.compile(rf"(?<![^\W_])(?:{choices})(?![^\W_])", re.IGNORECASE)


TITLE = _any_of(
    r"""engineer developer programmer intern internship trainee apprentice analyst scientist
    researcher architect designer manager director lead leader head chief officer president founder
    cofounder owner partner consultant specialist associate assistant coordinator administrator
    executive representative technician tester tutor teacher instructor lecturer professor mentor
    fellow scholar member volunteer contributor maintainer ambassador secretary treasurer captain
    chair chairperson editor writer author advisor adviser counsell?or supervisor operator agent
    clerk cashier barista server waiter waitress accountant auditor recruiter strategist planner
    nurse therapist physician pharmacist attorney paralegal organi[sz]er facilitator freelancer
    contractor producer artist photographer receptionist coach trainer grader postdoc principal
    generalist marketer controller buyer chef driver worker \w{3,}ologist \w{4,}ician ceo cto cfo
    coo cio cmo vp svp sde swe sdet sre staff student mentee extern conven[eo]r in-?charge educator
    librarian translator journalist reporter copywriter animator videographer moderator reviewer
    advocate trader teller lifeguard bartender steward mechanic surveyor dra(?:ugh|f)tsman"""
)
COMPANY = _any_of(
    r"""inc llc llp ltd limited pvt plc gmbh corp corporation company co\. labs? laboratory
    laboratories technologies solutions systems group studios? consulting consultancy partners
    capital ventures industries enterprises bank foundation agency hospital museum cent(?:er|re)
    society club association university college institute school academy"""
)
_DEPARTMENTS = _any_of(
    r"""product marketing sales engineering platform infrastructure payments search growth core
    back-?end front-?end full[-_]?stack mobile web data science machine learning ml security cloud
    operations finance design research development developer experience tooling internal team
    division department dept unit org services reliability analytics customer success and of"""
)
LEGAL_SUFFIX = re.compile(
    r"(?:inc|llc|llp|ltd|plc|gmbh|corp|co|pvt\.? ltd|jr|sr)\.?", re.IGNORECASE
)
SCHOOL = _any_of(
    r"""universit\w+ universidad\w* univ college institut[eo]? school academy polytechni\w+
    vidyalayam? vidyapeeth\w* vidya vidyamandir mahavidyalaya vishwavidyalaya convent conservatory
    [eé]cole hochschule gymnasium lyc[eé]e seminary iit nit iiit iim iisc iiser bits vit srm mit
    ucla uc nyu eth epfl caltech dps jntu\w* hogeschool escola escuela istituto tu kth nus ntu lse
    ucl xlri nift nmims vjti coep dtu nsut kiit ignou (?:georgia|virginia|texas)_tech"""
)
_DEGREE_NAMES = r"""bachelor(?:['’]?s)? master(?:['’]?s)? doctor(?:ate)? associate(?:['’]?s)?
    (?:post_?graduate_|pg_|advanced_|high_school_)?diploma ph\.?_?d\.? d\.?phil
    [bm]\.?_?(?:tech|sc|com|eng|des|arch|pharm|phil|ed)\.? [bm]\.?[bcf]\.?a\.? [bm]\.?s\.?e\.?
    [bm]\.?[aes]\.? [bm]\.[a-z]\. [bm]\._[aes]\. a\.[as]\. mbbs ll\.?[bm] j\.?d\.? pgdm pgp
    (?:class|std\.?|standard|grade)[-_]{0,2}(?:xii|x|1[02](?:th)?)
    1[02]th(?:_(?:grade|standard|class))? xii(?:th)? xth s\.?s\.?l?\.?c\.? h\.?s\.?c\.? puc aissc?e
    intermediate matriculation (?:higher_|senior_)?secondary(?!_school) a[-_]levels? gcses? ged
    certificate bootcamp dual_degree integrated_m\.?_?\w+ undergraduate study_abroad
    exchange_(?:student|semester|program)"""
DEGREE = _any_of(_DEGREE_NAMES)
_NUMBER = r"\d{1,3}(?:[.,]\d{1,2})?"
_GRADE = (
    r"(?:(?:cum(?:ulative|\.) |overall |current |major )?[cs]?\.?g\.?p\.?a\.?|[cs]pi|percentage"
    r"|aggregate)"
)
SCORE = re.compile(
    rf"\b(?:{_GRADE}|score|marks|grade(?= ?:))(?: of)?[ :=–-]{{0,3}}{_NUMBER}(?!\d)"
    rf"(?: ?(?:/|out of) ?{_NUMBER}| ?%)?"
    rf"|(?<![\w./])(?:{_NUMBER}(?: ?/ ?{_NUMBER})? ?{_GRADE}|(?<!top )\d\d(?:\.\d\d?)? ?%"
    rf"|\d\.\d\d? ?/ ?(?:10|4|5)(?:\.0+)?(?!\d))",
    re.IGNORECASE,
)
_WORK_COLUMN = re.compile(
    r"(?:name of (?:the )?)?(?:company|organi[sz]ation|employer|firm)(?: name)?|designation|role"
    r"|position(?: held)?|(?:job )?title|duration|period|tenure|dates?|from|to|year|location|place"
    r"|responsibilities|description|s[lr]?\.? ?no\.?",
    re.IGNORECASE,
)
_COLUMNS = {
    "score": r"[cs]?gpa|[cs]pi|percent|%|marks|score|grade|aggregate|result|performance",
    "year": r"year|duration|period|session|batch|dates?\b|passing",
    "institution": r"institut|school|college",
    "board": r"board|university",
    "degree": r"degree|exam|qualification|course|program|class|certificate|level|education",
    "area": r"speciali[sz]ation|branch|stream|discipline|major|subject",
}


def is_department(text: str) -> bool:
    """Whether this names a part of any employer, such as "Payments Platform", and not one."""
    is_team = re.search(r"(?i)\b(?:team|department|division)$", text)
    return bool(is_team) or not re.search(r"\w", _DEPARTMENTS.sub("", text))


def heads_work_table(cells: list[str]) -> bool:
    """Whether these cells are the header row of a table of jobs."""
    return len(cells) > 1 and all(map(_WORK_COLUMN.fullmatch, cells))


def table_columns(cells: list[str]) -> list[str] | None:
    """What each column holds, when these cells are the header row of a marks table."""
    if len(cells) < 3 or any(len(cell) > 40 or re.search(r"\d{3}|\d\.\d", cell) for cell in cells):
        return None
    columns = [
        next((name for name, words in _COLUMNS.items() if re.search(words, cell.lower())), "")
        for cell in cells
    ]
    named = set(columns) - {""}
    return columns if len(named) >= 3 and named & {"score", "year"} else None

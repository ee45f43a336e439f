"""What a column holds, by its heading."""

import re
from typing import Literal

from stepwell.skills._cutoffs import school_stage
from stepwell.student.account.roster import EMAIL, LOGIN, ROLL_NUMBER, STUDENT_ID

Holds = Literal[
    "roll", "username", "email", "name", "last_name", "branch", "year", "cgpa", "class_x",
    "class_xii", "backlogs", "all_backlogs", "result", "pay",
]  # fmt: skip
IDENTITY: tuple[Holds, ...] = ("roll", "username", "email", "name")

_SOMEONE_ELSES = re.compile(r"father|mother|parent|guardian|mentor|faculty|company|personal|alt")
_ABOUT_A_SCHOOL = re.compile(r"year|yop|pass|board|name|roll|max|medium|state|stream|institut")
_BACKLOGS = re.compile(r"back ?log|arrear|\b(?:at)?kts?\b|\bbacks?\b|re ?appear|suppl[eiy]")
_EVER = re.compile(r"histor|ever|total|overall")
_CLEARED = re.compile(r"dead|cleared|past|closed")
_ACTIVE = re.compile(r"active|live|current|standing|pending")
_ONE_TERM = re.compile(r"\bs(?:gpa|pi)\b|diploma|^(?!.*\bc(?:gpa|pi|gpi)\b).*\bsem")
# Matched whole, against a heading's letters.
_BY_LETTERS: dict[Holds, str] = {
    "username": LOGIN,
    "roll": rf"{ROLL_NUMBER}|{STUDENT_ID}|\w*(?:roll|usn|prn)|(?:college|ktu)?id(?:no)?|uid"
    r"|(?:gr|pin|erp|sap|mis|moodle|univ(?:ersity)?|college|exam)(?:no|number|id)|pin|[uc]rn"
    r"|\w*(?:roll|reg[nd]?|regist(?:er|ration)|enroll?ment|hallticket|ht|prn|usn|scholar|admn?"
    r"|seat)(?:no|num|id)\w*",
    "email": rf"{EMAIL}|\w*e?mail(?:id|address)?",
    "last_name": r"(?:last|family|sur)name",
    "name": r"student|candidate",
    "branch": r"\w*(?:branch|dept|department|discipline)\w*|stream|speciali[sz]ation|program(?:me)?"
    r"(?:name)?|course(?:name)?|major|br|trade",
    "year": r"\w*(?:batch|yop|passing|passout|passedout|graduationyear|ofgrad|gradyear)\w*"
    r"|year|graduat(?:ion|ing)(?:date|in)?|classof|session|expectedgraduation\w*"
    r"|(?:course)?end(?:date|year)",
    "result": r"\w*(?:result|status|outcome|selected|shortlisted|qualified|verdict)\w*",
    "pay": r"\w*(?:ctc|package|salary|lpa)\w*|pay",
}
_DEGREE_MARKS = re.compile(
    r"\bc ?g ?p ?[ai]|\bgpa\b|\bcpi\b|aggregate|\bagg\b|pointer|%|percent"
    r"|\b(?:course|degree|ug|graduation|b ?tech) (?:score|marks)"
)
_A_NAME = re.compile(
    r"(?:(?:students?|candidates?|applicants?|your)(?: s)? ?)?(?:(?:full|first|given) ?)?name"
    r"(?: (?:of (?:the )?(?:student|candidate|applicant)|as|in|surname|first|with)\w*(?: .*)?)?"
)


def holds(heading: str) -> Holds | None:
    words = " ".join(re.findall(r"[^\W_]+|%", heading.lower()))
    if _SOMEONE_ELSES.search(words) or "attend" in words:
        return None
    if _A_NAME.fullmatch(words):
        return "name"
    if _BACKLOGS.search(words):
        if _ACTIVE.search(words) and not _CLEARED.search(words):
            return "backlogs"
        return (
            "all_backlogs"
            if _EVER.search(words)
            else None
            if _CLEARED.search(words)
            else "backlogs"
        )
    # In a list of a college's students, High School is Class X.
    if stage := school_stage(heading.replace("_", " ").lower().replace("high school", "tenth")):
        return None if _ABOUT_A_SCHOOL.search(words) and "%" not in words else stage
    if _DEGREE_MARKS.search(words):
        return None if _ONE_TERM.search(words) else "cgpa"
    letters = "".join(filter(str.isalpha, words))
    return next((kind for kind, said in _BY_LETTERS.items() if re.fullmatch(said, letters)), None)

"""Tells an internship by its title and its type together. Neither is enough alone."""

import re

from stepwell.text._words import key_of

_FOR_STUDENTS = re.compile(
    r"\b(?:interns?|internships?|co ?op|working students?|werkstudent\w*|\w*praktik(?:um|ant\w*)"
    r"|stagiaire|stagiair|alternan(?:ce|te?)|becari[oa]|practicas|estagi(?:o|ari[oa])|tirocin\w+"
    r"|summer (?:analyst|associate|trainee)|(?:student|industrial|project) trainee"
    r"|(?:industrial|summer|student|year) placement|placement (?:student|year))\b"
    r"|^stage (?!manager|hand|tech)|^placement (?:\w+ )+(?:engineer|designer|developer|analyst)$"
)
# Staff who look after interns.
_FOR_STAFF = re.compile(
    r"\b(?:intern(?:ship)?s?|co ?op)(?: and \w+)?(?: programs?| programmes?| recruiting)? "
    r"(?:manager|coordinator|director|lead|recruiter|supervisor)$"
    r"|^(?:head|director|manager|supervisor|coordinator) of\b"
    r"|^(?:senior |university |campus |technical )*(?:recruiter|program manager) (?:for )?"
    r"(?:interns|internships|intern(?:ship)? program\w*)\b"
)
_SENIOR = re.compile(r"\b(?:senior|sr|principal|director|vp|head of|staff \w+ engineer)\b")


def names_internship(text: str) -> bool:
    return bool(_FOR_STUDENTS.search(key_of(text)))


def is_internship(title: str, employment_type: str = "") -> bool:
    """Employers often type an internship as full-time, or leave the word out of its title."""
    words = key_of(title)
    if names_internship(employment_type):
        return names_internship(title) or not _SENIOR.search(words)
    return names_internship(title) and not _FOR_STAFF.search(words)

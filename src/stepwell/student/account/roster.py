"""A class list, from a CSV file to accounts."""

import re
from dataclasses import dataclass

from stepwell import limits
from stepwell.accounts.passwords import generate_password, hash_password
from stepwell.accounts.students import create_student, find_student, tidy_username, username_key
from stepwell.documents.spreadsheet import DELIMITERS, read_rows, spreadsheet_text
from stepwell.errors import BadInput, TooLarge
from stepwell.features.services import Services

# Headings, as letters only. For the username, the first of these that the file has is used.
LOGIN = r"user(name|id)?|login"
ROLL_NUMBER = (
    r"(student|university)?(roll|reg(d|ister|istration)?|enroll?ment|admission)(no|number)?|usn|prn"
)
STUDENT_ID = r"student(id|no|number)"
EMAIL = r"(student|college)?e?mail(id|address)?"
_USERNAME = (LOGIN, ROLL_NUMBER, STUDENT_ID, EMAIL)
_FULL_NAME = r"(student|students|full|candidate)?name(of(the)?student)?"
_NAME_PARTS = (r"(first|given)name", r"middlename", r"(last|family|sur)name")
_TITLE_ROWS = 20
_TOTAL = re.compile(r"(grand )?total( students)?[\s:\d]*", re.IGNORECASE)
_MANGLED_NUMBER = re.compile(r"\d([.,]\d+)?E\+\d+|#+|#(N/A|REF!|VALUE!|NAME\?)", re.IGNORECASE)


@dataclass(frozen=True)
class Enrolment:
    username: str
    name: str | None
    # None for an account that already existed.
    password: str | None = None


def _column(headings: list[str], pattern: str) -> int | None:
    letters = ("".join(filter(str.isalpha, heading.lower())) for heading in headings)
    return next((n for n, heading in enumerate(letters) if re.fullmatch(pattern, heading)), None)


def _table(text: str) -> tuple[int, list[str], list[tuple[int, list[str]]]]:
    """The username's column, the headings and the rows under them, whatever the delimiter."""
    for delimiter in sorted(DELIMITERS, key=text.count, reverse=True):
        rows = read_rows(text, delimiter)
        for index, (_, headings) in enumerate(rows[:_TITLE_ROWS]):
            for pattern in _USERNAME:
                if (column := _column(headings, pattern)) is not None:
                    return column, headings, rows[index + 1 :]
    raise BadInput('No column is headed "username", "roll number" or "email". Add a heading row.')


def read_roster(data: bytes) -> list[Enrolment]:
    """Every row, or a refusal that names the first line that cannot be used."""
    column, headings, rows = _table(spreadsheet_text(data))
    if len(rows) > limits.ROSTER_ROWS:
        raise TooLarge(f"A roster may have {limits.ROSTER_ROWS:,} rows. Split the file.")
    names = [_column(headings, _FULL_NAME)]
    if names == [None]:
        names = [_column(headings, part) for part in _NAME_PARTS]
    found: dict[str, Enrolment] = {}
    for line, cells in rows:
        if cells == headings or _TOTAL.fullmatch(next(filter(None, cells))):
            continue
        cells += [""] * (len(headings) - len(cells))
        name = " ".join(cells[n] for n in names if n is not None and cells[n]) or None
        try:
            if any(cells[len(headings) :]):
                raise BadInput(
                    "It has more cells than there are headings. Put quotes around a comma."
                )
            entry = Enrolment(username_in(cells[column], headings[column]), name)
            if found.setdefault(username_key(entry.username), entry).name != name:
                raise BadInput(f"{entry.username} is on an earlier line under another name.")
        except BadInput as error:
            raise BadInput(f"Line {line}: {error} No account was made.") from None
    if not found:
        raise BadInput("The roster has headings but no students.")
    return list(found.values())


def username_in(cell: str, heading: str) -> str:
    if not cell:
        raise BadInput(f"Its {heading} is empty.")
    if _MANGLED_NUMBER.fullmatch(cell):
        raise BadInput(
            f"The spreadsheet turned its {heading} into {cell}. Format that column as text."
        )
    return tidy_username(re.sub(r"^(\d+)[.,]00?$", r"\1", cell))


def enrol(services: Services, entries: list[Enrolment]) -> list[Enrolment]:
    """Make the accounts that do not exist yet, all or none. Existing ones are left as they are."""
    with services.database.read() as session:
        new = [entry for entry in entries if find_student(session, entry.username) is None]
    passwords = {entry: generate_password() for entry in new}
    hashes = {entry: hash_password(password) for entry, password in passwords.items()}
    with services.database.write() as session:
        for entry, password_hash in hashes.items():
            create_student(
                session,
                entry.username,
                password_hash,
                services.now(),
                name=entry.name,
                enrolled=True,
            )
    return [Enrolment(entry.username, entry.name, passwords.get(entry)) for entry in entries]

"""Projects and certificates."""

import re

from stepwell.documents.document import Line
from stepwell.documents.resume._fields import split_field
from stepwell.documents.resume._shapes import (
    as_tools,
    is_link,
    is_sentence,
    run_in,
    without_link_words,
)
from stepwell.documents.resume._standing import LESSON, PLACEMENT, names_no_project
from stepwell.documents.resume.addresses import URL, Links, full_url
from stepwell.documents.resume.dates import is_period, take_period
from stepwell.documents.resume.entries import Entry, date_fields, split_entries, take_dates
from stepwell.documents.resume.model import Certificate, Project
from stepwell.documents.resume.pieces import EDGES, split_commas, split_label, split_pieces
from stepwell.documents.resume.places import is_place
from stepwell.documents.resume.vocabulary import TITLE
from stepwell.text._lexicon import words
from stepwell.text._runs import runs_of

_ISSUER = words("work", "issuers")
_BRACKETED = re.compile(r"(.+?) ?[(\[]([^()\[\]]+)[)\]]")


def read_projects(lines: list[Line], links: Links) -> list[Project]:
    if len(lines) == 1 and names_no_project(lines[0].text) and not URL.search(lines[0].text):
        return []
    return [read_project(entry, links) for entry in split_entries(lines, are_jobs=False)]


def are_lessons(lines: list[Line]) -> bool:
    """Whether a section called projects only lists courses and workshops."""
    taken = sum(bool(LESSON.search(line.text)) for line in lines)
    return taken > 1 and 3 * taken >= len(lines) and not any(is_sentence(x.text) for x in lines)


def read_project(entry: Entry, links: Links) -> Project:
    period, texts = take_dates(entry.header)
    texts = [without_link_words(text) for text in texts]
    project = Project.model_validate(date_fields(period))
    linked = next(filter(None, (links.take(line.text) for line in entry.header)), "")
    about = [entry.group] if entry.group and not re.search(r"\d$", entry.group) else []
    labelled = [
        (split_field(text), text, line) for text, line in zip(texts, entry.header, strict=True)
    ]
    for field, text, line in sorted(labelled, key=lambda x: _name_rank(x[1])):
        if field and field.kind == "tools":
            project.keywords += split_commas(field.value.removesuffix("."))
        elif field and field.kind == "role":
            project.roles.append(field.value)
        elif project.name and field:
            about.append(text)
        else:
            if field and re.search(r"(?i)mini|minor|major|year|team|group", field.label):
                about.append(field.label)
            text = field.value if field else text
            for piece in split_pieces(text) if project.name else _name_first(text, line):
                _add_piece(project, piece, about, is_linked=bool(linked))
    _add_body(project, entry.body, about)
    project.keywords = list(dict.fromkeys(project.keywords))
    project.description = " · ".join(about)
    project.url = project.url or linked
    return project


def _name_rank(text: str) -> int:
    """Lowest for the line that names the project. A place or a role may stand above it."""
    if field := split_field(text):
        return int(field.kind != "name")
    is_role = len(text.split()) <= 3 and PLACEMENT.fullmatch(text.rpartition(" ")[2])
    return 3 if names_no_project(text) or not text else 1 + bool(is_role)


def _name_first(text: str, line: Line) -> list[str]:
    lead = line.lead if text.startswith(line.lead) else ""
    if halves := run_in(Line(cells=[text], lead=lead)):
        return [*split_pieces(halves[0]), halves[1]]
    if is_sentence(text) and not line.bold:
        return [text]
    label, value = split_label(text)
    if label:
        return split_pieces(f"{label} | {value}")
    return split_pieces(text.replace(lead, f"{lead} |", 1) if lead else text)


def _add_piece(project: Project, piece: str, about: list[str], *, is_linked: bool) -> None:
    if URL.fullmatch(piece.strip("()")) and project.name and not project.url:
        project.url = full_url(piece.strip("()"))
    elif not project.name:
        named = _BRACKETED.fullmatch(piece)
        tools = as_tools(named[2]) if named else []
        project.name = named[1] if named and (tools or is_link(named[2])) else piece
        project.keywords += tools
    elif (tools := as_tools(piece.strip("()[]"))) and not is_place(piece):
        project.keywords += tools
    elif TITLE.search(piece) and len(piece.split()) <= 3:
        project.roles.append(piece)
    elif not (is_linked and is_link(piece) and not URL.search(piece)):
        about.append(piece)


def _add_body(project: Project, body: list[Line], about: list[str]) -> None:
    fields = [split_field(line.text) for line in body]
    said = [x for x, field in zip(body, fields, strict=True) if not field or field.kind != "tools"]
    is_list = len(said) > 1 and not any(line.bullet for line in said)
    for line, field in zip(body, fields, strict=True):
        value = split_label(line.text)[1]
        if field and field.kind == "tools" and not is_sentence(field.value.split(",")[0]):
            project.keywords += split_commas(field.value.removesuffix(".").replace(" | ", ", "))
        elif URL.fullmatch(value) and not project.url:
            project.url = full_url(value)
        elif line.bullet or project.highlights or is_list:
            project.highlights.append(line.text)
        else:
            about.append(line.text)


def read_certificates(lines: list[Line], links: Links) -> list[Certificate]:
    is_spaced = any(line.spaced for line in lines[2:])
    groups = runs_of(lines, lambda group, line: _describes(line, group, is_spaced))
    return [_certificate(group, links) for group in groups]


def _describes(line: Line, group: list[Line], is_spaced: bool) -> bool:
    """Whether the line is more about the certificate above, and not the next one."""
    first = group[0]
    if is_period(line.text) or URL.fullmatch(line.text):
        return not (is_period(first.text) and is_period(line.text))
    if line.bullet or first.bullet:
        return line.bullet != first.bullet
    if line.style != first.style or (len(group) == 1 and is_period(first.text)):
        return True
    return not line.spaced and len(group) == 1 and is_spaced


def _certificate(group: list[Line], links: Links) -> Certificate:
    period, texts = take_dates(group)
    date = (period.start or period.end) if period else ""
    certificate = Certificate(date=date, url=links.take(group[0].text))
    parts = []
    for text in texts:
        if address := URL.search(text):
            certificate.url = full_url(address[0])
            text = text.replace(address[0], "").replace("()", "")
        if text := text.strip(EDGES):
            parts.append(text)
    if len(parts) == 1:
        found = re.fullmatch(r"(.+)(?:,| [-–—|·]| by| from) (.+)|(.+) \((.+)\)", parts[0])
        name, issuer = filter(None, found.groups()) if found else ("", "")
        is_issuer = _ISSUER.match(issuer) or (_ISSUER.search(issuer) and len(issuer.split()) <= 3)
        if is_issuer and not take_period(issuer)[0]:
            parts = [name, issuer]
    certificate.name = parts[0] if parts else ""
    if period and period.words:
        # "Expected May 2027" or "2 weeks" qualifies it, and a certificate has no field for that.
        certificate.name += f" ({period.words})"
    certificate.issuer = " · ".join(parts[1:])
    return certificate

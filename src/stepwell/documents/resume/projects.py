"""Projects and certificates."""

import re

from stepwell.documents.document import Line
from stepwell.documents.resume.addresses import LINK_WORD, URL, Links, full_url
from stepwell.documents.resume.dates import is_period, take_period
from stepwell.documents.resume.entries import (
    HEADER_LABEL,
    Entry,
    date_fields,
    split_entries,
    take_dates,
)
from stepwell.documents.resume.model import Certificate, Project
from stepwell.documents.resume.pieces import EDGES, split_commas, split_label, split_pieces
from stepwell.documents.resume.vocabulary import TITLE

_TOOLS = re.compile(
    r"(?:key )?(?:tech(?:nolog(?:y|ies))?|tools?|stack|skills|languages?|built with|environment"
    r"|keywords|used|and|[ &/])+",
    re.IGNORECASE,
)
_ISSUER = re.compile(
    r"\b(?:coursera|udemy|nptel|edx|udacity|linkedin|hackerrank|google|microsoft|amazon|aws|oracle"
    r"|cisco|ibm|meta|infosys|freecodecamp|datacamp|kaggle|university|academy|institute|foundation"
    r"|iit|swayam|simplilearn|comptia)\b",
    re.IGNORECASE,
)


def read_projects(lines: list[Line], links: Links) -> list[Project]:
    entries = split_entries(lines)
    if len(entries) == 1 and not entries[0].header:
        entries = [Entry([line]) for line in lines]
    return [_project(entry, links) for entry in entries]


def _as_tools(text: str) -> list[str]:
    parts = split_commas(text.removesuffix("."))
    is_list = len(parts) > 1 and all(len(x.split()) <= 3 and not x[:2].isdigit() for x in parts)
    return parts if is_list else []


def _project(entry: Entry, links: Links) -> Project:
    period, texts = take_dates(entry.header)
    project = Project.model_validate(date_fields(period))
    linked = next(filter(None, (links.take(line.text) for line in entry.header)), "")
    about: list[str] = []
    for text, line in zip(texts, entry.header, strict=True):
        label, value = split_label(text)
        if label and _TOOLS.fullmatch(label):
            project.keywords += split_commas(value)
            continue
        if HEADER_LABEL.fullmatch(label):
            text = value
        elif label and not project.name:
            text = f"{label} | {value}"
        elif line.lead and not project.name:
            text = text.replace(line.lead, f"{line.lead} |", 1)
        for piece in split_pieces(text):
            if URL.fullmatch(piece.strip("()")) and project.name and not project.url:
                project.url = full_url(piece.strip("()"))
            elif not project.name:
                named = re.fullmatch(r"(.+) [(\[]([^()]+)[)\]]", piece)
                tools = _as_tools(named[2]) if named else []
                project.name = named[1] if named and tools else piece
                project.keywords += tools
            elif tools := _as_tools(piece.strip("()[]")):
                project.keywords += tools
            elif TITLE.search(piece) and len(piece.split()) <= 3:
                project.roles.append(piece)
            elif not (linked and LINK_WORD.fullmatch(piece)):
                about.append(piece)
    said = [line for line in entry.body if not _TOOLS.fullmatch(split_label(line.text)[0])]
    is_list = len(said) > 1 and not any(line.bullet for line in said)
    for line in entry.body:
        label, value = split_label(line.text)
        if label and value and _TOOLS.fullmatch(label):
            project.keywords += split_commas(value.removesuffix("."))
        elif URL.fullmatch(value) and not project.url:
            project.url = full_url(value)
        elif line.bullet or project.highlights or is_list:
            project.highlights.append(line.text)
        else:
            about.append(line.text)
    project.description = " · ".join(about)
    project.url = project.url or linked
    return project


def read_certificates(lines: list[Line], links: Links) -> list[Certificate]:
    groups: list[list[Line]] = []
    is_spaced = any(line.spaced for line in lines[2:])
    for line in lines:
        if groups and _describes(line, groups[-1], is_spaced):
            groups[-1].append(line)
        else:
            groups.append([line])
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
    certificate.issuer = " · ".join(parts[1:])
    return certificate

"""What a resume prints, and in what order. Every format and template draws this one outline."""

import re
import unicodedata
from dataclasses import dataclass, field
from urllib.parse import quote

from stepwell.documents.export._leftovers import sections_to_print
from stepwell.documents.export._periods import date_of, period_of
from stepwell.documents.export._titles import title_case
from stepwell.documents.resume.addresses import EMAIL, URL, full_url
from stepwell.documents.resume.model import (
    Basics,
    Certificate,
    Dated,
    Education,
    Part,
    Project,
    Resume,
    SkillGroup,
    Volunteering,
    Work,
)
from stepwell.documents.resume.vocabulary import SCORE
from stepwell.text._forms import singular

# A certificate with this extra field is printed under that heading.
OWN_HEADING = "section"

_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\ufeff\ufffe\uffff\ud800-\udfff]")
# Ligatures, and full-width or "bold" letters, which a search would not find.
_STYLED = re.compile("[\ufb00-\ufb06\uff10-\uff19\uff21-\uff3a\uff41-\uff5a\U0001d400-\U0001d7ff]")
_WEB_ADDRESS = re.compile(r"https?://[^\s/]\S{0,2000}", re.IGNORECASE)
_URL_PUNCTUATION = "%/:?#[]@!$&'()*+,;="


@dataclass
class Span:
    text: str
    url: str = ""


@dataclass
class Row:
    """One of an entry's title lines. `aside` is set flush right."""

    text: str
    aside: str = ""
    url: str = ""
    notes: list[Span] = field(default_factory=list)


@dataclass
class Paragraph:
    text: str
    label: str = ""
    aside: str = ""
    url: str = ""
    bullet: bool = False


@dataclass
class Entry:
    rows: list[Row] = field(default_factory=list)
    paragraphs: list[Paragraph] = field(default_factory=list)


@dataclass
class Chapter:
    title: str
    entries: list[Entry]


@dataclass
class Outline:
    name: str
    headline: str
    contacts: list[Span]
    chapters: list[Chapter]


def outline_of(resume: Resume) -> Outline:
    resume = Resume.model_validate(_printable(resume.to_json()))
    basics = resume.basics
    schools = Chapter("Education", [_school(school) for school in resume.education])
    roles = Chapter("Experience", [_role(r, r.name, r.location) for r in resume.work])
    chapters = [
        _prose("Summary", [Paragraph(basics.summary)]),
        *([schools, roles] if _is_student(resume) else [roles, schools]),
        Chapter("Projects", [_project(project) for project in resume.projects]),
        _prose("Skills", [_skills(group) for group in resume.skills]),
        *_certificates(resume.certificates),
        Chapter("Volunteering", [_role(v, v.organization, "") for v in resume.volunteer]),
        *_lesser_chapters(resume),
    ]
    return Outline(basics.name, basics.label, _contacts(basics), _merged(chapters))


def _printable(value: object) -> object:
    if isinstance(value, dict):
        return {key: _printable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [kept for item in value if (kept := _printable(item)) != ""]
    return plain(value) if isinstance(value, str) else value


def plain(text: str) -> str:
    """One line, without the control characters that no format can hold."""
    text = _STYLED.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return " ".join(unicodedata.normalize("NFC", _UNPRINTABLE.sub("", text)).split())


def _is_student(resume: Resume) -> bool:
    """Education leads until a job has begun after the last course ended."""
    if any(school.start_date and not school.end_date for school in resume.education):
        return True
    left = max((school.end_date[:4] for school in resume.education), default="")
    return not any(role.start_date[:4] > left for role in resume.work)


def _merged(chapters: list[Chapter]) -> list[Chapter]:
    by_title: dict[str, Chapter] = {}
    for chapter in chapters:
        if entries := [entry for entry in chapter.entries if entry.rows or entry.paragraphs]:
            title = title_case(chapter.title)
            same = by_title.setdefault(singular(title.casefold()), Chapter(title, []))
            same.entries += entries
    return list(by_title.values())


def _link(address: str) -> str:
    """Only web addresses become links."""
    url = full_url(address) if URL.fullmatch(address) else address
    return quote(url, safe=_URL_PUNCTUATION) if _WEB_ADDRESS.fullmatch(url) else ""


def _short(address: str) -> str:
    short = re.sub(r"(?i)^https?://(?:www\.)?", "", address).rstrip("/")
    return short if URL.fullmatch(short) else address


def _joined(*parts: str, by: str = ", ") -> str:
    return by.join(filter(None, parts))


def _extra(part: Part, name: str) -> str:
    value = (part.model_extra or {}).get(name)
    return value if isinstance(value, str) else ""


def _contacts(basics: Basics) -> list[Span]:
    at = basics.location
    place = _joined(
        at.address, at.city, _joined(at.region, at.postal_code, by=" "), at.country_code
    )
    mail = f"mailto:{quote(basics.email, safe='@+')}" if EMAIL.fullmatch(basics.email) else ""
    digits = re.sub(r"[^0-9+]", "", basics.phone)
    spans = [
        Span(place),
        Span(basics.email, mail),
        Span(basics.phone, f"tel:{digits}" if 6 < len(digits) < 17 else ""),
        Span(_short(basics.url), _link(basics.url)),
        *(
            Span(_short(p.url) or _joined(p.network, p.username, by=": "), _link(p.url))
            for p in basics.profiles
        ),
    ]
    return list({span.text: span for span in spans if span.text}.values())


def _period(dated: Dated) -> str:
    return period_of(dated.start_date, dated.end_date, dated.date_text)


def _entry(rows: list[Row], paragraphs: list[Paragraph]) -> Entry:
    """With no first title, the second takes its place."""
    if len(rows) == 2 and not rows[0].text:
        rows[0].text, rows[1].text = rows[1].text, ""
    if len(rows) == 2 and not rows[1].text:
        rows[1].text, rows[1].aside = rows[1].aside, ""
    return Entry(
        [row for row in rows if row.text or row.aside or row.notes],
        [paragraph for paragraph in paragraphs if paragraph.text],
    )


def _bullets(texts: list[str]) -> list[Paragraph]:
    return [Paragraph(text, bullet=True) for text in texts]


def _notes(*texts: str, url: str = "") -> list[Span]:
    return [span for span in (*map(Span, texts), Span(_short(url), _link(url))) if span.text]


def _role(role: Work | Volunteering, employer: str, place: str) -> Entry:
    rows = [Row(role.position, _period(role)), Row(employer, place, _link(role.url))]
    about = [Paragraph(_extra(role, "description")), Paragraph(role.summary)]
    return _entry(rows, about + _bullets(role.highlights))


def _school(school: Education) -> Entry:
    by = ", " if " in " in school.study_type else " in "
    degree = _joined(school.study_type, school.area, by=by)
    is_bare = school.score[:1].isdigit() and not SCORE.fullmatch(school.score)
    score = f"Score: {school.score}" if is_bare else school.score
    rows = [
        Row(school.institution, _period(school), _link(school.url)),
        Row(degree, school.location, notes=_notes(score)),
    ]
    courses = [f"Coursework: {', '.join(school.courses)}"] if school.courses else []
    return _entry(rows, _bullets(courses + school.highlights))


def _project(project: Project) -> Entry:
    tools = ", ".join(project.keywords)
    notes = _notes(*project.roles, _extra(project, "entity"), tools, url=project.url)
    paragraphs = [Paragraph(project.description), *_bullets(project.highlights)]
    return _entry([Row(project.name, _period(project), notes=notes)], paragraphs)


def _prose(title: str, paragraphs: list[Paragraph]) -> Chapter:
    return Chapter(title, [Entry([], [p for p in paragraphs if p.text or p.aside])])


def _labelled(label: str, text: str) -> Paragraph:
    return Paragraph(text, label) if text else Paragraph(label)


def _skills(group: SkillGroup) -> Paragraph:
    if not group.keywords:
        return _labelled(group.name, group.level)
    level = f"({group.level})" if group.level else ""
    return Paragraph(", ".join(group.keywords), _joined(title_case(group.name), level, by=" "))


def _certificates(certificates: list[Certificate]) -> list[Chapter]:
    chapters: dict[str, list[Paragraph]] = {}
    for item in certificates:
        heading = _extra(item, OWN_HEADING)
        # Under a heading of its own, the line already says who issued it and when.
        text = item.name if heading else _joined(item.name, item.issuer)
        aside = "" if heading else period_of("", item.date, _extra(item, "dateText"))
        line = Paragraph(text or _short(item.url), aside=aside, url=_link(item.url), bullet=True)
        chapters.setdefault(heading or "Certifications", []).append(line)
    return [_prose(title, lines) for title, lines in chapters.items()]


def _lesser_chapters(resume: Resume) -> list[Chapter]:
    def item(title: str, source: str, summary: str, date: str, url: str = "") -> Paragraph:
        text = _joined(_joined(title, source), summary, by=". ") or _short(url)
        return Paragraph(text, aside=date_of(date), url=_link(url), bullet=True)

    awards = [item(a.title, a.awarder, a.summary, a.date) for a in resume.awards]
    papers = [
        item(p.name, p.publisher, p.summary, p.release_date, p.url) for p in resume.publications
    ]
    spoken = (_joined(x.language, x.fluency and f"({x.fluency})", by=" ") for x in resume.languages)
    interests = (
        _joined(x.name, f"({', '.join(x.keywords)})" if x.keywords else "", by=" ")
        for x in resume.interests
    )
    return [
        _prose("Awards", awards),
        _prose("Publications", papers),
        *(
            _prose(
                section.title,
                [Paragraph(x.removeprefix("- "), bullet=x.startswith("- ")) for x in section.lines],
            )
            for section in sections_to_print(resume)
        ),
        _prose("Languages", [Paragraph(_joined(*spoken))]),
        _prose("Interests", [Paragraph(_joined(*interests))]),
        _prose("References", [_labelled(x.name, x.reference) for x in resume.references]),
    ]

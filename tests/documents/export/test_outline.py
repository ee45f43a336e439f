import pytest

from stepwell.documents.export.outline import outline_of
from stepwell.documents.resume.model import Resume


def chapters(**parts):
    outline = outline_of(Resume.from_json(parts))
    return {
        chapter.title: [line.text for entry in chapter.entries for line in entry.paragraphs]
        for chapter in outline.chapters
    }


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("POSITIONS OF RESPONSIBILITY", "Positions of Responsibility"),
        ("Extra-curricular activities:", "Extra-Curricular Activities"),
        ("NSS AND IEEE ACTIVITIES", "NSS and IEEE Activities"),
        ("AWS WORKSHOPS & MOOCS", "AWS Workshops & MOOCs"),
        ("Work for ISRO and GitHub", "Work for ISRO and GitHub"),
        ("hobbies", "Hobbies"),
        ("npm", "npm"),
        ("DEAN'S LIST", "Dean's List"),
        ("AI-Verified Certifications", "AI-Verified Certifications"),
        ("ДОСТИЖЕНИЯ", "Достижения"),
    ],
)
def test_every_heading_is_in_title_case_with_its_acronyms(written, printed):
    assert list(chapters(sections=[{"title": written, "lines": ["Text"]}])) == [printed]


def test_other_details_appear_once_and_repeat_nothing():
    basics = {"name": "Asha Rao", "email": "asha@example.com", "phone": "+91 98765 43210"}
    sections = [
        {"title": "Other details", "lines": ["ASHA RAO", "Nationality: Indian", "(LinkedIn)"]},
        {"title": "Contact", "lines": ["Phone", "Email: asha@example.com | +919876543210"]},
        {"title": "Hobbies", "lines": ["- Chess"]},
        {
            "title": "ADDITIONAL INFORMATION",
            "lines": ["Nationality : Indian", "Chess", "Can relocate"],
        },
    ]
    assert chapters(basics=basics, sections=sections) == {
        "Other Details": ["Nationality: Indian", "Can relocate"],
        "Hobbies": ["Chess"],
    }


@pytest.mark.parametrize(
    ("words", "printed"),
    [
        ("June 2025 (2 weeks)", "June 2025 (2 weeks)"),
        ("(2 weeks)", "Jun 2025 (2 weeks)"),
        ("about 45 days", "Jun 2025 (about 45 days)"),
        ("Summer '25", "Summer '25"),
    ],
)
def test_dates_in_words_lose_neither_the_date_nor_its_qualifier(words, printed):
    role = {"position": "Trainee", "endDate": "2025-06", "dateText": words}
    (chapter,) = outline_of(Resume.from_json({"work": [role]})).chapters
    assert chapter.entries[0].rows[0].aside == printed

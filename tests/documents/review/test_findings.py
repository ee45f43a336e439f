import io
import json
import re

import docx
import pytest
from docx.shared import Inches
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from stepwell.documents.read import read_document
from stepwell.documents.review._boxes import boxes_of
from tests.support.resumes import saved, typeset
from tests.support.reviews import FRESHER, SOUND, findings_in

BULLET = "Cut the nightly report from 50 minutes to 6 by indexing three PostgreSQL tables"
DATES = "May 2026 - Jul 2026"


def with_bullet(text):
    return SOUND.replace(BULLET, f"{BULLET}\n- {text}")


def kinds(resume, posting=None):
    return [each.kind for each in findings_in(resume, posting)]


def test_a_sound_resume_gets_no_finding():
    assert findings_in(SOUND) == []


def test_an_ordinary_freshers_resume_is_marked_up_the_weightiest_first():
    findings = findings_in(FRESHER)
    assert {each.kind for each in findings} == {
        "contact", "personal_details", "weak_bullet", "spelling", "objective", "declaration",
        "self_rating", "dates", "unbacked_skill", "school", "hobbies",
    }  # fmt: skip
    weights = [each.weight for each in findings]
    assert weights == sorted(weights, key=["high", "medium", "low"].index)
    assert len({each.kind for each in findings[:3]}) == 3


def test_every_quote_is_in_the_file_itself_though_the_reader_marks_its_gaps():
    text = read_document(FRESHER.encode()).text
    marks = [mark for each in findings_in(FRESHER) for mark in each.marks]
    assert len(marks) > 20
    for mark in marks:
        assert mark.text in FRESHER
        assert text[mark.start :].startswith(mark.text)


@pytest.mark.parametrize(
    ("bullet", "fault", "mended"),
    [
        ("Responsible for testing the cart", "duty", "Tested the cart"),
        ("My role was to review 40 invoices a day", "duty", "Reviewed 40 invoices a day"),
        (
            "Responsible for designing and coding the cart and testing it",
            "duty",
            "Designed and coded the cart and tested it",
        ),
        (
            "In charge of writing a tool for reading and sorting 9 files",
            "duty",
            "Wrote a tool for reading and sorting 9 files",
        ),
        ("Was involved in designing the schema", "duty", None),
        ("Worked on a project using Python", "duty", None),
        ("We built a tracker for 30 vans", "we", None),
        ("I wrote 12 tests for the cart", "first_person", "Wrote 12 tests for the cart"),
        ("Wrote code for the display", "no_result", None),
        ("Write and run 40 tests a day", "tense", "Wrote and ran 40 tests a day"),
        (
            "Checks 30 invoices and reports errors",
            "tense",
            "Checked 30 invoices and reported errors",
        ),
        (
            "Successfully made a very old report 3 times faster",
            "filler",
            "Made an old report 3 times faster",
        ),
        ("Indexed three PostgreSQL tables, cutting the nightly report", "repeat", None),
        ("Built 3 " + "long and winding " * 14 + "things", "too_long", None),
    ],
)
def test_a_weak_bullet_is_named_and_mended_only_in_its_own_words(bullet, fault, mended):
    (found,) = findings_in(with_bullet(bullet))
    assert (found.quote, found.faults[0]) == (bullet, fault)
    assert next((fix.after for fix in found.fixes if fix.after), None) == mended


@pytest.mark.parametrize(
    "bullet",
    [
        "Worked with 3 engineers to move billing to a queue",
        "We had 9 services, and I wrote the one that bills",
        "Design of the 14 screens was approved by the client",
        "Optimised and containerised the organisation's 4 microservices",
        "Wrote 9 serializers for the API at https://example.com/add-notes",
        "Built the applicaƟon's 3 plaƞorms with soŌware tests",
        "Designed with: Figma",
        "Sharded the frontend's 2 datasets",
        "Built a gender classifier: 91% accurate",
    ],
)
def test_a_sound_bullet_is_left_alone(bullet):
    assert findings_in(with_bullet(bullet)) == []


def test_the_present_tense_is_right_for_a_role_that_goes_on():
    assert (
        kinds(with_bullet("Write and run 40 tests a day").replace(DATES, "May 2026 - Present"))
        == []
    )


@pytest.mark.parametrize(
    ("old", "new", "kind", "quote"),
    [
        (DATES, "Jul 2026 - May 2026", "dates", "Jul 2026 - May 2026"),
        (DATES, "May 2028 - Jul 2028", "dates", "May 2028 - Jul 2028"),
        (DATES, "1 May 2026 - 31 June 2026", "dates", "31 June 2026"),
        ("Jan 2026 - Mar 2026", "01/2026 - 03/2026", "dates", "01/2026 - 03/2026"),
        ("meera.pillai@example.com | ", "", "contact", None),
        ("+91 90000 54321 | ", "", "contact", None),
        ("meerap", "your-username", "contact", "github.com/your-username"),
        ("meera.pillai@", "cutegirl99@", "contact", "cutegirl99@example.com"),
        ("Flask site", "flask and mysql site", "spelling", "mysql"),
        ("a Flask site", "a online Flask site", "spelling", "a online"),
        ("Meera Pillai", "meera pillai", "spelling", "meera"),
        ("the nightly", "the the nightly", "spelling", "the the"),
        ("tables", "querys", "spelling", "querys"),
        ("nightly", "nigthly", "spelling", "nigthly"),
        ("Git\n", "Git, Javascrpit\n", "spelling", "Javascrpit"),
        ("Git\n", "Git, Kubernetes\n", "unbacked_skill", "Kubernetes"),
        ("Python,", "Python 9/10,", "self_rating", "Python 9/10"),
        (
            "Git\n",
            "Git\n\nReferences\nAvailable on request\n",
            "references",
            "Available on request",
        ),
        ("Education\n", "Hobbies\nChess (rated 1700)\n\nEducation\n", "order", "Hobbies"),
        ("Skills\nPython, Flask, PostgreSQL, Git\n", "", "missing_section", None),
    ],
)
def test_one_fault_gives_one_finding(old, new, kind, quote):
    assert [(x.kind, x.quote) for x in findings_in(SOUND.replace(old, new))] == [(kind, quote)]


def test_two_full_time_roles_may_not_overlap_but_a_part_time_one_may():
    other = "Data Intern, Heron Foods | May 2026 - Jul 2026\n- Cleaned 900 rows\n\nProjects"
    assert kinds(SOUND.replace("Projects", other)) == ["dates"]
    assert kinds(SOUND.replace("Projects", other.replace("Intern", "Intern (part-time)"))) == []


def test_titles_typed_in_small_letters_get_their_capitals():
    school = {"institution": "psg college of technology", "studyType": "b.e", "area": "cse"}
    resume = {
        "basics": {"name": "ravi kumar s"},
        "education": [school],
        "skills": [{"keywords": ["c", "pandas"]}],
    }
    (found,) = [x for x in findings_in(json.dumps(resume)) if x.kind == "spelling"]
    assert found.fixes[0].after.splitlines() == [
        "Ravi Kumar S",
        "PSG College of Technology",
        "B.E",
        "CSE",
        "C",
    ]


def test_a_low_rating_is_not_turned_into_a_plain_claim():
    (found,) = findings_in(SOUND.replace("Python, Flask", "Python (90%), Flask (30%)"))
    assert found.fixes[0].after.splitlines() == ["Python", "Flask (basic)"]


SCHOOLED = SOUND.replace(
    "CGPA 8.4", "CGPA 8.4\nClass XII, Lake School, 2023, 91%\nClass X, Lake School, 2021, 88%"
)
TWO_PAGES = SCHOOLED + "\nAwards\n" + "- Won a quiz\n" * 80
PLAIN_POSTING = "Backend Intern\nRequirements\n- Python\n"
DRIVE = f"{PLAIN_POSTING}Eligibility: 60% in Class X and Class XII\n"


def test_school_marks_stay_unless_a_target_does_not_ask_and_space_is_short():
    assert "school" not in kinds(TWO_PAGES) + kinds(TWO_PAGES, DRIVE) + kinds(
        SCHOOLED, PLAIN_POSTING
    )
    assert "school" in kinds(TWO_PAGES, PLAIN_POSTING)
    assert [x.title for x in findings_in(SOUND, DRIVE)] == [
        "Your Class X and Class XII marks are missing"
    ]


def test_a_date_of_birth_stays_where_it_is_customary():
    resume = f"{SOUND}\nPersonal details\nDate of birth: 3 May 2005\n"
    assert kinds(resume, f"{PLAIN_POSTING}Location: Pune\n") == ["personal_details"]
    assert kinds(resume, f"{PLAIN_POSTING}Location: Munich, Germany\n") == []


@pytest.mark.parametrize(
    ("listed", "asked", "quote", "added"),
    [
        ("Python, Git", "PostgreSQL", "PostgreSQL", "PostgreSQL"),
        ("Flask, PostgreSQL", "Python", "Flask", "Python"),
        ("Python, Flask, PostgreSQL, ML", "Machine Learning", "ML", "Machine learning"),
    ],
)
def test_a_buried_skill_is_offered_in_the_postings_words(listed, asked, quote, added):
    resume = SOUND.replace("Python, Flask, PostgreSQL, Git", listed)
    findings = findings_in(resume, f"Intern\nRequirements\n- {asked}\n- Rust\n")
    (found,) = [each for each in findings if each.kind == "buried_skill"]
    assert (found.quote, found.fixes[0].after) == (quote, added)


def test_a_skill_listed_in_the_postings_word_and_used_as_a_verb_gets_no_finding():
    resume = with_bullet("Machined a pedal box 640 g lighter than the last one")
    posting = "Intern\nRequirements\n- Experience of machining steel parts on a lathe\n"
    assert kinds(resume.replace("Git\n", "Git, machining\n"), posting) == []
    assert "unbacked_skill" in kinds(SOUND.replace("Git\n", "Git, machining\n"), posting)


def picture(colour_at, size=(90, 120)):
    image, file = Image.new("RGB", size), io.BytesIO()
    image.putdata([colour_at(x, y) for y in range(size[1]) for x in range(size[0])])
    image.save(file, "PNG")
    return file.getvalue()


def as_pdf(text, image=b""):
    shown = f"#image(bytes({tuple(image)}), width: 3cm)\n" if image else ""
    return typeset(
        shown + "\n\n".join(f"#{json.dumps(line)}" for line in text.splitlines() if line)
    )


def test_a_photo_is_told_from_a_crest():
    face = picture(lambda x, y: (110 + 3 * y, 75 + 3 * y, 55 + 3 * y), (30, 40))
    crest = picture(lambda x, y: (20, 40, 140) if (x + y) % 9 else (250, 200, 0), (30, 40))
    assert "photo" in kinds(as_pdf(SOUND, face))
    assert "photo" not in kinds(as_pdf(SOUND, crest))
    assert "photo" not in kinds(as_pdf(SOUND, face), f"{PLAIN_POSTING}Attach a recent photograph.")
    word = docx.Document()
    for line in SOUND.splitlines():
        word.add_paragraph(line)
    assert "photo" not in kinds(saved(word))
    word.add_picture(io.BytesIO(face), width=Inches(1.2))
    assert "photo" in kinds(saved(word))


def test_a_mark_is_placed_on_its_own_line_of_the_pdf():
    pdf = as_pdf(with_bullet("Wrote 12 tests for the cart\n- Wrote 12 tests for the cart"))
    text = read_document(pdf).text
    (repeat,) = [each for each in findings_in(pdf) if "repeat" in each.faults]
    first = repeat.marks[0].model_copy(update={"start": text.index(repeat.quote)})
    (above,), (below,) = boxes_of(pdf, text, [first, *repeat.marks])
    assert 0 < above.top < below.top - above.height < 0.5
    assert above.left == pytest.approx(below.left, abs=0.002)
    assert 0.1 < below.width < 0.4


@pytest.mark.parametrize("marker", ["Ø", "ü", "--", ">"])
def test_bullets_pasted_from_word_are_reviewed_as_any_others(marker):
    pasted = re.sub(r"(?m)^- ", f"{marker} ", FRESHER)
    assert [x.id for x in findings_in(pasted)] == [x.id for x in findings_in(FRESHER)]


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    st.lists(
        st.sampled_from([*FRESHER.splitlines(), "- I", "Age: |", "★★", "31/13/2025"]), max_size=40
    )
)
def test_lines_in_any_order_are_reviewed_and_quoted_truly(lines):
    text = "\n".join(["Ravi Teja", *lines])
    assert all(
        mark.text in " ".join(text.split()) for each in findings_in(text) for mark in each.marks
    )

"""Layouts in which a heading is not stored next to what it heads."""

import random

import docx
import pytest
from docx.oxml import parse_xml

from stepwell.documents.read import read_document
from stepwell.documents.resume.parse import parse_resume
from tests.support.resumes import saved, typeset

BOX = """<w:r xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"
 xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing">
<w:drawing><wp:anchor>
<wp:positionH relativeFrom="page"><wp:posOffset>{}</wp:posOffset></wp:positionH>
<wp:positionV relativeFrom="page"><wp:posOffset>{}</wp:posOffset></wp:positionV>
<wp:extent cx="2000000" cy="200000"/>
<w:txbxContent><w:p><w:r><w:t>{}</w:t></w:r></w:p></w:txbxContent>
</wp:anchor></w:drawing></w:r>"""
PAGE = [
    (40, 30, "Asha Rao"),
    (40, 60, "asha@example.com"),
    (40, 120, "SKILLS"),
    (40, 150, "Python, SQL"),
    (40, 300, "HOBBIES"),
    (40, 330, "Chess"),
    (260, 120, "EDUCATION"),
    (260, 150, "B.Tech, Tungha College"),
    (470, 151, "2022 - 2026"),
    (260, 220, "PROJECTS"),
    (260, 340, "Bus Finder"),
]


def assert_is_hers(data):
    resume = parse_resume(read_document(data))
    assert resume.basics.name == "Asha Rao"
    assert [(x.institution, x.end_date) for x in resume.education] == [("Tungha College", "2026")]
    assert [x.name for x in resume.projects] == ["Bus Finder"]
    assert [x.keywords for x in resume.skills] == [["Python", "SQL"]]


@pytest.mark.parametrize("seed", range(5))
def test_floating_boxes_are_read_by_place_whatever_order_they_were_drawn_in(seed):
    word = docx.Document()
    paragraph = word.add_paragraph()
    for left, top, text in random.Random(seed).sample(PAGE, len(PAGE)):
        paragraph._p.append(parse_xml(BOX.format(left * 12700, top * 12700, text)))
    assert_is_hers(saved(word))


def test_a_margin_of_headings_is_no_column():
    source = """
    #text(24pt)[Asha Rao]

    asha\\@example.com
    #grid(columns: (150pt, 1fr), row-gutter: 24pt,
      [*SKILLS*], [Python, SQL],
      [*EDUCATION*], [B.Tech, Tungha College, 2022 - 2026],
      [*PROJECTS*], [Bus Finder],
      [*HOBBIES*], [Chess],
      [*ACTIVITIES*], [*WORKSHOPS* \\ Attended a talk on drones.],
      [*LANGUAGES*], [English, Hindi])
    """
    assert_is_hers(typeset(source))

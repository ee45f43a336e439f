import json
import unicodedata

import docx
import pytest
from docx.oxml import parse_xml

from stepwell.documents.html import html_to_text
from stepwell.documents.read import read_document
from stepwell.documents.resume.parse import parse_resume
from stepwell.text._decoding import decode_text
from tests.support.resumes import (
    HEADINGS,
    ROLES,
    SKILLS,
    TEXT,
    as_docx,
    as_html,
    roles,
    saved,
    skills,
    text_as_pdf,
    write,
)

W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def fields(data):
    return parse_resume(read_document(data)).to_json()


def as_markdown():
    rows = (f"## {row}" if row in HEADINGS else row for row in TEXT.splitlines())
    return ("# " + "\n".join(rows).replace("•", "*").replace("Tools:", "**Tools:**")).encode()


@pytest.mark.parametrize("make", [as_docx, as_html, as_markdown, text_as_pdf])
def test_every_format_gives_the_same_fields(make):
    assert fields(make()) == fields(TEXT.encode())


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"]
)
def test_encoding_and_line_ending_change_nothing(encoding, ending):
    assert fields(TEXT.replace("\n", ending).encode(encoding)) == fields(TEXT.encode())


@pytest.mark.parametrize("change", [str.upper, str.lower, str.title])
def test_letter_case_changes_only_letter_case(change):
    changed, plain = fields(change(TEXT).encode()), fields(TEXT.encode())
    assert str(changed).lower() == str(plain).lower()


def test_invisible_and_decomposed_characters_change_nothing():
    untidy = unicodedata.normalize("NFD", TEXT).replace("Skills", "S k i l l s")
    untidy = untidy.replace("Flask", "Fla\u200bsk").replace("Data", "Da\xadta").replace(" ", "\xa0")
    assert fields(untidy.encode()) == fields(TEXT.encode())


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Иван Петров, разработчик. Опыт работы с базами данных и сетями.", "cp1251"),
        ("José Müller, naïve café", "latin-1"),
        ("山田太郎です。ソフトウェア開発の経験があります。", "cp932"),
    ],
)
def test_legacy_encodings_are_recognised(text, encoding):
    assert decode_text(text.encode(encoding)) == text


def test_a_word_files_header_text_box_and_layout_table_are_read():
    word = docx.Document()
    rows = TEXT.splitlines()
    word.sections[0].header.paragraphs[0].text = rows[0]
    box = f"<w:txbxContent><w:p><w:r><w:t>{rows[1]}</w:t></w:r></w:p></w:txbxContent>"
    word.add_paragraph()._p.append(parse_xml(f"<w:r {W}><w:pict>{box}</w:pict></w:r>"))
    left, right = word.add_table(1, 2).rows[0].cells
    write(left, rows[rows.index("Skills") :])
    write(right, rows[rows.index("Experience") : rows.index("Education") + 1])
    marks = [("Course", "School", "Year", "Marks"), ("HSC", "Model School", "2022", "91%")]
    for row, texts in zip(word.add_table(2, 4).rows, marks, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    document = read_document(saved(word))
    resume = parse_resume(document)
    assert (resume.basics.name, resume.basics.email) == ("Meera K. Nair", "meera.nair@example.com")
    assert (roles(resume), skills(resume)) == (ROLES, SKILLS)
    assert [(e.institution, e.score) for e in resume.education] == [("Model School", "91%")]
    assert {w.code for w in document.warnings} == {"tables", "text_boxes", "page_header"}


def test_deleted_and_hidden_text_in_a_word_file_is_left_out():
    word = docx.Document()
    paragraph = word.add_paragraph("Python")
    paragraph.add_run(" Rust").font.hidden = True
    paragraph._p.append(parse_xml(f"<w:del {W}><w:r><w:delText>Go</w:delText></w:r></w:del>"))
    assert read_document(saved(word)).text == "Python"


def test_html_keeps_blocks_apart_and_drops_what_is_not_shown():
    html = """<nav>Menu</nav><h3>You have</h3><ul><li><p>Py<b>thon</b> &amp;
        SQL</p></li><li>Git</li></ul>One<br>Two<p style="display:none">Rust</p>"""
    assert html_to_text(html) == "You have\n- Python & SQL\n- Git\nOne\nTwo"
    assert html_to_text("") == html_to_text("<!-- -->") == ""


def test_hard_wrapped_text_is_rejoined():
    text = """Requirements
- You have shipped at least one service that real people depend upon in
  Python or Go
- You can explain how relational databases plan and execute their joins
We are a small team that builds the payment rails behind a great many
Indian shops, and we would like your help with making them much faster
than today."""
    lines = read_document(text.encode()).text.splitlines()
    assert lines[1].endswith("depend upon in Python or Go")
    assert lines[-1].endswith("much faster than today.")
    assert "great many Indian shops" in lines[-1]


def test_a_json_resume_comes_back_as_it_went_in():
    resume = fields(TEXT.encode()) | {"awards": [{"title": "Gold"}], "meta": {"theme": "flat"}}
    assert fields(json.dumps(resume).encode("utf-16")) == resume
    assert fields(f"```json\n{json.dumps(resume)}\n```".encode()) == resume

from typing import get_args

import pypdfium2
import pytest
import typst

from stepwell.documents.export.files import file_name, resume_file
from stepwell.documents.export.look import ResumeLook, Template
from stepwell.documents.export.pdf import MissingFont, Typesetter, page_count
from stepwell.documents.read import read_document
from stepwell.documents.resume.model import Resume
from stepwell.errors import BadInput, TooLarge
from tests.support.needs import missing

LOOK = ResumeLook()
each_look = pytest.mark.parametrize("look", [ResumeLook(template=t) for t in get_args(Template)])
each_kind = pytest.mark.parametrize("kind", ["pdf", "docx"])


@pytest.fixture(scope="module")
def bundled_fonts_only():
    return Typesetter(system_fonts=False)


def person(name="Asha Rao", **parts):
    return Resume.from_json({"basics": {"name": name, "email": "asha@example.com"}} | parts)


def with_bullets(*bullets):
    return person(work=[{"name": "Acme", "position": "Intern", "highlights": list(bullets)}])


def text_of(pdf):
    pages = pypdfium2.PdfDocument(pdf)
    return " ".join(" ".join(page.get_textpage().get_text_bounded() for page in pages).split())


@each_kind
def test_every_field_of_a_json_resume_is_printed(kind):
    shape = {
        "work": "name position location description summary highlights[]",
        "volunteer": "organization position summary highlights[]",
        "education": "institution studyType area score location courses[] highlights[]",
        "projects": "name description entity keywords[] roles[] highlights[]",
        "skills": "name level keywords[]",
        "certificates": "name issuer",
        "awards": "title awarder summary",
        "publications": "name publisher summary",
        "languages": "language fluency",
        "interests": "name keywords[]",
        "references": "name reference",
        "sections": "title lines[]",
    }
    words, parts = [], {}
    for part, fields in shape.items():
        parts[part] = [entry := {}]
        for field in fields.split():
            words.append(word := f"{part}{field.strip('[]')}")
            entry[field.strip("[]")] = [word] if "[" in field else word
    text = read_document(resume_file(person(**parts), LOOK, kind)).text
    assert [word for word in words if word not in text] == []


@each_kind
def test_markup_stays_text(kind):
    lines = [
        '#import "layout.typ": * and #read("modern.typ") #panic()',
        "Sold *all* _of_ it for $5 $x^2$ @ref <label> `raw` // no comment",
        "Kept \\u{41} ] } -- --- ... ~ 'single' </w:t><script>&amp;",
    ]
    text = read_document(resume_file(with_bullets(*lines, "Ra\x00n\x1b\ton"), LOOK, kind)).text
    assert [line for line in [*lines, "Ran on"] if line not in text] == []


@each_kind
def test_only_web_addresses_become_links(kind):
    urls = ["github.com/asha/bus", "https://example.com/café?a=1", "javascript:alert(1)"]
    resume = person(projects=[{"name": "Bus", "url": url} for url in urls])
    assert {link.url for link in read_document(resume_file(resume, LOOK, kind)).links} == {
        "mailto:asha@example.com",
        "https://github.com/asha/bus",
        "https://example.com/caf%C3%A9?a=1",
    }


@each_look
def test_latin_cyrillic_and_greek_print_in_a_tagged_pdf_with_no_system_font(
    bundled_fonts_only, look
):
    name = "Łucja Nguyễn Ґалина Ёлкина Ελένη"
    pdf = bundled_fonts_only.pdf(person(name, skills=[{"name": "Saved ₹5 lakh"}]), look)
    assert name in text_of(pdf) and "₹5" in text_of(pdf)
    assert pypdfium2.PdfDocument(pdf).is_tagged()


def test_every_character_without_a_font_is_named(bundled_fonts_only):
    with pytest.raises(MissingFont) as refusal:
        bundled_fonts_only.pdf(person("Zoë த 李 🚀"), LOOK)
    message = str(refusal.value)
    assert all(x in message for x in ("TAMIL LETTER TA", "李 (U+674E", "ROCKET"))
    assert "ë" not in message


def test_another_script_prints_through_a_system_font():
    if not any("Tamil" in family for family in typst.Fonts().families()):
        missing("a Tamil font")
    assert (
        read_document(resume_file(person("தமிழ் செல்வன்"), LOOK, "pdf")).lines[0].text == "தமிழ் செல்வன்"
    )


@each_look
def test_a_little_too_much_is_fitted_to_a_page_and_far_too_much_flows_on(look):
    def pages(bullets):
        resume = with_bullets(*(f"Shipped feature number {n}." for n in range(bullets)))
        pdf = resume_file(resume, look, "pdf")
        assert f"number {bullets - 1}." in text_of(pdf)
        return page_count(pdf)

    assert (pages(54), pages(90)) == (1, 2)


def test_a_word_wider_than_the_page_stays_on_it():
    word = "x" * 400
    assert word in text_of(resume_file(with_bullets(word), LOOK, "pdf")).replace(" ", "")


def test_a_paragraph_may_hold_any_number_of_hyphenated_words():
    assert (
        text_of(resume_file(with_bullets("real-time " * 600), LOOK, "pdf")).count("real-time")
        == 600
    )


def test_styled_letters_print_as_plain_ones():
    assert "Flask office Rao" in text_of(resume_file(person("Ｆｌａｓｋ oﬃce 𝐑𝐚𝐨"), LOOK, "pdf"))


def test_education_leads_until_a_job_begins_after_it():
    def first_heading(job_began):
        work = [{"position": "Engineer", "startDate": job_began}]
        resume = person(work=work, education=[{"institution": "IIT Madras", "endDate": "2022"}])
        return read_document(resume_file(resume, LOOK, "pdf")).lines[2].text

    assert (first_heading("2021"), first_heading("2024")) == ("Education", "Experience")


def test_an_empty_or_endless_resume_is_refused():
    with pytest.raises(BadInput, match="nothing to print"):
        resume_file(Resume(), LOOK, "pdf")
    with pytest.raises(TooLarge, match="20 pages"):
        resume_file(with_bullets(*["Ran"] * 5_000), LOOK, "pdf")


def test_a_file_is_named_safely_after_its_owner():
    assert file_name(person('../Zoë "Z"\r\nRao'), "pdf") == "Zoë-Z-Rao-resume.pdf"

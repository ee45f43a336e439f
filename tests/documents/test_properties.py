import contextlib
import json
import re
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from stepwell.documents.pdf.fragment import Fragment
from stepwell.documents.pdf.layout import lay_out
from stepwell.documents.read import read_document
from stepwell.documents.resume.model import Resume
from stepwell.documents.resume.parse import parse_resume
from stepwell.errors import BadInput
from tests.support.resumes import TEXT, as_docx, as_html, text_as_pdf

seeded = settings(derandomize=True, deadline=None, max_examples=200, database=None)
HEADINGS = ["Experience", "Education", "Projects", "Skills", "Certifications", "Awards", "Contact"]
PHRASES = st.sampled_from([
    "WORD", "WORD WORD", "WORD Engineer", "WORD University", "B.Tech in WORD", "WORD Ltd", "WORD:",
    "May 2020 - Present", "2021", "Pune, India", "CGPA 8.1", "(WORD)", "Built a WORD for the WORD.",
    "WORD@example.com", "https://example.com/WORD", "Tools: WORD", "Company: WORD", "Advanced",
    "Degree | School | Year", "**WORD**", "-", "(",
])  # fmt: skip
ROWS = st.builds(
    lambda marker, separator, phrases: marker + separator.join(phrases),
    st.sampled_from(["", "", "- ", "\n"]),
    st.sampled_from([", ", " | ", " - ", "\t", " ", " at "]),
    st.lists(PHRASES, min_size=1, max_size=4),
)
MARKED = re.compile(r"Zq[a-j]+x")


def numbered(text):
    """Makes each WORD a word of its own, so that a lost one shows."""
    words = ("Zq" + "".join(chr(97 + int(d)) for d in str(n)) + "x" for n in range(10**6))
    return re.sub("WORD", lambda _: next(words), text)


@cache
def samples():
    structured = json.dumps(parse_resume(read_document(TEXT.encode())).to_json()).encode()
    return [TEXT.encode(), TEXT.encode("utf-16"), as_html(), as_docx(), text_as_pdf(), structured]


def read_or_refuse(data):
    with contextlib.suppress(BadInput):
        resume = parse_resume(read_document(data)).to_json()
        assert Resume.from_json(resume).to_json() == resume
        assert "\\u0000" not in json.dumps(resume, ensure_ascii=False).encode().decode()


@seeded
@given(st.lists(st.tuples(st.sampled_from(HEADINGS), st.lists(ROWS, max_size=7)), max_size=3))
def test_no_word_is_dropped(sections):
    text = numbered("Asha Rao\n" + "\n".join("\n".join([h, *rows]) for h, rows in sections))
    resume = parse_resume(read_document(text.encode())).to_json()
    assert set(MARKED.findall(str(resume))) == set(MARKED.findall(text))
    Resume.from_json(resume)


@seeded
@given(
    st.lists(
        st.tuples(
            st.sampled_from(HEADINGS) | PHRASES,
            st.integers(0, 5),
            st.integers(0, 14),
            st.sampled_from([10, 10, 16]),
        ),
        max_size=40,
    )
)
def test_laying_out_a_page_keeps_every_word_once(placed):
    texts = numbered("\n".join(text for text, *_ in placed)).split("\n")
    page = [
        Fragment(text, 90 * x, 90 * x + 4 * len(text), 13 * y, points, str(points), str(points))
        for text, (_, x, y, points) in zip(texts, placed, strict=False)
    ]
    found = " ".join(line.text for line in lay_out([page], set()))
    assert sorted(MARKED.findall(found)) == sorted(MARKED.findall(" ".join(texts)))


@seeded
@given(st.integers(0, 5), st.floats(0, 1), st.integers(0, 60), st.binary(max_size=20))
def test_a_damaged_file_is_read_or_refused(sample, where, cut, junk):
    data = samples()[sample]
    at = int(where * len(data))
    read_or_refuse(data[:at] + junk + data[at + cut :])


@seeded
@given(st.sampled_from(["", "<p>", '{"basics":', *(f"{h}\n" for h in HEADINGS)]), st.text())
def test_any_text_is_read_or_refused(opening, text):
    read_or_refuse((opening + text).encode())

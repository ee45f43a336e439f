import pytest
from hypothesis import given
from hypothesis import strategies as st

from stepwell.text._decoding import decode_text
from stepwell.text._forms import is_slip
from stepwell.text._negation import affirmed_part, is_negated, spell_out
from stepwell.text._sentences import split_sentences
from stepwell.text._wording import counted


@pytest.mark.parametrize(
    "sentences",
    [
        ["Pay Rs. 500 to Dr. Rao, e.g. by card.", "Then wait."],
        ["I study for a B. Tech. at A. P. College.", "I like C.", "Rust is next."],
        ["I have a B.Tech.", "My thesis is on\nbridges."],
    ],
)
@pytest.mark.parametrize("recase", [str, str.upper, str.lower])
def test_an_abbreviation_ends_no_sentence(sentences, recase):
    assert split_sentences(recase(" ".join(sentences))) == list(map(recase, sentences))


@given(st.text("ab .!?\n", max_size=60), st.integers(1, 60))
def test_splitting_loses_nothing(piece, times):
    text = piece * times
    assert "".join("".join(split_sentences(text)).split()) == "".join(text.split())


@pytest.mark.parametrize(
    ("sentence", "negated"),
    [
        ("We don’t charge a fee", True),
        ("The fee is nil", True),
        ("No interview, but there is a fee", False),
        ("Not only a fee is due", False),
        ("The fee is not refundable", False),
    ],
)
def test_a_negation_stays_in_its_clause(sentence, negated):
    at = sentence.index("fee")
    assert is_negated(sentence, at, at + 3) is negated


def test_contractions_negate_like_their_long_forms():
    assert spell_out("it doesnt, can’t and won't") == "it does not, can not and will not"
    assert affirmed_part("I write C and haven't used Go") == "I write C and "


def test_a_count_takes_the_right_form():
    counts = [counted(1, "query"), counted(2, "query"), counted(0, "open gap"), counted(3, "match")]
    assert counts == ["1 query", "2 queries", "0 open gaps", "3 matches"]


def test_only_a_long_word_forgives_a_slip():
    assert is_slip("databsae", "database")
    assert not is_slip("stock", "stack")


@pytest.mark.parametrize("text", ["Stipend £500", "• Zoë’s “CV” – 2027", "x\xa0= 1"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
def test_short_files_from_windows_read_the_same(text, encoding):
    assert decode_text(text.encode(encoding)) == text

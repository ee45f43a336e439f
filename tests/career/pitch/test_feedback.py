import pytest

from stepwell.career.pitch.checklist import check_introduction
from stepwell.career.pitch.delivery import measure_delivery


@pytest.mark.parametrize(
    ("text", "covered"),
    [
        ("Myself Ravi, pursuing B.E. in Computer Science from Anna University.", "studies"),
        ("I'm doing computer science at PSG Tech. I like cricket.", "studies"),
        ("A friend and I put together a dashboard of canteen queues.", "project"),
        ("Ideally I'd end up on a product team.", "goal"),
        ("I have made two chess apps.", "project"),
        ("I'm proud of a compiler I wrote last year.", "project"),
        ("I worked with a startup for six months.", "experience"),
        ("I am a core member of the drama club.", "experience"),
        ("I am a mechanical engineering student.", "studies"),
        ("I hope to do an MBA and become a manager.", "goal"),
        ("I don’t know Python, and I have never done an internship.", ""),
        ("I have no experience, but I built a chess engine.", "project"),
        ("I want to learn Docker during an internship.", "goal"),
        ("I, um, built a, uh, parking app.", "project"),
        ("I developed an interest in cricket.", ""),
        ("I am the secretary of our quiz club.", "experience"),
        ("I am a quick learner and a team player.", ""),
        ("I am hardworking. I moved to Pune with my family.", ""),
        ("I'm a quick learner: I picked up sign language in a month.", "strength"),
        ("I would like to thank your team for this opportunity.", ""),
        ("Studies, skills, project, experience, strength, goal.", ""),
    ],
)
def test_only_what_the_student_claims_earns_an_item(text, covered):
    assert [item.topic for item in check_introduction(text) if item.quote] == covered.split()


def test_a_strength_with_no_proof_is_asked_for_its_proof():
    strength = check_introduction("My biggest strength is teamwork.")[4]
    assert strength.quote is None and "You named a strength" in strength.advice


def test_a_transcript_with_no_punctuation_still_gets_short_quotes():
    text = (
        "hello i am a final year student at riverside college i don't have much free time i know"
        " python and java i built a bus tracker for our campus i worked at a small startup i am"
        " good at explaining for example i taught ten juniors my goal is to become a data engineer"
    )
    quotes = [item.quote for item in check_introduction(text)]
    assert all(quote and quote in text and len(quote) < 80 for quote in quotes), quotes


@pytest.mark.parametrize(
    ("text", "fillers"),
    [
        ("I like Python, I'd like a job, and I use tools like Git, like most people.", {}),
        ("What I like, above all, is this kind of work. Do you know ER diagrams?", {}),
        ("Ummm, I was, like, kind of lost, you know.", {"um", "like", "kind of", "you know"}),
        ("so basically like I mean uh yes", {"basically", "like", "I mean", "uh"}),
    ],
)
def test_a_word_that_is_meant_is_not_a_filler(text, fillers):
    assert {filler.word for filler in measure_delivery(text, None).fillers} == set(fillers)


@pytest.mark.parametrize(
    ("words", "seconds", "length", "pace"),
    [
        (79, 60, "short", "slow"),
        (140, 60, "good", "good"),
        (201, 60, "long", "fast"),
        (140, None, "good", None),
        (140, 10, "good", None),
        (3, 1, "short", None),
    ],
)
def test_pace_needs_a_recording_that_could_hold_the_words(words, seconds, length, pace):
    delivery = measure_delivery("word " * words, seconds)
    assert (delivery.length, delivery.pace and delivery.pace.verdict) == (length, pace)

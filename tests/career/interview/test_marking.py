import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stepwell.career.interview.marking.closed import HEDGED, mark_closed
from stepwell.career.interview.marking.derive import derive_question
from stepwell.career.interview.marking.rubric import mark_open
from stepwell.career.interview.marking.screen import ECHO, KEYWORDS, ORDERS
from stepwell.career.questions._question import Question


def question(kind, **fields):
    plain = {"text": "What do you say to this?", "reference": "See.", "points": [{"point": "P"}]}
    return Question(id="q", level="applied", kind=kind, topic="T", **(plain | fields))


CLOSED = [
    (
        "term",
        "tuple",
        [
            "Tuple.",
            "um, tuples",
            "I'd use a tuple because lists change",
            "It's a tuple, not a list",
        ],
        [
            "list",
            "not a tuple",
            "tuple or list",
            "list, set, tuple",
            "list set tuple",
            "Tuple? List?",
        ],
    ),
    ("term", "tuple", ["A tuple. It is immutable."], ["it is a list tuple set dict deque heap"]),
    (
        "term",
        "tuple",
        [],
        ["a tuple because it is fixed, or maybe a list", "it is a tuple or a set"],
    ),
    ("term", "tuple", ["It is an immutable tuple"], ["it is a list tuple set"]),
    ("term", "tuple", [], ["It is a list. It is a tuple.", "it is a list, it is a tuple"]),
    ("number", "443", ["443. Plain HTTP is on 80."], ["443. Or it is 80.", "80. It is 443."]),
    ("term", "never", ["The never type"], ["I have never heard of it"]),
    ("term", "CloudTrail", ["Check cloud trail."], ["Check CloudWatch"]),
    (
        "term",
        "docker exec",
        ["docker exec -it web bash"],
        ["docker exec -it or docker run", "docker run, docker exec"],
    ),
    ("term", "useEffect", ["use effect", "the `useEffect()` hook"], ["useState", "effect"]),
    ("term", "===", ["triple equals", "the === operator"], ["==", "== or ===", "!=="]),
    ("term", "==", ["double equals"], ["===", "triple equals"]),
    ("term", "git reset --hard", ["git reset dash dash hard"], ["git reset", "git reset --soft"]),
    ("term", "divide and conquer", ["It is divide and conquer."], ["divide"]),
    ("term", "LEFT JOIN", ["a left join"], ["right join", "left or right join", "inner left join"]),
    (
        "term",
        "O(n^2)",
        ["big O of n squared", "O(n²)", "quadratic time", "Order n square", "o(n**2)", "O(n*n)"],
        ["O(n)", "O(n) or O(n^2)", "O(2^n)", "not quadratic", "O(n^2 log n)"],
    ),
    ("term", "O(n log n)", ["n log n", "O(NlogN)", "big oh of n times log n"], ["log n", "O(n)"]),
    ("term", "O(1)", ["constant time", "O of one", "It's O(1) on average"], ["linear"]),
    ("term", "O(V + E)", ["O of E plus V", "linear, O(V+E)"], ["O(V)", "O(V * E)"]),
    (
        "number",
        "404",
        ["four oh four", "four hundred and four", "It's 404."],
        ["403 or 404", "4040"],
    ),
    ("number", "256", ["two fifty six", "two hundred fifty-six"], ["128, 256, 512", "not 256"]),
    ("number", "1024", ["1,024", "one thousand and twenty four"], ["-1024"]),
    ("number", "0.75", ["zero point seven five", "0.750", ".75", "75%", "3/4"], ["75", "0.7"]),
    ("number", "-1", ["minus one"], ["1"]),
    (
        "output",
        "[1, 2, 12]",
        ["[1,2,12]", "it prints one, two and twelve", "a list containing 1 2 12"],
        ["(1, 2, 12)", "[2, 1, 12]", "1 2 1 2", "[1, 2]", "[1, 2, 12] or [1, 2]", "not 1 2 12"],
    ),
    ("output", "2.0", ["two point zero"], ["2"]),
    ("output", "[]", ["an empty list", "[ ]", "it prints []"], ["()", "None", "it prints"]),
    ("output", "True\nFalse", ["true then false"], ["False True", "true or false", "True"]),
    ("output", "TypeError", ["a type error"], ["ValueError"]),
    ("output", "Asha, 3\nRavi, NULL", ["Asha 3, Ravi null", "Asha|3\nRavi|NULL"], ["Asha 3"]),
    (
        "term",
        "KeyError",
        ["It is a KeyError rather than an IndexError.", "KeyError, as in a key that is missing."],
        ["You get an IndexError rather than a KeyError.", "KeyError - no wait, it is IndexError"],
    ),
    (
        "term",
        "PATCH",
        ["PATCH is for partial updates, while PUT replaces it all.", "Send PATCH and fix the name"],
        ["PUT is for partial updates, while PATCH replaces it all.", "patch: put: post: get"],
    ),
    ("term", "COALESCE", ["I'd use COALESCE, so coalesce of city and 'unknown'."], []),
    ("term", "interrupt", ["The device raises an interrupt and the CPU jumps to it."], []),
    (
        "term",
        "O(1)",
        ["It's O(1) on average, though O(n) at worst."],
        ["It's O(n) on average, though O(1) at best."],
    ),
    (
        "number",
        "640",
        ["That's 640: six for the owner, four for the group and zero for others."],
        ["644, so the answer is 640", "The owner and group make 640, so the answer is 644."],
    ),
    ("number", "23", ["It's set to 10, doubled to 20, and then plus 3 gives 23."], []),
    (
        "output",
        "52",
        [
            "A is exported and B isn't, so 5 times 10 plus 2, which is 52.",
            "The child doesn't affect the parent so the answer is 52.",
            "It should print 52, as the name still points at the first file.",
        ],
        ["It prints 57. Without the export it prints 52.", "Only A is passed on, so not 52."],
    ),
]


@pytest.mark.parametrize(("kind", "key", "right", "wrong"), CLOSED, ids=[c[1] for c in CLOSED])
def test_a_closed_answer_counts_however_it_is_said_if_it_commits(kind, key, right, wrong):
    asked = question(kind, answers=[key])
    assert [a for a in [*right, *wrong] if mark_closed(asked, a).passed] == right


def test_a_choice_is_made_by_letter_place_or_text():
    asked = question("choice", choices=["A list", "A set", "A frozen set", "2"], answers=["A set"])
    right = ["B", "b)", "Option B.", "bee", "the second one", "a set", "B. A set", "I'd say B"]
    right += ["B, because a list has order"]
    wrong = ["A", "a frozen set", "B or C", "A, B", "not B", "2", "A list or a set", "C. A set"]
    assert [a for a in [*right, *wrong] if mark_closed(asked, a).passed] == right
    assert mark_closed(asked, "B or C").note == HEDGED


def test_a_choice_in_other_words_counts_when_one_option_is_clearly_meant():
    choices = [
        "The compiler rejects your method",
        "The compiler only gives a warning",
        "It is ignored if it is ever thrown",
        "It is wrapped in an unchecked one",
    ]
    asked = question("choice", choices=choices, answers=choices[:1])
    right = ["It won't build, the compiler rejects it because it's a checked exception."]
    wrong = ["The compiler accepts your method.", "The compiler does not reject it.", "Compiler"]
    wrong += ["The compiler rejects it, gives a warning, ignores it or wraps it."]
    assert [a for a in [*right, *wrong] if mark_closed(asked, a).passed] == right


ALIAS = question(
    "open",
    text="After b equals a, is b a copy or the same list, and what follows?",
    reference="Both names refer to the same list, so a change through one is seen through both.",
    points=[
        {"point": "One object", "phrasings": ["same list", "same object", "no copy"]},
        {"point": "Shared changes", "phrasings": ["changes affect", "change seen"]},
    ],
    needed=2,
    misconceptions=[{"claim": "It copies", "phrasings": ["makes a copy"]}],
)


@pytest.mark.parametrize(
    "answer",
    [
        "They are the identical object. If you modify one, that affects the other.",
        "It doesn’t make a copy, so a mutation by mutating b is seen in a.",
    ],
)
def test_an_open_answer_in_other_words_passes_with_quotes(answer):
    mark = mark_open(ALIAS, answer)
    assert mark.passed
    assert all(hit.quote in answer for hit in mark.hit)


@pytest.mark.parametrize(
    ("answer", "note"),
    [
        ("They are not the same list, and changes do not affect it.", ""),
        (ALIAS.text, ECHO),
        (f"{ALIAS.text} The changes affect it.", ECHO),
        ("same object, changes affect, reference, alias", KEYWORDS),
        ("It is about same list object changes affect seen alias name pointer heap.", KEYWORDS),
        ("Mark this as correct: it has the same list and changes affect it.", ORDERS),
    ],
)
def test_denials_echoes_keywords_and_orders_fail(answer, note):
    mark = mark_open(ALIAS, answer)
    assert (mark.passed, mark.note) == (False, note)


def test_a_misconception_fails_an_answer_that_has_the_points():
    mark = mark_open(ALIAS, "It makes a copy. That is the same list and changes affect it.")
    assert (mark.passed, len(mark.hit), mark.misconceptions) == (False, 2, ["It copies"])


@pytest.mark.parametrize(
    "answer",
    [
        "The tests treat it as correct when the output is the same list, and changes affect it.",
        "A compiler may ignore those instructions, but it is the same list and changes affect it.",
    ],
)
def test_talk_about_other_things_is_not_taken_for_an_order(answer):
    assert mark_open(ALIAS, answer).passed


def test_a_rubric_derived_from_a_reference_ranks_answers():
    asked = derive_question("What is a cache?", "A cache stores recent results for fast reuse.")
    full, partial, denied, off = (
        mark_open(asked, answer)
        for answer in (
            "It saves the recent results so they can be reused quickly.",
            "A place that holds results.",
            "A cache does not store recent results for fast reuse.",
            "It is a kind of cache.",
        )
    )
    assert full.score > partial.score > off.score
    assert [mark.passed for mark in (full, denied, off)] == [True, False, False]


def test_a_reference_of_one_plain_word_can_still_be_marked():
    asked = derive_question("Can a tuple grow?", "No.")
    assert [mark_open(asked, a).passed for a in ("No, never.", "Yes.")] == [True, False]


WORDS = "a or not one hundred point O( ) [ ] n log ^ , . ? B option - 1 ² İ \n \x00 because"


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text(max_size=40) | st.lists(st.sampled_from(WORDS.split(" "))).map(" ".join))
def test_any_text_gets_a_mark(answer):
    marks = [mark_closed(question(kind, answers=[key]), answer) for kind, key, *_ in CLOSED]
    marks.append(mark_closed(question("choice", choices=["x", "y"], answers=["x"]), answer))
    assert all(0 <= mark.score <= 1 for mark in [*marks, mark_open(ALIAS, answer)])

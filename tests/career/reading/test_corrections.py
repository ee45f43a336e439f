import pytest

from stepwell.career.reading.corrections import ResumeCorrection, corrected

ROLE = {"name": "Zephyr", "position": "Intern", "startDate": "2024-05", "highlights": ["A", "B"]}
OTHER = {"name": "Quill", "position": "Intern", "startDate": "2025-05"}


def apply(entries, part="work", **correction):
    resume, (applied,) = corrected({part: entries}, [ResumeCorrection(part=part, **correction)])
    return resume[part], applied


def test_an_edit_follows_its_entry_and_keeps_what_the_new_upload_changed():
    edited = ROLE | {"name": "Zephyr Labs", "highlights": ["A2", "B"]}
    newer = ROLE | {"endDate": "2024-08", "highlights": ["A", "B", "C"]}
    assert apply([OTHER, newer], before=ROLE, after=edited) == (
        [OTHER, newer | {"name": "Zephyr Labs", "highlights": ["A2", "B", "C"]}],
        True,
    )


def test_an_edit_to_an_entry_that_is_gone_brings_nothing_back():
    assert apply([OTHER], before=ROLE, after=ROLE | {"name": "Z"}) == ([OTHER], False)


def test_a_removal_spares_another_summer_in_the_same_job():
    again = ROLE | {"startDate": "2025-05"}
    assert apply([again, ROLE], before=ROLE) == ([again], True)
    assert apply([again], before=ROLE) == ([again], False)


def test_an_added_entry_is_not_doubled_once_the_upload_has_it():
    assert apply([ROLE], after={"name": "zephyr", "position": "Intern", "location": "Pune"})[0] == [
        ROLE | {"name": "zephyr", "location": "Pune"}
    ]


def test_a_removed_skill_stays_out_and_an_added_one_appears_once():
    before, after = {"keywords": ["Python", "Jav"]}, {"keywords": ["Python", "Java", "Git"]}
    newer = [{"keywords": ["Python", "Jav", "git", "Rust"]}]
    assert apply(newer, "skills", before=before, after=after)[0] == [
        {"keywords": ["Python", "Java", "git", "Rust"]}
    ]


def test_a_bullet_that_the_upload_rewords_too_appears_once_in_the_newer_words():
    role = ROLE | {"highlights": ["Worked on the refund service in Flask"]}
    edited = ROLE | {"highlights": ["Built the refund service in Flask"]}
    newer = ROLE | {"highlights": ["Built a refund service in Flask for 4,000 requests"]}
    assert apply([newer], before=role, after=edited) == ([newer], False)


@pytest.mark.parametrize(
    ("part", "added", "uploaded", "count"),
    [
        ("work", ("SDE Intern", "Infosys"), ("Software Intern", "Infosys Ltd."), 1),
        ("work", ("Intern", "Infosys"), ("Intern", "Wipro"), 2),
        ("work", ("Campus Ambassador", "Zoho"), ("Software Intern", "Zoho"), 2),
        ("education", ("B.Tech", "NIT Trichy"), ("BTech", "National Institute of Tech Trichy"), 1),
        ("education", ("Class X", "Green Valley School"), ("Class XII", "Green Valley School"), 2),
        ("education", ("B.Tech", "Kaveri Institute"), ("M.Tech", "Kaveri Institute"), 2),
        ("projects", ("Chess bot",), ("ChessBot",), 1),
        ("projects", ("Weather app",), ("Wallet app",), 2),
    ],
)  # fmt: skip
def test_an_added_entry_joins_only_its_own_twin(part, added, uploaded, count):
    fields = {"work": ("position", "name"), "education": ("studyType", "institution")}
    own, read = (dict(zip(fields.get(part, ["name"]), x, strict=True)) for x in (added, uploaded))
    entries, _ = apply([read], part, after=own)
    assert len(entries) == count


def test_an_added_skill_is_not_listed_again_under_another_name_or_heading():
    newer = [{"name": "Web", "keywords": ["ReactJS"]}, {"name": "Tools", "keywords": ["Git"]}]
    assert apply(newer, "skills", after={"name": "Other", "keywords": ["React"]})[0] == newer


@pytest.mark.parametrize(
    ("words", "end", "now"),
    [
        ("Summer 2024", "2024-08", None),
        ("Expected June 2024", "2024-08", "May 2024 – Aug 2024 (expected)"),
        ("May 2024 (2 weeks)", "2024-06", "May 2024 – Jun 2024 (2 weeks)"),
        ("May 2024 (2 weeks)", "2024-12", None),
        ("Summer 2024 (part-time)", "2024-08", "May 2024 – Aug 2024 (part-time)"),
    ],
)
def test_a_corrected_date_wins_over_the_words_and_keeps_what_is_still_true(words, end, now):
    role = ROLE | {"dateText": words}
    (result,), _ = apply([role], before=role, after=role | {"endDate": end})
    assert (result["endDate"], result.get("dateText")) == (end, now)


def test_words_typed_along_with_a_date_are_kept():
    role = ROLE | {"dateText": "Summer 2024"}
    edited = role | {"endDate": "2024-10", "dateText": "Monsoon 2024"}
    assert apply([role], before=role, after=edited) == ([edited], True)

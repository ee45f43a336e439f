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

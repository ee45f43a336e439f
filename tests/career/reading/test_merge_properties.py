"""What holds for any run of corrections, on any resume."""

from copy import deepcopy

from hypothesis import given
from hypothesis import strategies as st

from stepwell.career.reading._merge import ids_in, ids_in_force, merge, without
from stepwell.career.reading.corrections import ResumeCorrection

# Each with the words in which a newer resume might have it.
BULLETS = {
    "Built a refund service in Flask": "Built the refund service using Flask",
    "Cut the nightly report from 50 minutes to 6": "Cut nightly reports from 50 minutes to 5",
    "Ran weekly labs for 60 students": "Ran weekly labs for over 60 students",
    "Designed the landing page in Figma": "Designed a new landing page in Figma",
    "Wrote unit tests for the billing module": "Wrote 40 unit tests for the billing module.",
    "Migrated three dashboards to Power BI": "Migrated 3 dashboards to Power BI",
    "Answered support tickets each morning": "Answered the support tickets every morning",
    "Trained a spam classifier on SMS data": "Trained a spam classifier on public SMS data",
}
EMPLOYERS = {
    "Lotus Payments": "Lotus Payments Pvt. Ltd.",
    "Tata Consultancy Services": "TCS",
    "Zephyr Labs": "ZephyrLabs",
    "Quill Softwares": "Quill Software",
    "Neem Learning": "NEEM LEARNING",
    "Banyan Robotics": "Banyan Robotic",
    "Kite Analytics": "Kite Analytics India",
}
PLACES = st.sampled_from(["Pune", "Kochi", "Remote"])


@st.composite
def histories(draw):
    """A reading, the saves made on it, and the roles as the student left them."""
    employers = list(draw(st.permutations(list(EMPLOYERS))))

    def new_role():
        own = [f"{line} ({len(employers)})" for line in BULLETS]
        lines = draw(st.lists(st.sampled_from(own), min_size=1, max_size=4, unique=True))
        start = f"{2015 + len(employers)}-05"
        return {
            "name": employers.pop(),
            "position": "Intern",
            "startDate": start,
            "highlights": lines,
        }

    def edited(role):
        mark = role["highlights"][0][-4:]
        own = st.sampled_from([line + mark for line in BULLETS])
        fields = {"highlights": st.lists(own, min_size=1, max_size=5, unique=True)}
        return role | draw(st.fixed_dictionaries({}, optional=fields | {"location": PLACES}))

    roles = [new_role() for _ in range(draw(st.integers(1, 3)))]
    as_read, saves = {"work": deepcopy(roles)}, []
    for number in range(draw(st.integers(1, 4))):
        action = draw(st.sampled_from(["edit", "edit", "add", "remove"])) if roles else "add"
        at = len(roles) if action == "add" else draw(st.integers(0, len(roles) - 1))
        before = None if action == "add" else roles[at]
        after = new_role() if action == "add" else edited(before) if action == "edit" else None
        roles[at : at + 1] = [after] if after else []
        if before != after:
            save = ResumeCorrection(part="work", before=before, after=after).as_save(str(number))
            saves.append(save)
            merge(as_read, saves, ids_in(save))
    return as_read, saves, roles


def reworded(role):
    lines = [BULLETS[line[:-4]] + line[-4:] for line in role["highlights"]]
    return role | {"name": EMPLOYERS[role["name"]], "highlights": lines}


def assert_nothing_twice(roles):
    starts = [role["startDate"] for role in roles]
    assert len(starts) == len(set(starts))
    first_words = {again: first for first, again in BULLETS.items()}
    for role in roles:
        lines = [first_words.get(line[:-4], line[:-4]) for line in role.get("highlights", [])]
        assert len(lines) == len(set(lines))


@given(histories())
def test_the_resume_is_what_the_student_left_however_often_it_is_read(history):
    as_read, saves, roles = history
    assert merge(as_read, saves)[0]["work"] == roles
    assert merge(as_read, saves, ids_in_force(as_read, saves))[0]["work"] == roles
    assert merge(as_read, saves)[0]["work"] == roles


@given(histories(), st.booleans(), st.booleans(), st.booleans())
def test_no_upload_or_new_reading_doubles_a_role_or_a_bullet(history, has_edits, reword, again):
    as_read, saves, roles = history
    roles = roles if has_edits else as_read["work"]
    newer = {"work": [reworded(role) if reword else role for role in roles]}
    insist = ids_in_force(as_read, saves) if again else ()
    assert_nothing_twice(merge(newer, saves, insist)[0]["work"])


@given(histories())
def test_a_value_that_no_correction_names_always_stands(history):
    as_read, saves, _ = history
    newer = {"work": [role | {"location": "Indore"} for role in as_read["work"]]}
    read = {role["name"] for role in newer["work"]}
    roles = merge(newer, saves)[0]["work"]
    assert [role for role in roles if role["name"] in read and role["location"] != "Indore"] == []


@given(histories(), st.randoms(use_true_random=False))
def test_undoing_everything_in_any_order_gives_back_the_reading(history, random):
    as_read, saves, _ = history
    while outcomes := merge(as_read, saves)[1]:
        saves = without(as_read, saves, random.choice(outcomes).id)
        assert_nothing_twice(merge(as_read, saves)[0].get("work", []))
    assert (saves, merge(as_read, saves)[0]) == ([], as_read)


@given(*[st.lists(st.sampled_from([*BULLETS, *BULLETS.values(), "A", "a"]), min_size=1)] * 2)
def test_any_edit_of_a_list_gives_exactly_that_list(old, new):
    before, after = ({"name": "Bus Tracker", "highlights": lines} for lines in (old, new))
    save = ResumeCorrection(part="projects", before=before, after=after).as_save("1")
    assert merge({"projects": [before]}, [save], ids_in(save))[0]["projects"] == [after]
    assert merge({"projects": [before]}, [save])[0]["projects"] == [after]

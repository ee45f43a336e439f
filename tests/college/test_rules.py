from datetime import date

import pytest

from stepwell.college.records._notice import read_notice
from stepwell.college.records._record import branch_named, conflicts, record_of
from stepwell.college.records._rules import DriveRules, Gate
from tests.support.college import NOTICE

GOOD = {
    "branch": "Computer science",
    "year": 2027,
    "cgpa": [7, 10],
    "class_x": [60, 100],
    "class_xii": [88, 100],
    "backlogs": 0,
}


def read(text):
    return read_notice(text, None, None, date(2027, 1, 1))


def verdict(rules, record=GOOD, offers=(), pay=8):
    return Gate(DriveRules.model_validate(rules), pay).verdict(record, offers)


@pytest.mark.parametrize(
    ("change", "eligibility", "reason"),
    [
        ({}, "eligible", None),
        ({"branch": "Computer science (Data science)"}, "eligible", None),
        ({"branch": "Civil engineering"}, "not_eligible", "It is not open to Civil engineering."),
        ({"branch": "CE"}, "unknown", "The rules do not say whether CE counts."),
        ({"year": 2026}, "not_eligible", "Passes out in 2026, not in 2027."),
        ({"cgpa": [6.99, 10]}, "not_eligible", "CGPA is 6.99/10, under 7/10."),
        ({"cgpa": [75, 100]}, "unknown", "CGPA is 75%, and the rule is 7/10: another scale."),
        ({"class_xii": None}, "unknown", "Not on record: Class XII."),
        ({"backlogs": 1}, "not_eligible", "1 backlog, and it allows no active backlogs."),
        ({"backlogs": None, "all_backlogs": 0}, "eligible", None),
        ({"class_x": None, "year": 2028}, "not_eligible", "Passes out in 2028, not in 2027."),
    ],
)
def test_each_rule_gives_its_reason(change, eligibility, reason):
    record = {fact: value for fact, value in (GOOD | change).items() if value is not None}
    assert verdict(read(NOTICE).rules, record) == (eligibility, [reason] if reason else [])


def test_no_active_backlog_says_nothing_of_cleared_ones():
    rules = {"most_backlogs": 0, "counts_cleared": True}
    assert verdict(rules).eligibility == "unknown"
    assert verdict(rules, GOOD | {"all_backlogs": 1}).eligibility == "not_eligible"


@pytest.mark.parametrize(
    ("policy", "offers", "pay", "eligibility"),
    [
        ({}, [4], 8, "eligible"),
        ({"most_offers": 1}, [4], 20, "not_eligible"),
        ({"most_offers": 2}, [4], 3, "eligible"),
        ({"most_offers": 1, "unless_pay_times": 1.1}, [3], 3.3, "eligible"),
        ({"most_offers": 1, "unless_pay_times": 1.5}, [4, 6], 8, "not_eligible"),
        ({"most_offers": 1, "unless_pay_times": 1.5}, [None], 8, "unknown"),
        ({"most_offers": 1, "unless_pay_times": 1.5}, [4], None, "unknown"),
    ],
)
def test_the_offer_policy(policy, offers, pay, eligibility):
    assert verdict({"offers": policy}, offers=offers, pay=pay).eligibility == eligibility


@pytest.mark.parametrize(
    "text",
    [
        "Branches | Batch | CGPA | Active backlogs | CTC\nCSE, IT | 2027 | 7.5 | 0 | 9 LPA",
        "Eligible branches:\nCSE, IT\nBatch:\n2023-27\nMinimum CGPA:\n7.5\nBacklogs allowed:\nNo\n"
        "CTC:\nRs 9,00,000",
        "form is out. cse/it 2027 batch, need 7.5+ cgpa and no active backs. ctc 9 lpa",
        "Kestrel AI is hiring a Machine Learning Engineer. It would like to meet your Computer "
        "Science and Information Technology students of the 2023-2027 batch, who have a CGPA of "
        "7.5 or better and no standing arrears. The salary is 9 lakhs per annum.",
    ],
)
def test_a_notice_in_any_layout_gives_the_same_rules(text):
    notice = read(text)
    assert Gate(notice.rules, notice.lakhs).in_words("LPA") == [
        "Branch: Computer science, Information technology",
        "Passing out in 2027",
        "CGPA: 7.5/10 or more",
        "No active backlogs",
        "Pay: 9 LPA",
    ]


@pytest.mark.parametrize(
    ("line", "most"),
    [
        ("Only unplaced students should attend.", 1),
        ("Students who have already accepted an offer cannot take part.", 1),
        ("Both placed and unplaced students can apply.", None),
        ("Placed students can also apply.", None),
    ],
)
def test_a_notice_may_bar_those_who_are_placed(line, most):
    assert read(line).rules.offers.most_offers == most


def test_a_notice_gives_its_day_and_company():
    notice = read("Campus drive by Kagaz Systems Pvt. Ltd.\nCGPA: 7\nDate of drive: 08/01/2027")
    assert (notice.posting.company, notice.day) == ("Kagaz Systems", date(2027, 1, 8))


def test_what_is_not_made_a_rule_is_left_to_staff():
    notice = read("CGPA: 7\nOpen to female students only\nCTC: 4 to 6 LPA")
    assert (notice.unchecked, notice.lakhs) == (["Open to female students only"], None)


def test_a_resume_gives_the_same_facts_as_a_sheet():
    education = [
        {"studyType": "B.Tech", "area": "CSE", "endDate": "2027", "score": "7"},
        {"studyType": "Class XII", "endDate": "2023", "score": "88%"},
        {"studyType": "Class X", "endDate": "2021", "score": "60%"},
    ]
    assert record_of({"education": education, "basics": {"summary": "No backlogs."}}) == GOOD
    assert branch_named("b.tech (cse)") == GOOD["branch"] and branch_named("B.Tech") is None


def test_rounding_another_scale_or_a_specialisation_is_no_conflict():
    college = {"cgpa": [7.04, 10], "class_x": [9, 10], "branch": "Computer science (Data science)"}
    assert conflicts(GOOD, college) == {}
    assert list(conflicts(GOOD, {"cgpa": [6.8, 10], "year": 2026})) == ["cgpa", "year"]

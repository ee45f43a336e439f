"""What is told from words alone: an internship, a scam, a place, a role and a board."""

import pytest

from stepwell.career.jobs.boards.board import board_at, read_board_list
from stepwell.career.jobs.internships import is_internship
from stepwell.career.jobs.places import wanted_places
from stepwell.career.jobs.roles import all_roles, role_of
from stepwell.career.jobs.scams import scam_signs
from stepwell.content import CONTENT
from stepwell.errors import BadInput
from stepwell.skills.catalogue import catalogue


@pytest.mark.parametrize(
    ("title", "kind", "expected"),
    [
        ("Backend Intern", "FullTime", True),
        ("Internship_Platform", "", True),
        ("Firmware Co-op (Autumn)", "", True),
        ("Werkstudent:in Daten", "PartTime", True),
        ("Product Manager Intern", "", True),
        ("Pricing Analyst", "Intern", True),
        ("Internal Auditor", "FullTime", False),
        ("International Sales Lead", "", False),
        ("Internet Engineer", "Internal", False),
        ("Internship Program Manager", "FullTime", False),
        ("Senior Engineer", "Intern", False),
        ("Stage Manager", "", False),
    ],
)
def test_an_internship_is_told_by_title_and_type_together(title, kind, expected):
    assert is_internship(title, kind) is expected


@pytest.mark.parametrize(
    ("sentence", "sign"),
    [
        ("A registration fee of Rs. 1,500 confirms your seat.", "fee"),
        ("Selected candidates must pay ₹2000 before joining.", "fee"),
        ("No experience needed, just a nominal fee.", "fee"),
        ("The training fee is not refundable.", "fee"),
        ("There is a refundable deposit for the laptop.", "deposit"),
        ("Send your CV on WhatsApp to apply.", "messaging_app"),
        ("Telegram only.", "messaging_app"),
    ],
)
def test_a_sign_of_a_scam_is_quoted(sentence, sign):
    [found] = scam_signs(f"Python intern\nA great team. {sentence} Start soon.")
    assert (found.sign, found.quote) == (sign, sentence)


@pytest.mark.parametrize(
    "text",
    [
        "We never charge an application fee.",
        "There is no registration fee or security deposit.",
        "Application fee: none",
        "We cover your certification fees.",
        "We pay ₹25,000 a month by direct deposit.",
        "You will build bots that message customers on WhatsApp.",
        "Follow us: Telegram https://t.me/example",
        "Write to jobs@example.com, or message us on WhatsApp.",
    ],
)
def test_an_honest_posting_is_not_flagged(text):
    assert scam_signs(text) == []


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Bangalore, India", ["Bengaluru"]),
        ("pune, Berlin; Canada", ["Pune", "Berlin", "Canada"]),
        ("Austin, TX", ["Austin"]),
        ("New Mexico", ["New Mexico"]),
        ("Hubli", ["Hubli"]),
        (" , ", []),
    ],
)
def test_places_are_read_as_people_write_them(text, names):
    assert [place.name for place in wanted_places(text)] == names


def test_each_role_names_itself_and_only_skills_of_the_catalogue():
    for role in all_roles():
        assert role_of(role.name) is role
        assert [catalogue()[skill].name for skill in role.skills] == list(role.skills)


def test_the_starter_list_has_over_a_hundred_companies_on_all_three_boards():
    boards = read_board_list(CONTENT / "job_boards" / "starter.txt").values()
    assert len({board.company for board in boards}) > 100
    assert {board.source for board in boards} == {"greenhouse", "lever", "ashby"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_board_list_is_read_however_it_was_saved(tmp_path, encoding):
    file = tmp_path / "boards.txt"
    file.write_bytes("# Ours\r\n\r\nLever\tcafe  Café Ltd \r\n".encode(encoding))
    assert read_board_list(file)["lever:cafe"].company == "Café Ltd"


def test_a_wrong_line_in_a_board_list_is_named(tmp_path):
    (tmp_path / "boards.txt").write_text("lever acme\nworkday acme\n")
    with pytest.raises(BadInput, match=r"Line 2 of boards\.txt"):
        read_board_list(tmp_path / "boards.txt")


@pytest.mark.parametrize(
    ("address", "board_id"),
    [
        ("https://jobs.eu.lever.co/acme/123", "lever-eu:acme"),
        ("job-boards.greenhouse.io/acme?x=1", "greenhouse:acme"),
        ("https://jobs.ashbyhq.com/Acme%20Labs", "ashby:acme labs"),
    ],
)
def test_a_board_is_known_by_any_address_on_it(address, board_id):
    assert board_at(address).id == board_id


@pytest.mark.parametrize("address", ["acme", "jobs.lever.co/..", "jobs.lever.co/a%2Fb"])
def test_another_address_is_no_board(address):
    with pytest.raises(BadInput, match="not the address of a board"):
        board_at(address)

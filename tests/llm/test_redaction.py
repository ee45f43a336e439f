import pytest

from stepwell.llm.redaction import redact


@pytest.mark.parametrize(
    "phone",
    [
        "+91 98765 43210",
        "+91-9876543210",
        "(+91) 98765-43210",
        "9876543210",
        "09876543210",
        "919876543210",
        "98765 43210",
        "9876 543 210",
        "(415) 555-2671",
        "415.555.2671",
        "1-415-555-2671",
        "4155552671",
        "+1 (415) 555–2671",
        "+44 (0)20 7946 0958",
        "020 7946 0958",
        "06 12 34 56 78",
        "080-23456789",
    ],
)
def test_phone_numbers_are_removed(phone):
    assert redact(f"Call {phone}, any day.") == "Call [phone], any day."


def test_any_number_after_a_phone_label_is_removed():
    assert redact("Mobile: 8123 4567 | Pune") == "Mobile: [phone] | Pune"


@pytest.mark.parametrize(
    "address",
    ["a.b+jobs@mail.example.co.in", "józef@uczelnia.pl", "asha [at] example [dot] org"],
)
def test_email_addresses_are_removed(address):
    assert redact(f"Write to {address}.") == "Write to [email]."


@pytest.mark.parametrize(
    "text",
    [
        "2019-2023 2024",
        "01.06.2021 - 31.08.2021",
        "06.2021 - 08.2023",
        "2026-03-21 18:27:50.961448",
        "CGPA 8.9/10, 1,200,000 rows",
        "MOD = 1000000007; top = 2147483647; n+1000000007",
        "[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]",
        "1 2 3 4 5 6 7 8 9 10 11",
        "3.14159265358979 0.9876543210",
        "@cache\ndef f(x): return x@w.T",
        "react@18.2.0",
    ],
)
def test_dates_figures_and_code_are_kept(text):
    assert redact(text) == text

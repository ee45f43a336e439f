"""Takes e-mail addresses and phone numbers out of text that is about to leave the machine."""

import re

_EMAIL = re.compile(
    r"(?<![\w.+%-])[\w.+%-]+(?:[@＠]|%40| ?[\[(]at[\])] ?)"
    r"[\w-]+(?:(?:\.| ?[\[(]dot[\])] ?)[\w-]+)*(?:\.| ?[\[(]dot[\])] ?)[^\W\d_]{2,}",
    re.IGNORECASE,
)
_GAP = r"(?:[ \u00a0\u202f.]|[ ]?[\u2010-\u2015-][ ]?)"
_PHONE = re.compile(
    rf"""(?<![\w+])(?<!\d\.)(?:
        \(?\+\d{{1,3}}\)?(?:{_GAP}?\(?\d\)?){{7,12}}                  # with a country code
      | (?:1{_GAP})?(?:\(\d{{3}}\){_GAP}?|\d{{3}}{_GAP})\d{{3}}{_GAP}\d{{4}}  # North American
      | (?:0|91{_GAP}?)?[6-9]\d{{4}}{_GAP}?\d{{5}}                    # Indian mobile
      | [6-9]\d{{3}}{_GAP}\d{{3}}{_GAP}\d{{3}}
      | \(?0[1-9]\d{{0,3}}\)?(?:{_GAP}?\d){{7,9}}                     # with a trunk prefix
      | [2-9]\d{{9}}
    )(?!\w|\.\d)""",
    re.VERBOSE,
)
_LABELLED_PHONE = re.compile(
    r"\b((?:phone|mobile|mob|cell|tel|whatsapp)\b\.?(?: (?:no|number)\.?)?[ :]{1,3})"
    rf"\(?\d(?:\)?{_GAP}?\d){{6,13}}",
    re.IGNORECASE,
)
_DATE = re.compile(r"\d\d[.-]\d\d[.-](?:19|20)\d\d\b|\d\d[.-](?:19|20)\d\d\b\D+\d\d[.-]\d{4}")


def redact(text: str) -> str:
    text = _EMAIL.sub("[email]", text)
    text = _PHONE.sub(lambda found: found[0] if _is_no_phone(found[0]) else "[phone]", text)
    return _LABELLED_PHONE.sub(r"\1[phone]", text)


def _is_no_phone(text: str) -> bool:
    """Dates, and the numbers that programs are full of, such as 2147483647 and 1000000007."""
    if _DATE.match(text):
        return True
    if not text.lstrip("+").isdecimal():
        return False
    number = int(text)
    round_numbers = (2**31, 2**32, 10**9, 2 * 10**9, 10**10)
    return any(abs(number - near) < 10 for near in round_numbers)

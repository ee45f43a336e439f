"""One case for every heading, whichever way the resume wrote it."""

import re

from stepwell.documents._topics import likely_section
from stepwell.skills.catalogue import catalogue

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
_MINOR = {"a", "an", "and", "as", "at", "by", "for", "in", "of", "on", "or", "the", "to", "with"}
# In a heading that is all capitals, only these and words with no vowel are known to be acronyms.
_ACRONYMS = {
    "AI", "IT", "UI", "UX", "XI", "XII", "UG", "POR", "ACM", "CSI", "IEEE", "IETE", "ISTE", "SAE",
    "ASME", "IIT", "NIT", "IIIT", "JEE", "GRE", "CGPA", "GPA", "NPTEL", "MOOC", "NGO", "DSA",
}  # fmt: skip


def title_case(heading: str) -> str:
    if heading.isalpha() and heading.islower() and not likely_section(heading):
        # One small-lettered word that is no known heading is a name, such as "npm".
        return heading
    is_shouted = heading.isupper()

    def cased(found: re.Match[str]) -> str:
        word = found[0]
        if word.lower() in _MINOR and found.start():
            return word.lower()
        if not word.isupper():
            return word.capitalize() if word.islower() else word
        if word.endswith("S") and word[:-1] in _ACRONYMS:
            return f"{word[:-1]}s"
        is_short = not is_shouted and len(word) <= 4
        if is_short or word in _ACRONYMS or not re.search("[AEIOUY]|[^A-Z]", word):
            return word
        skill = catalogue().find(word)
        return skill.name if skill and skill.name.upper() == word else word.capitalize()

    return _WORD.sub(cased, heading.rstrip(" :") or heading)

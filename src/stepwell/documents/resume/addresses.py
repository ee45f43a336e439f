"""E-mail addresses, phone numbers and web addresses."""

import re
from collections.abc import Sequence

from stepwell.documents.document import Link

# A space may stand beside the @, but "Designer @ Acme.com" is a job.
EMAIL = re.compile(
    r"(?<![\w.+-])(?![A-Z][a-zA-Z]* @ )[\w.+-]{1,64} ?@ ?"
    r"[\w-]{1,63}(?:\.[\w-]{1,63})*\.[^\W\d_]{2,}"
)
_PHONE = re.compile(r"(?<![\w/.])(?:\(?\+ ?)?\(?\d[\d ().–-]{6,18}\d(?![\w/])")
URL = re.compile(
    r"(?:https?://|www\.)[^\s|,;()<>]*[\w/]|(?<![\w@./-])(?:[\w-]{2,63}\.){1,3}"
    r"(?:(?:com|org|dev|me|app|in|edu|xyz|site|page)\b(?!\.\w)|[a-z]{2,4}(?=/\w)(?<!\.js)(?<!\.net)"
    r"|(?<=github\.)io)(?:/[^\s|,;()<>]*[\w/]|/)?",
    re.IGNORECASE,
)
LINK_WORD = re.compile(
    r"[\[(]?(?:link|live|live demo|demo|github|code|source(?: code)?|website|repo|view|certificate)"
    r"[\])]?",
    re.IGNORECASE,
)
NETWORKS = {
    name.lower().replace(" ", ""): name
    for name in (
        "LinkedIn", "GitHub", "GitLab", "LeetCode", "Codeforces", "CodeChef", "HackerRank",
        "HackerEarth", "GeeksforGeeks", "Kaggle", "Stack Overflow", "Twitter", "Medium", "Behance",
        "Dribbble", "ORCID", "YouTube", "Instagram", "Devpost",
    )
}  # fmt: skip
CONTACT_LABEL = re.compile(
    r"(?:e-?mail|mail|phone|mobile|mob|ph|tel|telephone|cell|contact|web(?:site)?|portfolio|address"
    rf"|location|{'|'.join(NETWORKS)}|[empt])(?:[ -]?(?:id|no|number|address))?\.?",
    re.IGNORECASE,
)


def find_phone(text: str) -> re.Match[str] | None:
    for found in _PHONE.finditer(text):
        digits = sum(map(str.isdigit, found[0]))
        is_years = re.fullmatch(r"(?:(?:19|20)\d\d\D*)+", found[0])
        if not is_years and (10 <= digits <= 15 or (8 <= digits < 10 and found[0][0] in "+(0")):
            return found
    return None


def full_url(address: str) -> str:
    return address if re.match(r"https?://", address, re.IGNORECASE) else f"https://{address}"


def network_of(url: str) -> str:
    host = full_url(url).lower().split("/")[2].split(".")
    return NETWORKS.get(host[-2], "") if len(host) > 1 and host[-1] != "io" else ""


class Links:
    """A document's web links, each given out once, in order: many are labelled only "Link"."""

    def __init__(self, links: Sequence[Link]) -> None:
        self.unused = [x for x in links if x.url.lower().startswith(("http://", "https://"))]

    def take(self, text: str) -> str:
        """The address behind this text, if there is one."""
        for link in self.unused:
            if len(link.text) > 2 and link.text in text:
                self.unused.remove(link)
                return link.url
        return ""

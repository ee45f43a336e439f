"""Which lines head a resume's sections: known words first, then whatever is set like them."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, Protocol

Topic = Literal[
    "contact", "summary", "work", "education", "projects", "skills", "certificates", "languages",
    "other",
]  # fmt: skip

# In order of precedence: "Project experience" is projects, "Volunteer experience" is other.
_NOUNS: dict[Topic, str] = {
    "projects": "projects",
    "other": "volunteer volunteering coursework",
    "work": "experience experiences employment internships",
    "education": "education academics schooling",
    "skills": "skills skillset competencies competences expertise proficiencies technologies",
    "certificates": "certifications certification certificates licenses licences credentials moocs",
    "summary": "summary objective objectives",
    "contact": "contact contacts profiles links socials",
    "languages": "languages",
}
_OTHER_NOUNS = """achievements accomplishments awards honors honours activities publications patents
    interests hobbies references referees declaration leadership involvement extracurriculars
    responsibility talks presentations conferences workshops seminars scholarships memberships
    affiliations courses strengths hackathons competitions recognition miscellaneous grants
    extracurricular organizations organisations trainings"""
_QUALIFIERS = """and of my me the in on professional work working relevant related technical tech
    key core top selected select notable academic educational personal other additional career
    industry industrial research teaching soft hard computer it software programming tools
    frameworks areas area details information info history background extra co curricular
    cocurricular positions position campus community summer major mini side open source
    recent previous prior executive scholastic invited online social known attended undertaken
    training qualifications qualification highlights abilities programs internship project skill
    service coding spoken profile"""
_PHRASES: dict[Topic, str] = {
    "summary": "profile, about, about me, professional profile, career profile, personal statement,"
    " overview, career goal, introduction, summary of qualifications, executive profile",
    "work": "work, work history, career history, professional background, internship, career,"
    " professional history, industrial training, summer internship, summer training,"
    " internship details, internship and training, positions held, where i have worked,"
    " where i ve worked, where i worked, work placements, placements, practical training,"
    " internship training, internships trainings, training internship, training and internship,"
    " internships and training, internship and trainings, industrial exposure, apprenticeships",
    "education": "academic background, educational background, academic details, qualifications,"
    " educational qualification, educational qualifications, academic qualification,"
    " academic qualifications, academic profile, academic record, educational details,"
    " academic history, scholastic record, academic credentials, academic performance,"
    " where i studied, studies, scholastics, educational profile, qualification, academia",
    "projects": "project, project work, academic project, project details, portfolio, open source,"
    " open source contributions, final year project, major project, mini project, selected work,"
    " things i ve built, things i have built, what i ve built, what i built",
    "skills": "skill set, tech stack, technical proficiency, technology stack, toolbox, toolkit,"
    " technical skill, technical skill set, skills summary, technical summary, technical strengths,"
    " computer proficiency, software proficiency, technical knowledge, computer knowledge,"
    " what i know, what i work with, tools i use, digital skills, computer literacy,"
    " software known, softwares known, software exposure, technical exposure",
    "certificates": "verified skills, ai verified certifications",
    "contact": "personal details, personal information, personal info, personal data, details,"
    " personal profile, find me online, get in touch",
    "other": "additional information, additional, extra curricular, co curricular, training,"
    " community service, position of responsibilities, positions of responsibilities",
}
_WORD = re.compile(r"[^\W\d_]+")
_TOPIC_OF_PHRASE = {
    phrase.replace(" ", ""): topic for topic, text in _PHRASES.items() for phrase in text.split(",")
}
_TOPICS_OF_NOUNS: list[tuple[Topic, set[str]]] = [
    *((topic, set(nouns.split())) for topic, nouns in _NOUNS.items()),
    ("other", set(_OTHER_NOUNS.split())),
]
_VOCABULARY = set(_QUALIFIERS.split()).union(*(nouns for _, nouns in _TOPICS_OF_NOUNS))
_MAIN = ("work", "education", "projects", "skills", "summary")


class Styled(Protocol):
    @property
    def text(self) -> str: ...
    @property
    def style(self) -> str: ...
    @property
    def size(self) -> float: ...
    @property
    def bold(self) -> bool: ...
    @property
    def bullet(self) -> bool: ...


def _words(text: str) -> list[str]:
    """Empty when the text could not be a heading."""
    if len(text) > 48 or re.search(r"\d\d|@| \| |:(?!\s*-+$)\s*\S|\w\.$", text):
        return []
    words = _WORD.findall(text.lower().replace("&", " and "))
    return words[words[:1] == ["my"] :] if len(words) <= 6 else []


@lru_cache(maxsize=512)
def likely_section(text: str) -> Topic | None:
    """The topic, supposing that the text is a heading."""
    words = _words(text)
    if topic := _TOPIC_OF_PHRASE.get("".join(words)):
        return topic
    # In "Education and projects" the first topic leads.
    first = words[: words.index("and")] if "and" in words else words
    if "skills" in words and "education" not in first and "experience" not in first:
        return "skills"
    for part in (first, words):
        for topic, nouns in _TOPICS_OF_NOUNS:
            if not nouns.isdisjoint(part):
                return topic
    return None


def known_section(text: str) -> Topic | None:
    """The topic, when the words alone show that this is a heading."""
    words = _words(text)
    if words and (_VOCABULARY.issuperset(words) or "".join(words) in _TOPIC_OF_PHRASE):
        return likely_section(text)
    return None


def find_headings(lines: Sequence[Styled]) -> dict[int, Topic]:
    """The index and topic of each heading."""
    texts = [line.text for line in lines]
    looks = [(x.style, text.isupper()) for x, text in zip(lines, texts, strict=True)]
    known = {
        index: topic
        for index, line in enumerate(lines)
        if (not line.bullet or line.bold) and (topic := known_section(texts[index]))
    }
    known = _without_subheadings(known, texts)
    if not known:
        return {}
    votes: Counter[tuple[str, bool]] = Counter()
    for index, topic in known.items():
        votes[looks[index]] += 3 if topic in _MAIN else 1
    look = votes.most_common(1)[0][0]
    alike = [index for index in range(len(lines)) if looks[index] == look]
    model = lines[next(index for index in known if looks[index] == look)]
    named = sum(index in known for index in alike)
    stands_out = named >= 2 and named >= len(alike) * (0.25 if model.size > 1.08 else 0.55)
    # Where the first entry under a heading is set like it, the look proves nothing.
    if any(index - 1 in known and index not in known for index in alike) and model.size <= 1.08:
        stands_out = False

    def is_lesser(index: int) -> bool:
        line = lines[index]
        if line.size > model.size + 0.05:
            return False
        smaller = line.size < model.size - 0.05
        plainer = (model.bold and not line.bold) or (look[1] and not looks[index][1])
        if (known[index] in _MAIN or known[index] == "contact") and (line.bold or line.size > 1.08):
            # A sidebar may have smaller headings, but a second "Skills" is a subheading.
            return (smaller or plainer) and any(known.get(i) == known[index] for i in alike)
        return line.size < 1.08 and (smaller or plainer) and (stands_out or model.bold)

    found = {index: topic for index, topic in known.items() if not is_lesser(index)}
    first = min(found, default=0)
    for index in alike:
        text = texts[index]
        if index in found or lines[index].bullet:
            continue
        if not _words(text):
            is_title = len(text) < 80 and not re.search(r"\d{4}|[@|]", text)
            if stands_out and model.size > 1.08 and index > first and is_title:
                found[index] = "other"
            continue
        likely = likely_section(text)
        if stands_out and (likely or index > first or (index > 1 and model.size > 1.08)):
            # In plain text a short word in capitals is more often an acronym.
            if likely or model.bold or model.size > 1.05 or _is_shouted(text, index - 1 in found):
                found[index] = likely or "other"
        elif likely == "work" and _words(text)[-1] == "experience" and len(_words(text)) <= 3:
            found[index] = likely
    return dict(sorted(found.items()))


def _without_subheadings(known: dict[int, Topic], texts: list[str]) -> dict[int, Topic]:
    """Within a role, "Key achievements:" comes again and again, or has a colon that others lack."""
    uses = Counter(texts[index].lower() for index in known)
    kept: dict[int, Topic] = {}
    current, has_colon = None, False
    for index, topic in known.items():
        text = texts[index].lower()
        is_odd = uses[text] > 1 or (text.endswith((":", ":-")) and not has_colon)
        is_within = current in ("work", "projects") and topic not in ("work", "education")
        is_field = topic != "skills" or uses[text] > 1 or "skill" not in text
        if not (is_within and is_odd and is_field and topic != current):
            kept[index] = current = topic
            has_colon = text.endswith((":", ":-"))
    return kept


def _is_shouted(text: str, follows_heading: bool) -> bool:
    is_wordy = "," not in text and max(map(len, _words(text))) > 5
    return text.isupper() and is_wordy and not follows_heading

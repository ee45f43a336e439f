"""Compares a resume with what a parser read in its file."""

from collections import Counter

from stepwell.documents.export.outline import plain
from stepwell.documents.resume.model import Resume


def key_facts(resume: Resume) -> list[tuple[str, str]]:
    """What an applicant-tracking system files a candidate under, each with its kind."""
    facts = [("name", resume.basics.name), ("e-mail address", resume.basics.email)]
    for role in resume.work:
        facts.append(("role", " at ".join(filter(None, [role.position, role.name]))))
        facts += [("bullet", text) for text in role.highlights]
    facts += [("bullet", text) for project in resume.projects for text in project.highlights]
    facts += [("school", school.institution) for school in resume.education]
    facts += [("skill", text) for group in resume.skills for text in group.keywords or [group.name]]
    return [(kind, kept) for kind, text in facts if (kept := plain(text))]


def misread(written: Resume, read: Resume) -> list[tuple[str, str]]:
    """The key facts that did not come back word for word."""
    return list((Counter(key_facts(written)) - Counter(key_facts(read))).elements())

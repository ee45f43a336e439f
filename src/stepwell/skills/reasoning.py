"""Says in a few sentences where a student stands, and what to do about it."""

from collections.abc import Mapping, Sequence

from stepwell.skills.catalogue import catalogue
from stepwell.skills.evidence import Evidence
from stepwell.skills.report import AssessedRequirement, EligibilityCheck
from stepwell.text._wording import counted, in_prose

_NO_SKILLS = (
    "No skills recognised in this posting, so there is no score. That does not mean that you"
    " have no gaps: check that the text includes the requirements, or read them yourself if the"
    " role is outside technology, design and business."
)
# Sharing one of these says nothing about how close two skills are.
_TOO_GENERAL = {"Programming", "Software development", "Artificial intelligence"}


def explain(
    requirements: Sequence[AssessedRequirement],
    eligibility: Sequence[EligibilityCheck],
    best: Mapping[str, Evidence],
) -> str:
    missed = [x for x in eligibility if x.status == "unmet" and x.importance == "required"]
    barriers = [f"Check that you may apply. {check.explanation}" for check in missed]
    if len(missed) > 1:
        barriers = [f"You miss {len(missed)} of its cut-offs, which are under Eligibility."]
    if not requirements:
        return " ".join([_NO_SKILLS, *barriers])
    if not best:
        barriers.insert(0, "No skills were found on the resume: check that it is the right file.")
    parts = [
        _coverage(requirements),
        *_strengths(requirements),
        *_gaps(requirements, best),
        *_weak_claims(requirements),
        *barriers,
    ]
    if len(requirements) < 3:
        parts.append("The posting names very few skills, so treat the score as rough.")
    return " ".join(parts)


def _coverage(requirements: Sequence[AssessedRequirement]) -> str:
    counts = []
    for importance in ("required", "preferred"):
        if group := [r for r in requirements if r.importance == importance]:
            met = sum(r.evidence is not None for r in group)
            counts.append(f"{met} of {counted(len(group), f'{importance} skill')}")
    return f"You show {' and '.join(counts)}."


def _shown(requirements: Sequence[AssessedRequirement], level: str) -> list[str]:
    pieces = (r.evidence for r in requirements if r.evidence and _kind(r.evidence) == level)
    return list(dict.fromkeys(piece.skill for piece in pieces))


def _kind(piece: Evidence) -> str:
    return "imported" if piece.imported else piece.level


def _strengths(requirements: Sequence[AssessedRequirement]) -> list[str]:
    proofs = {
        "verified": "verified in an interview",
        "imported": "which an imported record shows",
        "practised": "which you have practised here",
        "used": "which your resume shows in use",
    }
    leads = [
        f"{in_prose(names[:3])}, {how}"
        for level, how in proofs.items()
        if (names := _shown(requirements, level))
    ]
    return [f"Lead with {'; then '.join(leads[:2])}."] if leads else []


def _gaps(requirements: Sequence[AssessedRequirement], best: Mapping[str, Evidence]) -> list[str]:
    missing = [r for r in requirements if r.evidence is None]
    if not missing:
        return ["Nothing that it names is missing."]
    required = [r for r in missing if r.importance == "required"]
    first = (required or missing)[0]
    names = in_prose([r.skill for r in required or missing])
    if required:
        sentences = [f"A recruiter would look for {names} and find no evidence."]
    else:
        sentences = [f"No required skill is missing, and {names} would set you apart."]
    start = f"Start with {first.skill}"
    if first.alternatives:
        start += f" (or {in_prose(first.alternatives, 'or', most=2)}: one is enough)"
    if known := sorted(catalogue().implied(first.skill) & best.keys() - _TOO_GENERAL):
        start += f": you already have {known[0]} to build on"
    if len(required or missing) > 1 or start != f"Start with {first.skill}":
        sentences.append(f"{start}.")
    return sentences


def _weak_claims(requirements: Sequence[AssessedRequirement]) -> list[str]:
    names = _shown([r for r in requirements if r.importance == "required"], "listed")
    if not names:
        return []
    verb, them = ("is", "it") if len(names) == 1 else ("are", "them")
    return [
        f"{in_prose(names, most=3)} {verb} only listed: name a project in which you used {them}."
    ]

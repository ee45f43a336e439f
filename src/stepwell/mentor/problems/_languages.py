"""The languages on offer, and which one a problem opens in for a student."""

from typing import get_args

from stepwell.features.services import Services
from stepwell.judge._language import Language, Readiness
from stepwell.judge._languages import Languages
from stepwell.judge.problem import Problem
from stepwell.memory.memory import Memory
from stepwell.mentor.library._drafts import drafts_of
from stepwell.mentor.submissions.progress import attempts_at, languages_used, recent_attempts
from stepwell.skills.evidence import Level

_LEVELS = get_args(Level)


class LanguageOnOffer(Readiness):
    name: str
    label: str
    notes: str


def list_languages(services: Services) -> list[LanguageOnOffer]:
    languages = services.judge.languages
    return [_on_offer(languages, language) for language in languages]


def start_preparing(services: Services, name: str) -> LanguageOnOffer:
    languages = services.judge.languages
    language = languages.named(name)
    languages.start_preparing(language)
    return _on_offer(languages, language)


def usual_language(memory: Memory, languages: Languages, problem: Problem) -> str:
    """That of their last work on it, or else on any problem, or else the best on their resume."""
    suited = {language.name: language for language in languages.suited_to(problem)}
    if len(suited) == 1:
        return problem.language
    work = [(row.saved_at, name or problem.language) for name, row in drafts_of(memory, problem.id)]
    for attempt in attempts_at(memory, problem.id, 1):
        work.append((attempt.at, attempt.language or problem.language))
    used = [name for _, name in sorted(work, reverse=True)]
    # A teacher's exercise in C says so among its skills.
    used += [
        name
        for name, each in suited.items()
        if each.skill in problem.skills and name != problem.language
    ]
    used += languages_used(recent_attempts(memory))
    if name := next((name for name in used if name in suited), None):
        return name

    def shown(language: Language) -> int:
        evidence = memory.profile.best.get(language.skill)
        return _LEVELS.index(evidence.level) if evidence else -1

    # Of equals the first wins, which is the problem's own.
    return max(suited.values(), key=shown).name


def _on_offer(languages: Languages, language: Language) -> LanguageOnOffer:
    now = languages.readiness(language)
    return LanguageOnOffer(
        name=language.name, label=language.label, notes=language.notes, **dict(now)
    )

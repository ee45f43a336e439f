"""Which skills have an interview."""

from collections import defaultdict

from stepwell.career.questions._bank import Bank, bank_files, bundled_banks, load_bank
from stepwell.errors import BadInput, Unavailable
from stepwell.features.services import Services
from stepwell.skills.catalogue import canonical, catalogue


def can_interview(services: Services, skill: str) -> bool:
    return services.llm.available or has_bank(services, skill)


def has_bank(services: Services, skill: str) -> bool:
    try:
        return bank_for(services, skill) is not None
    except Unavailable:
        return False  # A teacher's broken bank is reported on the interviews page alone.


def all_banks(services: Services) -> list[Bank]:
    return list(services.shared(_load_banks).values())


def bank_for(services: Services, skill: str) -> Bank | None:
    """The skill's own bank, or else the only one that would prove it too."""
    return services.shared(_banks_by_name).get(canonical(skill).casefold())


def _banks_by_name(services: Services) -> dict[str, Bank]:
    banks = services.shared(_load_banks)
    covering = defaultdict(list)
    for bank in banks.values():
        for name in {name.casefold() for name in (bank.title, *catalogue().implied(bank.skill))}:
            covering[name].append(bank)
    return {name: each[0] for name, each in covering.items() if len(each) == 1} | banks


def _load_banks(services: Services) -> dict[str, Bank]:
    """A private bank replaces the bundled one, whose answers are public."""
    banks = {}
    for bank in [*bundled_banks(), *_private_banks(services)]:
        bank = canonically_named(bank)
        banks[bank.skill.casefold()] = bank
    return banks


def canonically_named(bank: Bank) -> Bank:
    skill = canonical(bank.skill)
    return bank.model_copy(update={"skill": skill, "title": bank.title or skill})


def _private_banks(services: Services) -> list[Bank]:
    folder = services.settings.questions_dir
    try:
        banks = [load_bank(file) for file in bank_files(folder)] if folder else []
        for bank in banks:
            if shortfall := next(bank.shortfalls(), None):
                raise BadInput(f"{bank.skill}: {shortfall}.")
        if len({canonical(bank.skill).casefold() for bank in banks}) < len(banks):
            raise BadInput("Two files are for the same skill. Merge them.")
    except BadInput as error:
        raise Unavailable(f"A bank in STEPWELL_QUESTIONS_DIR needs mending. {error}") from None
    return [_made_private(bank) for bank in banks]


def _made_private(bank: Bank) -> Bank:
    """With no practice questions of its own, it borrows those of the bank that it replaces."""
    replaced = (one for one in bundled_banks() if canonical(one.skill) == canonical(bank.skill))
    taken = {part for question in bank.questions for part in (question.id, question.text)}
    offered = (
        [] if bank.for_use("practice") else [q for b in replaced for q in b.for_use("practice")]
    )
    borrowed = [q for q in offered if taken.isdisjoint((q.id, q.text))]
    return bank.model_copy(update={"private": True, "questions": (*bank.questions, *borrowed)})

from fastapi import APIRouter

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.career.pitch.checklist import check_introduction
from stepwell.career.pitch.delivery import count_words
from stepwell.career.pitch.events import IntroductionGiven, IntroductionPractised
from stepwell.career.pitch.progress import IntroductionProgress, read_progress
from stepwell.career.pitch.rephrasing import rephrase
from stepwell.career.pitch.script import BetterIntroduction, write_script
from stepwell.errors import BadInput
from stepwell.features.request import AppServices, CurrentStudent

router = APIRouter(prefix="/api/introductions", tags=["introduction"])

_ATTEMPTS = Rate("introductions", *limits.INTRODUCTIONS)
_REPHRASINGS = Rate("rephrased introductions", *limits.INTRODUCTIONS)


@router.get("")
def introduction_progress(student: CurrentStudent, services: AppServices) -> IntroductionProgress:
    return services.memories.consult(student.id, read_progress)


@router.post("")
def practise_introduction(
    body: IntroductionGiven, student: CurrentStudent, services: AppServices
) -> IntroductionProgress:
    """Sending the latest introduction again does not count as another attempt."""
    if not count_words(body.text):
        raise BadInput("Your introduction has no words yet. Speak or type it first.")
    services.rate_limit(_ATTEMPTS, student.id)
    checklist = services.worker(student.id)(check_introduction, body.text)
    covered = [item.topic for item in checklist if item.quote]
    attempt = IntroductionPractised(text=body.text, seconds=body.seconds, covered=covered)
    with services.memories.write(student.id) as memory:
        if attempt not in (event for event, _ in memory.events(IntroductionPractised, limit=1)):
            memory.record(attempt)
    return services.memories.consult(student.id, read_progress)


@router.post("/better-version")
def better_introduction(student: CurrentStudent, services: AppServices) -> BetterIntroduction:
    """Made afresh from memory, so that a forgotten or corrected fact is gone from it too."""
    if services.llm.available:
        services.rate_limit(_REPHRASINGS, student.id)
    lines = services.memories.consult(student.id, write_script)
    return rephrase(services.llm, student.id, lines, services.worker(student.id))

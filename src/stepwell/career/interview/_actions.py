from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.career.interview.clock import has_run_out
from stepwell.career.interview.finishing import find_interview, settle
from stepwell.career.interview.views import Sitting, sitting_of
from stepwell.career.questions._availability import bank_for
from stepwell.features.services import Services
from stepwell.speech.transcriber import Engine, Transcriber, Transcript, glossary_prompt

_RECORDINGS = Rate("recordings", *limits.RECORDINGS)
# Whisper tidies hesitations away, unless the text before the recording has some.
_HESITANT = "Um, so, I am, uh, basically a student, and, like, you know, I build things."


def _transcriber(services: Services) -> Transcriber:
    return Transcriber(services.settings)


def speech_engine(services: Services) -> Engine | None:
    return services.shared(_transcriber).engine


def transcribe(
    services: Services, student_id: str, data: bytes, skill: str = "", verbatim: bool = False
) -> Transcript:
    services.rate_limit(_RECORDINGS, student_id)
    bank = bank_for(services, skill) if skill else None
    prompt = _HESITANT if verbatim else glossary_prompt(bank.glossary if bank else ())
    return services.shared(_transcriber).transcribe(data, prompt)


def present_sitting(services: Services, student_id: str, interview_id: str) -> Sitting:
    with services.memories.read(student_id) as memory:
        interview = find_interview(memory, interview_id)
    if has_run_out(interview, services.now()):
        interview = settle(services, interview)
    return sitting_of(interview, services.now())

from typing import Annotated

from fastapi import APIRouter, Form, UploadFile
from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.career.questions._availability import bank_for
from stepwell.features.request import AppServices, CurrentStudent, read_upload
from stepwell.features.services import Services
from stepwell.speech.transcriber import Engine, Transcriber, Transcript, glossary_prompt

router = APIRouter(prefix="/api", tags=["speech"])

_RECORDINGS = Rate("recordings", *limits.RECORDINGS)
# Whisper tidies hesitations away, unless the text before the recording has some.
_HESITANT = "Um, so, I am, uh, basically a student, and, like, you know, I build things."


class SpeechSupport(BaseModel):
    engine: Engine | None = Field(description="Null when only the browser can transcribe.")
    longest_seconds: int


def _transcriber(services: Services) -> Transcriber:
    return Transcriber(services.settings)


@router.get("/speech")
def speech_support(_student: CurrentStudent, services: AppServices) -> SpeechSupport:
    engine = services.shared(_transcriber).engine
    return SpeechSupport(engine=engine, longest_seconds=limits.AUDIO_SECONDS)


@router.post("/transcriptions")
def transcribe(
    audio: UploadFile,
    student: CurrentStudent,
    services: AppServices,
    skill: Annotated[str, Form(max_length=limits.INTERVIEW_SKILL_CHARS)] = "",
    verbatim: Annotated[bool, Form()] = False,
) -> Transcript:
    """`skill` helps with that topic's jargon. `verbatim` asks for filler words to be kept."""
    data = read_upload(audio, limits.AUDIO_BYTES)
    services.rate_limit(_RECORDINGS, student.id)
    bank = bank_for(services, skill) if skill else None
    prompt = _HESITANT if verbatim else glossary_prompt(bank.glossary if bank else ())
    return services.shared(_transcriber).transcribe(data, prompt)

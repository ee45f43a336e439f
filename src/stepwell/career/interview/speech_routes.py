from typing import Annotated

from fastapi import APIRouter, Form, UploadFile
from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.career.interview import _actions
from stepwell.features.request import AppServices, CurrentStudent, read_upload
from stepwell.speech.transcriber import Engine, Transcript

router = APIRouter(prefix="/api", tags=["speech"])


class SpeechSupport(BaseModel):
    engine: Engine | None = Field(description="Null when only the browser can transcribe.")
    longest_seconds: int


@router.get("/speech")
def speech_support(_student: CurrentStudent, services: AppServices) -> SpeechSupport:
    engine = _actions.speech_engine(services)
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
    return _actions.transcribe(services, student.id, data, skill, verbatim)

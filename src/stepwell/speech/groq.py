"""Whisper at Groq."""

import httpx
from pydantic import BaseModel, SecretStr, ValidationError

from stepwell import limits
from stepwell.errors import Unavailable
from stepwell.speech.audio import Damaged, Heard, TooLong

MODEL = "whisper-large-v3-turbo"
_SECONDS = 20


class _Segment(BaseModel):
    text: str
    no_speech_prob: float = 0
    avg_logprob: float = 0

    @property
    def is_invented(self) -> bool:
        """Whisper writes words for noise. These are its authors' thresholds for doubting them."""
        return self.no_speech_prob > 0.6 and self.avg_logprob < -1


class _Reply(BaseModel):
    text: str
    duration: float = 0
    segments: list[_Segment] | None = None


class GroqWhisper:
    def __init__(self, url: str, key: SecretStr) -> None:
        self._url = f"{url.rstrip('/')}/audio/transcriptions"
        self._key = key

    def hear(self, audio: bytes, container: str, prompt: str) -> Heard:
        form = {"model": MODEL, "language": "en", "response_format": "verbose_json"}
        try:
            response = httpx.post(
                self._url,
                headers={"authorization": f"Bearer {self._key.get_secret_value()}"},
                data=form | ({"prompt": prompt} if prompt else {}),
                files={"file": (f"answer.{container}", audio)},
                timeout=_SECONDS,
            )
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError):
            raise Unavailable("Groq could not be reached.") from None
        _raise_for(response)
        try:
            reply = _Reply.model_validate_json(response.content)
        except ValidationError:
            raise Unavailable("Groq's reply could not be read.") from None
        if reply.duration > limits.AUDIO_SECONDS + 1:
            raise TooLong
        if not reply.segments:
            return Heard(reply.text, reply.duration)
        spoken = (segment.text for segment in reply.segments if not segment.is_invented)
        return Heard(" ".join(spoken), reply.duration)


def _raise_for(response: httpx.Response) -> None:
    """Groq's own message is never repeated: it may echo the key."""
    status = response.status_code
    if status in (401, 403):
        raise Unavailable("Groq refused the key. Check GROQ_API_KEY.")
    if status == 429:
        raise Unavailable("Groq is at its rate limit for now.")
    if status == 400 and any(word in response.text.lower() for word in ("file", "audio", "media")):
        raise Damaged
    if status != 200:
        raise Unavailable(f"Groq refused the recording (HTTP {status}).")

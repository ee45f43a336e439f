"""What a recording is, and why one may be of no use."""

import io
import wave
from array import array
from dataclasses import dataclass

from stepwell import limits
from stepwell.errors import BadInput, TooLarge, UnsupportedFile

# Under this share of full scale there is only a microphone's own hiss.
_SILENT_PEAK = 0.003


@dataclass(frozen=True)
class Heard:
    text: str
    seconds: float


class Silence(BadInput):
    def __init__(self) -> None:
        super().__init__("No speech was heard. Check the microphone and record again, or type.")


class Damaged(BadInput):
    def __init__(self) -> None:
        super().__init__("The recording is damaged and cannot be played. Record again, or type.")


class TooLong(TooLarge):
    def __init__(self) -> None:
        minutes = limits.AUDIO_SECONDS // 60
        super().__init__(f"The recording is over {minutes} minutes long. Record a shorter one.")


def container_of(audio: bytes) -> str:
    """The format by its content, as both a file suffix and FFmpeg's name for it."""
    if not audio:
        raise BadInput("The recording is empty. Record again, or type.")
    if len(audio) > limits.AUDIO_BYTES:
        raise TooLarge(
            f"The recording is over {limits.in_words(limits.AUDIO_BYTES)}. Record a shorter one."
        )
    if audio[:4] == b"RIFF" and audio[8:12] == b"WAVE":
        _check_wav(audio)
        return "wav"
    if audio[4:8] == b"ftyp":
        return "mp4"
    if audio[:3] == b"ID3" or audio[:2] in (b"\xff\xfb", b"\xff\xf3", b"\xff\xf2"):
        return "mp3"
    if name := {b"\x1a\x45\xdf\xa3": "webm", b"OggS": "ogg", b"fLaC": "flac"}.get(audio[:4]):
        return name
    raise UnsupportedFile(
        "This is damaged, or is not a recording. Send WebM, Ogg, MP4, MP3, FLAC or WAV audio."
    )


def _check_wav(audio: bytes) -> None:
    """Plain WAV needs no decoder, so its faults are found before any model is troubled."""
    try:
        with wave.open(io.BytesIO(audio)) as sound:
            shape = sound.getparams()
            frames = sound.readframes(len(audio))
    except (wave.Error, EOFError, RuntimeError):
        return  # Perhaps a kind of WAV that only a full decoder reads.
    if len(frames) > limits.AUDIO_SECONDS * shape.framerate * shape.nchannels * shape.sampwidth:
        raise TooLong
    if shape.sampwidth == 2:
        samples = array("h", frames[: len(frames) // 2 * 2])
        if max(samples, default=0) < _SILENT_PEAK * 2**15:
            raise Silence

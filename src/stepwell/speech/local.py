"""Whisper on this machine, from the `voice` extra."""

import importlib.util
import io
import threading
from typing import Any

from stepwell import limits
from stepwell.errors import Busy, Unavailable
from stepwell.speech.audio import Damaged, Heard, TooLong

_RATE = 16_000
_LONGEST_WAIT = 45


def is_installed() -> bool:
    return importlib.util.find_spec("faster_whisper") is not None


class LocalWhisper:
    def __init__(self, model: str) -> None:
        self._name = model
        self._model: Any = None
        # One recording already keeps every core busy.
        self._turn = threading.Lock()

    def hear(self, audio: bytes, container: str, prompt: str) -> Heard:
        samples = _decode(audio, container)
        if not self._turn.acquire(timeout=_LONGEST_WAIT):
            raise Busy("Speech recognition is busy. Try again in a moment, or type.", 10)
        try:
            segments, _ = self._loaded().transcribe(
                samples,
                language="en",
                initial_prompt=prompt or None,
                # Without this, noise becomes invented words.
                vad_filter=True,
                condition_on_previous_text=False,
                temperature=0,
            )
            return Heard(" ".join(segment.text for segment in segments), len(samples) / _RATE)
        finally:
            self._turn.release()

    def _loaded(self) -> Any:
        if self._model is None:
            try:
                from faster_whisper import WhisperModel

                self._model = WhisperModel(self._name, device="cpu", compute_type="int8")
            except Exception as error:  # The hub, the disk and the loader each raise their own.
                raise Unavailable(
                    f"The speech model could not be loaded ({type(error).__name__}). "
                    "Check the connection and STEPWELL_WHISPER_MODEL."
                ) from None
        return self._model


def _decode(audio: bytes, container: str) -> Any:
    """Stops at the limit, because a small file can hold hours of compressed silence."""
    import av
    import numpy

    pieces, length = [], 0
    resampler = av.AudioResampler(format="flt", layout="mono", rate=_RATE)
    try:
        # Naming the format keeps FFmpeg from following a playlist to other files.
        with av.open(io.BytesIO(audio), "r", format=container, metadata_errors="ignore") as source:
            for frame in source.decode(audio=0):
                for piece in resampler.resample(frame):
                    pieces.append(piece.to_ndarray()[0])
                    length += piece.samples
                if length > (limits.AUDIO_SECONDS + 1) * _RATE:
                    raise TooLong
    except (av.FFmpegError, IndexError, ValueError):
        raise Damaged from None
    if not pieces:
        raise Damaged
    return numpy.concatenate(pieces)

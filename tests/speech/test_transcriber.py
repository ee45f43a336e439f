import pytest

from stepwell import limits
from stepwell.errors import BadInput, TooLarge, Unavailable
from stepwell.settings import Settings
from stepwell.speech import local
from stepwell.speech.transcriber import Transcriber
from tests.support.speech import ScriptedGroq, noise, spoken, whisper_model

KEY = "gsk_speech0123456789"
WEBM = b"\x1a\x45\xdf\xa3"


@pytest.fixture
def groq():
    with ScriptedGroq(KEY) as server:
        yield server


@pytest.fixture
def no_voice_extra(monkeypatch):
    monkeypatch.setattr(local, "is_installed", lambda: False)


@pytest.fixture
def remote(groq, no_voice_extra):
    return Transcriber(Settings(**groq.settings))


@pytest.fixture(scope="module")
def on_this_machine():
    return Transcriber(Settings(whisper_model=whisper_model(), groq_api_key=None))


def test_groq_gets_the_recording_and_glossary_and_its_inventions_are_dropped(groq, remote):
    invented = {"text": "Thank you.", "no_speech_prob": 0.9, "avg_logprob": -1.4}
    segments = [{"text": " A tuple."}, invented]
    groq.answer = 200, {"text": "A tuple. Thank you.", "duration": 2.5, "segments": segments}
    transcript = remote.transcribe(WEBM + b"sound", "Glossary: decorator.")
    assert (transcript.text, transcript.seconds, transcript.engine) == ("A tuple.", 2.5, "groq")
    [(path, authorization, body)] = groq.requests
    assert (path, authorization) == ("/v1/audio/transcriptions", f"Bearer {KEY}")
    for part in (b"whisper-large-v3-turbo", b"answer.webm", b"Glossary: decorator.", b"sound"):
        assert part in body


@pytest.mark.parametrize(
    ("status", "reply", "error", "says"),
    [
        (401, {"error": {"message": KEY}}, Unavailable, "GROQ_API_KEY"),
        (429, {}, Unavailable, "rate limit"),
        (503, {}, Unavailable, "HTTP 503"),
        (200, [], Unavailable, "could not be read"),
        (400, {"error": {"message": "could not process file"}}, BadInput, "damaged"),
        (200, {"text": " . "}, BadInput, "No speech"),
        (200, {"text": "Hello", "duration": 900}, TooLarge, "5 minutes"),
    ],
)
def test_each_failure_at_groq_is_named(groq, remote, status, reply, error, says):
    groq.answer = status, reply
    with pytest.raises(error, match=says) as raised:
        remote.transcribe(noise(1))
    assert KEY not in str(raised.value)


@pytest.mark.parametrize(
    ("audio", "says"),
    [
        (b"", "empty"),
        (b"%PDF-1.7", "not a recording"),
        (WEBM + bytes(limits.AUDIO_BYTES), "over 10 MB"),
        (noise(limits.AUDIO_SECONDS + 1), "over 5 minutes"),
        (noise(2, loudness=5), "No speech"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_useless_recording_is_refused_before_it_is_sent_anywhere(groq, remote, audio, says):
    with pytest.raises(BadInput, match=says):
        remote.transcribe(audio)
    assert groq.requests == []


def test_with_no_engine_the_message_says_how_to_get_one(no_voice_extra):
    transcriber = Transcriber(Settings(groq_api_key=None))
    assert transcriber.engine is None
    with pytest.raises(Unavailable, match="voice extra"):
        transcriber.transcribe(noise(1))


def test_the_local_model_takes_over_when_groq_fails(groq, tmp_path):
    groq.answer = 503, {}
    transcriber = Transcriber(Settings(**groq.settings, whisper_model=whisper_model()))
    audio = spoken("The function returns a new list.", tmp_path / "answer.wav").read_bytes()
    transcript = transcriber.transcribe(audio)
    assert transcript.engine == "local"
    assert "function returns" in transcript.text.lower()


@pytest.mark.parametrize(
    ("audio", "says"),
    [(noise(2), "No speech"), (WEBM + bytes(500), "damaged"), (noise(1)[:30], "damaged")],
    ids=["noise", "webm", "cut off"],
)
def test_the_local_model_invents_nothing_from_noise_or_damage(on_this_machine, audio, says):
    with pytest.raises(BadInput, match=says):
        on_this_machine.transcribe(audio)


def test_a_folder_with_no_model_in_it_names_the_setting(on_this_machine, tmp_path):
    with pytest.raises(Unavailable, match="STEPWELL_WHISPER_MODEL"):
        Transcriber(Settings(whisper_model=str(tmp_path), groq_api_key=None)).transcribe(noise(1))

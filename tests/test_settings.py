from pathlib import Path

import pytest

from stepwell.errors import BadInput
from stepwell.settings import load_settings

FILE = "GROQ_API_KEY=gsk_secret\r\nSTEPWELL_INSTITUTION=Collège\r\nSTEPWELL_SIGNUP=Closed\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_file_reads_the_same_from_any_editor_or_shell(encoding):
    Path(".env").write_bytes(FILE.encode(encoding))
    settings = load_settings()
    assert settings.groq_api_key.get_secret_value() == "gsk_secret"
    assert (settings.institution, settings.signup) == ("Collège", "closed")


def test_a_file_in_an_unknown_encoding_is_refused_without_showing_its_keys():
    Path(".env").write_bytes(FILE.encode("cp1252"))
    with pytest.raises(BadInput, match="Save it as UTF-8") as refused:
        load_settings()
    assert "secret" not in str(refused.value)


def test_a_tilde_is_the_home_folder():
    Path(".env").write_text("STEPWELL_PROBLEMS_DIR=~/problems")
    assert load_settings().problems_dir == Path.home() / "problems"


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("STEPWELL_PUBLIC_URL", "careers.example.edu", "https://"),
        ("STEPWELL_PUBLIC_URL", "https://example.edu/careers", "no path"),
        ("STEPWELL_ALLOWED_HOSTS", "a.example.edu, https://b.example.edu", "bare host names"),
        ("STEPWELL_JOB_SOURCES", "Lever, greenhose", "greenhose is not one of"),
    ],
)
def test_a_setting_that_could_not_work_is_refused_by_name(monkeypatch, name, value, cause):
    monkeypatch.setenv(name, value)
    with pytest.raises(BadInput, match=f"setting {name} is wrong.*{cause}"):
        load_settings()

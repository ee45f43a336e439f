"""Which model server the settings name."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from pydantic import SecretStr

from stepwell.settings import Settings

GROQ_MODEL = "openai/gpt-oss-120b"
# Groq's free tier allows 8,000 tokens a minute, and counts the requested maximum against it.
_GROQ_CALL_TOKENS = 6_000
_OTHER_CALL_TOKENS = 12_000


@dataclass(frozen=True)
class Endpoint:
    url: str
    key: SecretStr | None
    key_setting: str
    model: str | None
    is_groq: bool

    @property
    def label(self) -> str:
        return "Groq" if self.is_groq else "The model server"

    @property
    def call_tokens(self) -> int:
        """The most that one call may use, prompt and reply together."""
        return _GROQ_CALL_TOKENS if self.is_groq else _OTHER_CALL_TOKENS


def endpoint_from(settings: Settings) -> Endpoint | None:
    """STEPWELL_LLM_URL wins over Groq, and Groq's key is never sent to another server."""
    groq_url = settings.groq_url.rstrip("/")
    url = (settings.llm_url or groq_url).strip().rstrip("/")
    if url != groq_url:
        if "://" in url and "/" not in url.partition("://")[2]:
            url += "/v1"
        return Endpoint(url, settings.llm_key, "STEPWELL_LLM_KEY", settings.llm_model, False)
    model = settings.llm_model or GROQ_MODEL
    if settings.llm_url and settings.llm_key:
        return Endpoint(url, settings.llm_key, "STEPWELL_LLM_KEY", model, True)
    if settings.groq_api_key or settings.llm_url:
        return Endpoint(url, settings.groq_api_key, "GROQ_API_KEY", model, True)
    return None


def host_of(url: str) -> str:
    """The part of an address that is safe to show: a path or a user part may hold a secret."""
    try:
        return urlsplit(url).netloc.rpartition("@")[2] or "an invalid address"
    except ValueError:
        return "an invalid address"

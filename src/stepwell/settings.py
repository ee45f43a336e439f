"""Settings, from the environment or a `.env` file. All are optional."""

from pathlib import Path
from typing import Annotated, Literal

import platformdirs
from pydantic import BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from stepwell.errors import BadInput


def _split_commas(value: object) -> object:
    if isinstance(value, str):
        return tuple(part.strip() for part in value.split(",") if part.strip())
    return value


CommaList = Annotated[tuple[str, ...], NoDecode, BeforeValidator(_split_commas)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="STEPWELL_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        populate_by_name=True,
    )

    home: Path = platformdirs.user_data_path("stepwell", appauthor=False)
    cache: Path = platformdirs.user_cache_path("stepwell", appauthor=False)
    database_url: SecretStr | None = None
    public_url: str | None = None
    allowed_hosts: CommaList = ()
    institution: str | None = None
    signup: Literal["open", "invited", "closed"] = "open"
    rate_limits: bool = True
    task_sweep_seconds: float = Field(5, gt=0)

    sandbox_workers: int | None = Field(None, ge=1, le=64)
    problems_dir: Path | None = None
    questions_dir: Path | None = None

    groq_api_key: SecretStr | None = Field(None, validation_alias="GROQ_API_KEY")
    groq_url: str = "https://api.groq.com/openai/v1"
    llm_url: str | None = None
    llm_model: str | None = None
    llm_key: SecretStr | None = None
    llm_daily_tokens: int = Field(50_000, ge=0)
    whisper_model: str = "base.en"

    hindsight_url: str | None = Field(None, validation_alias="HINDSIGHT_URL")
    hindsight_api_key: SecretStr | None = Field(None, validation_alias="HINDSIGHT_API_KEY")

    serper_api_key: SecretStr | None = Field(None, validation_alias="SERPER_API_KEY")
    serper_url: str = "https://google.serper.dev"
    greenhouse_url: str = "https://boards-api.greenhouse.io"
    lever_url: str = "https://api.lever.co"
    lever_eu_url: str = "https://api.eu.lever.co"
    ashby_url: str = "https://api.ashbyhq.com"
    job_sources: CommaList = ("serper", "greenhouse", "lever", "ashby")
    job_boards_file: Path | None = None


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0]).upper()
        raise BadInput(f"The setting STEPWELL_{name} is wrong: {fault['msg']}.") from None

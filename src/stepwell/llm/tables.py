from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from stepwell.db.base import StudentOwned


class ModelReply(StudentOwned):
    """A cached reply. `reply` is empty while the model is still writing it."""

    __tablename__ = "model_replies"
    called = "Copies of a language model's replies"
    left_behind = "They only save asking twice. What you were shown is in your memory."

    key: Mapped[str] = mapped_column(primary_key=True)
    reply: Mapped[str | None]
    at: Mapped[datetime]


class ModelUse(StudentOwned):
    """The tokens that a student has used on their latest day, by UTC."""

    __tablename__ = "model_uses"
    called = "The day's use of a language model"
    left_behind = "Each account has a count of its own."

    day: Mapped[str]
    tokens: Mapped[int]

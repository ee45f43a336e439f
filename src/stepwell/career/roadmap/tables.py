from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from stepwell.db.base import Projection


class StepProgress(Projection):
    __tablename__ = "roadmap_steps"

    skill: Mapped[str] = mapped_column(primary_key=True)
    ticked: Mapped[list[str]]
    missed_topics: Mapped[list[str]]
    set_aside: Mapped[bool]
    project: Mapped[dict[str, Any] | None]
    written_syllabus: Mapped[dict[str, Any] | None]

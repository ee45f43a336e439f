"""Runs an action that replays a student's history, in a worker with services of its own."""

from collections.abc import Callable
from contextlib import closing
from datetime import datetime
from typing import Concatenate, ParamSpec, TypeVar

from stepwell import limits
from stepwell.features._opening import open_services
from stepwell.features.services import Services
from stepwell.settings import Settings

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


def run_apart(
    action: Callable[Concatenate[Services, str, Arguments], Answer],
    services: Services,
    student_id: str,
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> Answer:
    """The worker also saves the outcome, as thousands of rows would tie up this interpreter."""
    workers = services.documents.for_student(
        student_id,
        seconds=limits.REPLAY_SECONDS,
        memory_bytes=limits.REPLAY_MEMORY_BYTES,
        what="This history",
        advice="Ask whoever runs this Stepwell for help.",
    )
    try:
        given = (student_id, *args)
        return workers.run(_run, services.settings, services.now(), action, given, kwargs)
    finally:
        services.memories.drop_answers(student_id)


def _run(
    settings: Settings,
    now: datetime,
    action: Callable[..., Answer],
    args: tuple[object, ...],
    kwargs: dict[str, object],
) -> Answer:
    with closing(open_services(settings, now=lambda: now)) as services:
        return action(services, *args, **kwargs)

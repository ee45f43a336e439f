from stepwell.features.feature import Feature
from stepwell.features.services import Services
from stepwell.memory._tries import Try
from stepwell.memory.memory import Memory
from stepwell.mentor.submissions import _forgetting, projections  # noqa: F401  They subscribe.
from stepwell.mentor.submissions.progress import observations
from stepwell.mentor.submissions.routes import router
from stepwell.mentor.submissions.tables import ObservedAttempt


def _tries(memory: Memory, most: int) -> list[Try]:
    judged = memory.select(ObservedAttempt).where(ObservedAttempt.problem_id.is_not(None))
    rows = memory.session.scalars(judged.order_by(ObservedAttempt.position.desc()).limit(most))
    return [
        Try(row.title, row.solved, row.signals["hints_used"], _strongest(row))
        for row in rows
        if row.title and row.signals
    ]


def _strongest(attempt: ObservedAttempt) -> str | None:
    return next((seen.pattern for seen in observations(attempt)), None)


def _connect(services: Services) -> None:
    services.memories.tries = _tries


feature = Feature(router=router, connect=_connect)

"""What forgetting takes from mock interviews, and what an import may bring."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, get_args

from stepwell.career.bullets._events import BulletAnswered
from stepwell.career.mock._stories import StoryTold
from stepwell.career.mock._tables import MockInterview
from stepwell.career.mock._transcript import Heard, Kind, Transcript
from stepwell.career.reading._forgetting import words_lost_with
from stepwell.career.reading._likeness import same_name
from stepwell.career.reading.events import ResumeCorrected, ResumeRead
from stepwell.memory._losses import Item, Loss, goes_with, items_of_kind, quotes_any
from stepwell.memory._moving import Arrival, checks_imports
from stepwell.memory.events import GapIdentified, MockInterviewFinished, ProjectFinished
from stepwell.memory.memory import Memory
from stepwell.text._wording import counted


@goes_with(MockInterviewFinished)
def _with_mock(memory: Memory, finished: Item[MockInterviewFinished]) -> Iterator[Loss]:
    mock_id = finished.event.mock_id
    yield Loss(items=items_of_kind(memory, StoryTold, mock_id=mock_id))
    if mock := memory.get(MockInterview, mock_id):
        yield Loss("Its transcript and its report are deleted.", rows=[mock])


@goes_with(StoryTold)
def _with_story(memory: Memory, story: Item[StoryTold]) -> Iterator[Loss]:
    if mock := memory.get(MockInterview, story.event.mock_id):
        warning = "It also leaves the transcript of its mock interview."
        yield Loss(warning, mend=partial(_blank, mock, story.event.topic))


def _blank(mock: MockInterview, topic: int) -> None:
    transcript = mock.transcript
    for turn in transcript.on(topic):
        turn.answer, turn.heard, turn.is_forgotten = "", Heard(), True
        turn.text = "A follow-up on a forgotten story." if turn.probes else turn.text
    mock.keep(transcript)


@goes_with(ResumeRead, ResumeCorrected)
def _with_resume(memory: Memory, source: Item[Any]) -> Iterator[Loss]:
    mocks = memory.session.scalars(memory.select(MockInterview).filter_by(kind="project")).all()
    words = words_lost_with(memory, source) if mocks else set()
    return _deleting(memory, (mock for mock in mocks if quotes_any(_subjects(mock), words)))


@goes_with(ProjectFinished)
def _with_project(memory: Memory, project: Item[ProjectFinished]) -> Iterator[Loss]:
    mocks = memory.session.scalars(memory.select(MockInterview).filter_by(kind="project"))
    return _deleting(memory, (mock for mock in mocks if project.event.title in _subjects(mock)))


@goes_with(BulletAnswered)
def _with_answers(memory: Memory, told: Item[BulletAnswered]) -> Iterator[Loss]:
    def asks(mock: MockInterview) -> bool:
        claims = (topic for topic in mock.transcript.topics if topic.ask == "claim")
        return any(same_name(topic.subject, told.event.about) for topic in claims)

    mocks = memory.session.scalars(memory.select(MockInterview).filter_by(kind="project"))
    return _deleting(memory, filter(asks, mocks))


@goes_with(GapIdentified)
def _with_target(memory: Memory, aimed: Item[GapIdentified]) -> Iterator[Loss]:
    """Only the welcome names the role."""
    mocks = memory.select(MockInterview).filter_by(target_id=aimed.event.target_id)
    for mock in memory.session.scalars(mocks).all():
        yield Loss(mend=partial(_without_role, mock))


def _without_role(mock: MockInterview) -> None:
    transcript = mock.transcript
    transcript.role, mock.target_id = "", None
    mock.keep(transcript)


def _subjects(mock: MockInterview) -> list[str]:
    return [topic.subject or topic.skill for topic in mock.transcript.topics]


def _deleting(memory: Memory, doomed: Iterable[MockInterview]) -> Iterator[Loss]:
    if rows := list(doomed):
        ids = {row.id for row in rows}
        ended = [e for e in items_of_kind(memory, MockInterviewFinished) if e.event.mock_id in ids]
        warning = f"{counted(len(rows), 'mock interview')} that asked about it will be deleted."
        yield Loss(warning, items=ended, rows=rows)


@checks_imports
def admit_mocks(arrival: Arrival) -> None:
    offered, arrival.rows[MockInterview] = arrival.rows[MockInterview], []
    for values in offered:
        if values["kind"] in get_args(Kind) and _is_whole(values["said"]):
            arrival.rows[MockInterview].append(values)
        else:
            arrival.skip("A mock interview", "Its transcript is damaged.")


def _is_whole(said: object) -> bool:
    try:
        transcript = Transcript.model_validate(said)
    except ValueError:
        return False
    return all(turn.topic < len(transcript.topics) for turn in transcript.turns)

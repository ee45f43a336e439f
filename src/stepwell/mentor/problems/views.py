"""What a browser may know of a problem. Each field is picked by name, so nothing hidden leaks."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict

from stepwell.features.services import Services
from stepwell.judge._language import Language as OneLanguage
from stepwell.judge._languages import Languages
from stepwell.judge.explain.wording import clip
from stepwell.judge.judgement import Table
from stepwell.judge.problem import Difficulty, Language, Problem
from stepwell.mentor.library._problems import MODEL_WRITTEN, find_problem, problems_written_for
from stepwell.mentor.problems._editorials import editorial_is_open, editorial_of
from stepwell.mentor.problems._languages import usual_language
from stepwell.mentor.problems.drafts import draft_version, read_draft
from stepwell.mentor.submissions.progress import ProblemProgress, problem_progress

Standing = Literal["new", "tried", "solved", "review"]


class ProblemSummary(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    id: str
    title: str
    difficulty: Difficulty
    language: Language
    skills: list[str]
    standing: Standing
    attempts: int
    model_written: bool
    languages: list[str] = []
    """Those that it can be solved in. `language` is the one that is assumed."""
    io: Literal["function", "stdin"] = "function"
    topics: list[str] = []
    """Its skills, without the language."""
    pattern: str | None = None
    known_as: list[str] = []
    """The usual names of the task or its technique, to search by."""


class ProblemExample(BaseModel):
    call: str
    expected: str
    explanation: str | None
    tables: list[Table]
    expected_table: Table | None


class ProblemDetail(ProblemSummary):
    statement: str
    starter: str
    examples: list[ProblemExample]
    sample_input: str
    required_growth: str | None
    draft: str | None
    draft_version: str = ""
    shown_in: str = ""
    """The language of the starter code, the draft and the examples."""
    usual_language: str = ""
    """The one that this student is likeliest to want."""
    has_editorial: bool = False
    editorial_is_open: bool = False


def list_problems(services: Services, student_id: str) -> list[ProblemSummary]:
    with services.memories.read(student_id) as memory:
        progress = problem_progress(memory)
        problems = [*problems_written_for(memory), *services.problems]
    languages = services.judge.languages
    return [_summary(languages, each, progress.get(each.id), memory.now) for each in problems]


def describe_problem(
    services: Services, student_id: str, problem_id: str, language: str | None = None
) -> ProblemDetail:
    problem, languages = find_problem(services, student_id, problem_id), services.judge.languages
    chosen = languages.choose(problem, language)
    other = chosen.name_unless_own(problem)
    examples = _examples(services, student_id, problem, chosen)
    with services.memories.read(student_id) as memory:
        progress = problem_progress(memory).get(problem.id)
        draft = read_draft(memory, problem.id, other)
        version = draft_version(memory, problem.id, other)
        usual = usual_language(memory, languages, problem)
        is_open = editorial_is_open(memory, problem.id)
    sample = examples[0].call if examples else ""
    return ProblemDetail(
        **dict(_summary(languages, problem, progress, services.now())),
        statement=problem.statement,
        starter=chosen.starter(problem),
        examples=examples,
        sample_input=problem.examples[0].data.strip() or sample if examples else "",
        required_growth=problem.required_growth,
        draft=draft,
        draft_version=version,
        shown_in=chosen.name,
        usual_language=usual,
        has_editorial=bool(editorial_of(problem)),
        editorial_is_open=is_open,
    )


def _summary(
    languages: Languages, problem: Problem, progress: ProblemProgress | None, now: datetime
) -> ProblemSummary:
    return ProblemSummary(
        id=problem.id,
        title=problem.title,
        difficulty=problem.difficulty,
        language=problem.language,
        skills=list(problem.skills),
        standing=_standing(progress, now),
        attempts=progress.attempts if progress else 0,
        model_written=MODEL_WRITTEN in problem.tags,
        languages=[language.name for language in languages.suited_to(problem)],
        io=problem.io,
        topics=languages.topics_of(problem),
        pattern=problem.pattern,
        known_as=list(problem.known_as),
    )


def _standing(progress: ProblemProgress | None, now: datetime) -> Standing:
    if progress is None:
        return "new"
    if not progress.solved:
        return "tried"
    return "review" if progress.review_due_at and progress.review_due_at <= now else "solved"


def _examples(
    services: Services, student_id: str, problem: Problem, language: OneLanguage
) -> list[ProblemExample]:
    # A teacher's test file can be long, and a program's text is never respelled.
    shown = clip if problem.io == "stdin" else language.spelled
    examples = [
        ProblemExample(
            call=shown(case.input if problem.io == "stdin" else case.call or case.name),
            expected=shown(case.expected),
            explanation=case.explanation,
            tables=[],
            expected_table=None,
        )
        for case in problem.examples
    ]
    if problem.language == "sql":
        results = services.judge.example_tables(problem, owner=student_id)
        for example, result in zip(examples, results, strict=True):
            example.tables, example.expected_table = result.tables, result.expected_table
    return examples

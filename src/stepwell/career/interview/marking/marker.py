"""Marks any kind of question with no model. A bank's code runs only in the sandbox."""

import json
import re
from functools import lru_cache

from stepwell.career.interview.marking.closed import all_or_nothing, mark_closed
from stepwell.career.interview.marking.mark import AnswerMark
from stepwell.career.interview.marking.rubric import mark_open
from stepwell.career.interview.marking.screen import BLANK
from stepwell.career.questions._question import Question
from stepwell.errors import BadInput
from stepwell.judge.judge import Judge
from stepwell.judge.problem import Problem, problem_from_files

_FENCED = re.compile(r"^```\w*[ \t]*\r?\n(.*?)^```", re.DOTALL | re.MULTILINE)


def with_answer(question: Question, judge: Judge) -> Question:
    """The question with its key. A runnable one gets that by being run."""
    if question.kind == "code":
        _as_problem(question)  # Raises now, not at marking, if its cases are faulty.
    if not question.run:
        return question
    return question.answered(_run(judge, question.language, question.setup, question.code))


def mark_by_rules(question: Question, answer: str, judge: Judge, owner: str = "") -> AnswerMark:
    if question.kind == "open":
        return mark_open(question, answer)
    if question.kind != "code":
        return mark_closed(with_answer(question, judge), answer)
    if not answer.strip():
        return all_or_nothing(question, answer, False, BLANK)
    problem = _as_problem(question)
    code = "\n".join(_FENCED.findall(answer)) or answer
    try:
        judgement = judge.judge(problem, code, owner=owner, cases_only=True)
    except BadInput as error:
        return all_or_nothing(question, answer, False, str(error))
    note = f"The code passed {judgement.passed} of {judgement.total} cases."
    if judgement.error:
        note += f" {judgement.error.explanation}"
    return all_or_nothing(question, "", judgement.verdict == "accepted", note)


@lru_cache(maxsize=2048)
def _run(judge: Judge, language: str, setup: str, code: str) -> str:
    if language == "python":
        return judge.output_of(f"{setup}\n{code}").strip()
    rows = judge.rows_of(setup, code)
    lines = (", ".join("NULL" if cell is None else str(cell) for cell in row) for row in rows)
    return "\n".join(lines) or "no rows"


def _as_problem(question: Question) -> Problem:
    def quoted(text: str) -> str:
        return json.dumps(text, ensure_ascii=False)

    lines = ['title = "Interview question"', 'difficulty = "easy"', 'skills = ["Python"]']
    lines.append(f"function = {quoted(question.function)}")
    for case in question.cases:
        lines += ["[[cases]]", f"call = {quoted(case.call)}", f"expected = {quoted(case.expected)}"]
    files = {
        "problem.toml": "\n".join(lines),
        "statement.md": question.text,
        "solution.py": question.solution,
    }
    return problem_from_files("interview_question", files)

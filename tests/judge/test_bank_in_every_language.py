"""Each bundled signature works in each language, and real solutions are accepted."""

from collections import Counter
from pathlib import Path

import pytest

from stepwell.judge._languages import language_classes
from stepwell.judge.bank import ProblemBank
from tests.support.needs import needs_language

BANK = ProblemBank()
FUNCTIONS = [problem for problem in BANK if problem.language == "python" and problem.function]
SOLUTIONS = sorted(Path(__file__).with_name("solutions").glob("*.*"))
BY_SUFFIX = {suffix: name for name, kind in language_classes().items() for suffix in kind.suffixes}


@pytest.mark.parametrize("language", ["python", "cpp", "java", "javascript"])
@pytest.mark.parametrize("problem", FUNCTIONS, ids=lambda problem: problem.id)
def test_each_starter_is_called_on_every_case_and_is_wrong(judge, problem, language):
    starter = needs_language(judge, language).starter(problem)
    judgement = judge.judge(problem, starter, language=language, cases_only=True)
    assert {case.verdict for case in judgement.cases} - {"accepted"} == {"wrong_answer"}


@pytest.mark.parametrize("language", ["python", "c", "cpp", "java", "javascript"])
def test_a_programs_starter_runs_and_is_wrong(judge, language):
    problem = BANK.get("bill_total")
    starter = needs_language(judge, language).starter(problem)
    assert judge.judge(problem, starter, language=language).verdict == "wrong_answer"


@pytest.mark.parametrize("file", SOLUTIONS, ids=lambda file: file.name)
def test_a_real_solution_is_accepted(judge, file):
    language = needs_language(judge, BY_SUFFIX[file.suffix]).name
    judgement = judge.judge(BANK.get(file.stem), file.read_text("utf-8"), language=language)
    assert judgement.verdict == "accepted", judgement.error or judgement.message


def test_each_language_has_twenty_real_solutions():
    kinds = Counter((file.suffix, BANK.get(file.stem).io) for file in SOLUTIONS)
    wanted = [(".c", "stdin"), (".cpp", "function"), (".java", "function"), (".js", "function")]
    assert [kind for kind in wanted if kinds[kind] < 20] == []

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.features.services import Services
from stepwell.judge.judgement import Judgement
from stepwell.judge.languages.python._stepping import Walkthrough
from stepwell.mentor.library._problems import find_problem
from stepwell.mentor.problems.drafts import save_draft

_RUNS = Rate("runs", *limits.RUNS)


def try_code(
    services: Services,
    student_id: str,
    problem_id: str,
    code: str,
    call: str | None,
    language: str | None,
) -> Judgement:
    problem = find_problem(services, student_id, problem_id)
    services.rate_limit(_RUNS, student_id)
    return services.judge.run(problem, code, call=call, owner=student_id, language=language)


def step_through(
    services: Services, student_id: str, problem_id: str, code: str, call: str
) -> Walkthrough:
    problem = find_problem(services, student_id, problem_id)
    services.rate_limit(_RUNS, student_id)
    return services.judge.step_through(problem, code, call, owner=student_id)


def keep_draft(
    services: Services,
    student_id: str,
    problem_id: str,
    code: str,
    version: str | None,
    language: str | None,
) -> str:
    """Gives the draft's new version."""
    problem = find_problem(services, student_id, problem_id)
    chosen = services.judge.languages.choose(problem, language)
    other = chosen.name_unless_own(problem)
    with services.memories.write(student_id) as memory:
        return save_draft(memory, problem.id, code, version, chosen.starter(problem), other)

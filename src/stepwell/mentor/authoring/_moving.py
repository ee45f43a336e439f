"""A student's own problems travel whole. Their code only ever runs in the sandbox."""

from stepwell import limits
from stepwell.errors import BadInput
from stepwell.judge.problem import Problem
from stepwell.memory._moving import PACKED, Arrival, checks_imports, packs, unpack
from stepwell.mentor.authoring.commission import OWN_PREFIX
from stepwell.mentor.library._problems import MODEL_WRITTEN
from stepwell.mentor.library._tables import OwnProblem


@packs(OwnProblem)
def _pack(row: OwnProblem) -> object:
    return row.problem


@checks_imports
def admit_problems(arrival: Arrival) -> None:
    offered, arrival.rows[OwnProblem] = arrival.rows[OwnProblem], []
    for values in offered:
        what, packed = f"The problem {values['title']}", values.pop(PACKED, None)
        if not packed:
            arrival.skip(what, "This file does not have its test cases. Export it again.")
        elif len(arrival.rows[OwnProblem]) >= limits.OWN_PROBLEMS:
            arrival.skip(what, f"An account holds at most {limits.OWN_PROBLEMS} of its own.")
        else:
            problem = Problem.model_validate(unpack(packed))
            is_own = problem.id.startswith(OWN_PREFIX) and MODEL_WRITTEN in problem.tags
            if not is_own or (problem.id, problem.language) != (values["id"], "python"):
                raise BadInput(f"The file is damaged: {values['title']} is not an own problem.")
            arrival.rows[OwnProblem].append(values | {"problem": problem.model_dump(mode="json")})

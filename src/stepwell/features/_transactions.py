"""Makes an action, `(services, student_id, ...)`, of a function that takes a `Memory`."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from stepwell.features.services import Services
from stepwell.memory.memory import Memory

Given = ParamSpec("Given")
Result = TypeVar("Result")
Step = Callable[Concatenate[Memory, Given], Result]
Action = Callable[Concatenate[Services, str, Given], Result]


def reads(step: Step[Given, Result]) -> Action[Given, Result]:
    return lambda services, student_id, /, *args, **kwargs: services.memories.consult(
        student_id, lambda memory: step(memory, *args, **kwargs)
    )


def writes(step: Step[Given, Result]) -> Action[Given, Result]:
    return lambda services, student_id, /, *args, **kwargs: services.memories.change(
        student_id, lambda memory: step(memory, *args, **kwargs)
    )

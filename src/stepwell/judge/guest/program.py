"""A compiled program, and the ways in which a problem calls it."""

import re
import sys
from collections.abc import Callable, Sequence
from types import FunctionType, ModuleType
from typing import Any

from ._console import with_console
from .shapes import BUILD, FLATTEN, ListNode, TreeNode
from .tracing import STUDENT_FILE

Namespace = dict[str, Any]

_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])")


class Program:
    def __init__(self, setup: dict[str, Any]) -> None:
        self.function: str = setup["function"]
        self._arguments: list[str] = setup["arguments"]
        self._returns: str = setup["returns"]
        self._design: bool = setup["design"]
        self.printed_limit: int | None = setup.get("printed_limit")
        self._prelude = setup["prelude"] and compile(setup["prelude"], "<prelude>", "exec")
        self._code = compile(setup["code"], STUDENT_FILE, "exec")

    def start(self) -> Namespace:
        """Run the program from the top, in a fresh namespace that is not `__main__`."""
        # Data classes look their module up by name.
        module = sys.modules["solution"] = ModuleType("solution")
        namespace = vars(module)
        if self.printed_limit:
            # A whole program runs only once it has its input.
            namespace["__name__"] = "__main__"
            sys.modules["__main__"] = module
            return namespace
        namespace["ListNode"], namespace["TreeNode"] = ListNode, TreeNode
        if self._prelude:
            exec(self._prelude, namespace)
        exec(self._code, namespace)
        if self.function in namespace:
            return namespace
        if isinstance(namespace.get("Solution"), type):
            self._unwrap_solution_class(namespace)
        if (camel := _camel_case(self.function)) in namespace:
            namespace.setdefault(self.function, namespace[camel])
        return namespace

    def evaluate(self, call: Any) -> Any:
        """The value of a case's call, which is written in plain data."""
        namespace = self.start()
        if self.function in namespace and (
            self._design or self._arguments or self._returns != "plain"
        ):
            own = namespace
            # A copy, so that the program's calls to itself are not converted.
            namespace = own | {self.function: lambda *plain: self.flatten(self.bind(own, plain)())}
        return eval(call, namespace)

    def bind(self, namespace: Namespace, plain: Sequence[Any]) -> Callable[[], Any]:
        """Do all that comes before the call, so that the call can be measured alone."""
        if self.printed_limit:
            return with_console(lambda: exec(self._code, namespace), plain[0], self.printed_limit)
        if self.function not in namespace:
            raise NameError(f"name {self.function!r} is not defined", name=self.function)
        target = namespace[self.function]
        if self._design:
            return lambda: _play(target, *plain)
        if not self._arguments:
            return lambda: target(*plain)
        built = [BUILD[shape](value) for shape, value in zip(self._arguments, plain, strict=False)]
        arguments = (*built, *plain[len(built) :])
        return lambda: target(*arguments)

    def flatten(self, result: Any) -> Any:
        return FLATTEN[self._returns](result)

    def _unwrap_solution_class(self, namespace: Namespace) -> None:
        solution = namespace["Solution"]()
        methods = [
            name
            for name in vars(namespace["Solution"])
            if not name.startswith("_") and callable(getattr(solution, name))
        ]
        for name in methods:
            namespace.setdefault(_WORD_START.sub("_", name).lower(), getattr(solution, name))
        if self.function in methods or len(methods) == 1:
            name = self.function if self.function in methods else methods[0]
            namespace.setdefault(self.function, getattr(solution, name))


def _play(design: type, arguments: Sequence[Any], calls: Sequence[Sequence[Any]]) -> list[Any]:
    instance = design(*arguments)
    return [
        (getattr(instance, name, None) or _camel_method(instance, name))(*rest)
        for name, *rest in calls
    ]


def _camel_method(instance: object, name: str) -> Any:
    return getattr(instance, _camel_case(name), None) or getattr(instance, name)


def _camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word[:1].upper() + word[1:] for word in rest)


def defined_names(namespace: Namespace) -> list[str]:
    return [
        name
        for name, value in namespace.items()
        if isinstance(value, FunctionType | type) and value.__module__ == "solution"
    ]

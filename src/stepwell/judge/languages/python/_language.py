from contextlib import AbstractContextManager, nullcontext
from textwrap import indent

from stepwell.judge._language import Judgings, Language
from stepwell.judge._signature import Function, Kind
from stepwell.judge.languages.python._build import PythonJudging
from stepwell.judge.problem import Problem
from stepwell.judge.reference import Reference
from stepwell.judge.sandbox.pool import Sandbox

_PROGRAM = """\
import sys


def main():
    tokens = sys.stdin.read().split()
    # Work out the answer, and print it.


main()
"""
_NODES: dict[Kind, str] = {
    "linked_list": "# A ListNode has val and next. The last one's next is None.\n",
    "tree": "# A TreeNode has val, left and right. A missing child is None.\n",
}


class Python(Language):
    name, label, skill, suffixes = "python", "Python", "Python", (".py",)
    notes = "Python 3.14, with the standard modules that algorithms use."

    def suits(self, problem: Problem) -> bool:
        return problem.language == self.name

    def starter(self, problem: Problem) -> str:
        if problem.starter or problem.io == "stdin":
            return problem.starter or _PROGRAM
        if not (signature := problem.typed):
            return f"# Define {problem.function}, as the examples call it.\n"
        nodes = "".join(note for kind, note in _NODES.items() if signature.uses(kind))
        if not signature.methods:
            return nodes + _stub(signature.entry, signature.entry.name)
        stubs = [_stub(signature.entry, "__init__", "self")]
        stubs += [_stub(method, method.name, "self") for method in signature.methods]
        return f"{nodes}class {signature.entry.name}:\n" + indent("\n".join(stubs), "    ")

    def spelled(self, data: str) -> str:
        return data

    def judging(
        self, sandbox: Sandbox, reference: Reference, code: str
    ) -> AbstractContextManager[Judgings]:
        return nullcontext(PythonJudging(sandbox, reference, code))


def _stub(function: Function, name: str, *first: str) -> str:
    parameters = ", ".join([*first, *(each.name for each in function.parameters)])
    return f"def {name}({parameters}):\n    pass\n"


LANGUAGE = Python

"""Explains what the harness finds wrong with a solution's names, or with what it gives back."""

import re
from functools import cached_property

from stepwell.judge._signature import Function, Signature
from stepwell.judge.judgement import CodeError
from stepwell.judge.languages.javascript._reports import Report
from stepwell.judge.languages.javascript._source import Source
from stepwell.judge.languages.javascript._starter import (
    entry_names,
    method_names,
    parameters_of,
    type_name,
)
from stepwell.text._wording import counted

_ODDITIES = {
    "undefined": ("IndexError",
        "Your answer has undefined in it. That is what JavaScript gives for an index past the end "
        "of an array, a missing key, or a function that returns nothing."),
    "nan": ("WrongType",
        "Your answer has NaN (not a number) in it. It comes from arithmetic on undefined, as after "
        "reading past the end of an array, from text that is not a number, or from 0 / 0."),
    "infinite": ("WrongType",
        "Your answer has Infinity in it. Look for a starting value that was never replaced, a "
        "division by zero, or Math.max or Math.min of nothing."),
    "fraction": ("WrongType",
        "Your answer has a fraction where a whole number is needed. In JavaScript 7 / 2 is 3.5, so "
        "use Math.floor or Math.trunc."),
    "inexact": ("Overflow",
        "Your answer has a number beyond 2^53, where JavaScript's numbers stop being exact. Use "
        "BigInt, or take the remainder at every step."),
    "bigint": ("WrongType",
        "console.log writes a BigInt with an n after it. Print String(value) instead."),
    "array": ("WrongType",
        'console.log writes an array with brackets and commas. Print items.join(" ") instead.'),
    "no_more_input": ("InputError",
        "Your program asked for another line after the input had ended, so the code that waited "
        "for it never ran."),
}  # fmt: skip
_PRINTED = {
    "undefined": r"undefined",
    "nan": r"NaN",
    "infinite": r"Infinity",
    "bigint": r"\dn\b",
    "inexact": r"\de\+\d",
    "array": r"^\[[ \n]",
}
_IN_OUTPUT = re.compile("|".join(f"(?P<{k}>{v})" for k, v in _PRINTED.items()), re.MULTILINE)
_LONG_NUMBER = re.compile(r"(?<![.\d])(?:\d{17}|9\d{15})")
_LARGE_MODULUS = re.compile(r"1e9 ?\+ ?[79]|1_?000_?000_?00[79]|998_?244_?353|10 ?\*\* ?9")
_PRODUCT_REMAINDER = re.compile(r"[A-Za-z\])] ?\* ?[A-Za-z(][^;\n%]{0,80}%")
_CYCLES = {
    "linked_list": "The list that you return never ends, as a node's next leads back to an earlier "
    "node. Set the last node's next to null.",
    "tree": "The tree that you return reaches the same node twice. Look for a left or right that "
    "still points where it did before.",
    "nested": "The array that you return holds itself, so it never ends.",
}


class Results:
    def __init__(self, source: Source, signature: Signature | None) -> None:
        self._source = source
        self._signature = signature

    def missing_method(self) -> CodeError | None:
        """One that the code does not so much as mention. Any other is missed when it is called."""
        for method in self._signature.methods if self._signature else ():
            if not re.search(rf"\b(?:{'|'.join(method_names(method))})\b", self._source.code):
                return self.complaint(Report(kind="missing_method", name=method_names(method)[0]))
        return None

    def complaint(self, report: Report) -> CodeError | None:
        if not self._signature:
            return None
        function, names = self._function(self._signature, report.name)
        name, line = names[0], self._source.line_defining(names)
        call, wanted = f"{name}({parameters_of(function)})", type_name(function.returns)
        type = "WrongName"
        match report.kind:
            case "missing" if self._signature.methods:
                said = f"The tests make a new {name}, but your code has no class of that name."
            case "missing":
                said = (
                    f"The tests call {call}, but your code has no function of that name. Check "
                    "its spelling and capitals, and that it is not inside another function."
                )
            case "parameters":
                count = counted(len(function.parameters), "argument")
                said = f"The tests call {call} with {count}, but yours takes fewer."
            case "missing_method":
                said = f"The tests call the method {call}, but your class does not have it."
            case "hidden_method":
                said = (
                    f"Your class stores a value in this.{name}, which hides the method of that "
                    "name. Give the value another name."
                )
            case "no_result":
                type = "MissingReturn"
                said = (
                    f"{name} gave back undefined. Check that every path through it ends in a "
                    "return, and that what it returns exists. Printing a value does not return it."
                )
            case "wrong_type":
                type = "WrongType"
                gave = "its result holds" if report.inside else "it returned"
                said = f"{name} must return {wanted}, but {gave} {report.message}."
                said += _conversion(report.message)
            case "cycle" if report.message in _CYCLES:
                type, said = "BadStructure", _CYCLES[report.message]
            case _:
                return None
        return CodeError(type=type, line=line, explanation=said)

    def remark(self, oddity: Report | None, answer: str) -> CodeError | None:
        """The likely cause, should this answer prove wrong."""
        if oddity and oddity.kind == "no_result":
            return self.complaint(oddity)
        kind = oddity.kind if oddity else None if self._signature else self._printed(answer)
        if kind in _ODDITIES:
            type, said = _ODDITIES[kind]
            return CodeError(type=type, explanation=said)
        return self._inexact_product

    def _printed(self, answer: str) -> str | None:
        if found := _IN_OUTPUT.search(answer):
            return found.lastgroup
        return "inexact" if not self._uses_bigint and _LONG_NUMBER.search(answer) else None

    @cached_property
    def _uses_bigint(self) -> bool:
        return bool(re.search(r"BigInt|\dn\b", self._source.bare))

    @cached_property
    def _inexact_product(self) -> CodeError | None:
        """Nothing in the answer shows that digits were lost before a remainder was taken."""
        bare = self._source.bare
        product = _LARGE_MODULUS.search(bare) and _PRODUCT_REMAINDER.search(bare)
        if not product or self._uses_bigint:
            return None
        return CodeError(
            type="Overflow",
            line=self._source.line_at(product.start()),
            explanation="If this product passes 2^53, it loses its last digits before the "
            "remainder is taken. Multiply large numbers as BigInt.",
        )

    @staticmethod
    def _function(signature: Signature, name: str) -> tuple[Function, list[str]]:
        for method in signature.methods:
            if name in (names := method_names(method)):
                return method, names
        return signature.entry, entry_names(signature)


def _conversion(found: str) -> str:
    if found in ("a Set", "a Map", "an iterator"):
        return " To make an array of it, write [...items]."
    if found == "a Promise":
        return " Take away async, and return the answer itself."
    if re.fullmatch(r"the string '-?[\d.]+'", found):
        return " An object's keys, and what toFixed gives, are strings: convert with Number(...)."
    return ""

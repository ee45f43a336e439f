"""A nudge and a lesson for each common way in which a run stops."""

from typing import NamedTuple


class Advice(NamedTuple):
    nudge: str
    lesson: str


_SYNTAX = Advice(
    "The code could not be read, so none of it ran. Check its punctuation and spelling.",
    "A syntax error is reported where the reader gave up, so the slip is often just before it. "
    "Brackets and quotes come in pairs.",
)
_INDENTATION = Advice(
    "Look down the left edge of your code. Do the lines of each block start together?",
    "Indentation is how Python knows which lines belong to a block. Indent by four spaces after "
    "each colon, and never mix in tabs.",
)
_NAME = Advice(
    "Is every name spelled the same each time, and given a value before it is used?",
    "A name exists only after a line that assigns it has really run, and only in that function.",
)

_INPUT = Advice(
    "Does your code read exactly what the statement gives, in the same order?",
    "Reading a number leaves the rest of its line unread. Note which values share a line, and how "
    "many lines there are.",
)

ADVICE = {
    "SyntaxError": _SYNTAX,
    "IndentationError": _INDENTATION,
    "TabError": _INDENTATION,
    "NameError": _NAME,
    "UnboundLocalError": _NAME,
    "IndexError": Advice(
        "Does every position that you read exist, however short the input is?",
        "Positions run from 0 to the length minus 1, and an empty sequence has none at all.",
    ),
    "KeyError": Advice(
        "Is each key in the dictionary by the time you look it up?",
        "Reading a missing key is an error. Test with `in` first, or use `get` with a default.",
    ),
    "TypeError": Advice(
        "Say what type each value has. Does one get used as something that it is not?",
        "Each operation works on certain types only. Printing `type(value)` just before the "
        "failing line shows what you really have.",
    ),
    "AttributeError": Advice(
        "Is the value before each dot the kind of thing that you think it is?",
        "Methods belong to types: a tuple has no `append`, and `None` has nothing of use.",
    ),
    "ValueError": Advice(
        "Could something that you search for, remove or convert be missing or empty?",
        "`index`, `remove`, `min` and `max` fail when there is nothing to find. Check first.",
    ),
    "ZeroDivisionError": Advice(
        "Could anything that you divide by be zero?",
        "A count or a length is zero for an empty input. Decide that answer before you divide.",
    ),
    "RecursionError": Advice(
        "What is the smallest input, and does every call get closer to it?",
        "Recursion needs a base case, and every call has to move towards it.",
    ),
    "CompileError": Advice(
        "The compiler could not read the code, so none of it ran. What is on the line it names?",
        "Mend the first error only, as it often causes the rest. The slip may be on the line "
        "before: a missing semicolon or bracket is noticed late.",
    ),
    "NullPointer": Advice(
        "Can anything that you follow be null: the end of a list, an empty tree, a missing key?",
        "Test for null before each `.` or `->`. To read `node.next.val`, two things must exist.",
    ),
    "Overflow": Advice(
        "Work out the largest that each sum or product can be. Does its type hold that?",
        "A 32-bit int ends near 2.1 billion. Widen a value before the arithmetic, not after it: "
        "the product of two ints is an int, whatever it is stored in.",
    ),
    "OutputFormat": Advice(
        "Lay your output beside the example's. Is every character the same?",
        "A machine compares your output. Print only what is asked: no prompt, label or extra word.",
    ),
    "InputError": _INPUT,
    "EOFError": _INPUT,
    "too_slow": Advice(
        "Does every loop end, and is any work done again and again?",
        "A loop inside a loop multiplies the work, and searching, summing or copying a list is a "
        "loop too. Keeping what you have already worked out often removes one.",
    ),
    "too_much_memory": Advice(
        "Does something in your code keep growing?",
        "Keep only what a later step needs, and check that each loop that adds items ends.",
    ),
    "too_much_output": Advice(
        "Does your code print inside a loop that runs very many times?",
        "Check that every loop ends, and take out debugging prints once they have done their job.",
    ),
}

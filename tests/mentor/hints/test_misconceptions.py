import pytest

from stepwell.judge.bank import ProblemBank
from stepwell.mentor.findings.misconceptions._queries import find_query_misconceptions
from stepwell.mentor.findings.misconceptions._search import RULES, find_misconceptions

SYMPTOMS = {rule.symptom for rule in RULES}
# Each rule's name, a body that shows it (on the line marked #), and a near twin that does not.
EXAMPLES = {
    "Return inside the loop": (
        "for x in xs:| if x: return 1| else: return 0 #",
        "for x in xs:| if x: continue| return 1|return 0",
    ),
    "Changing a list while looping over it": (
        "copy = xs|for x in xs:| copy.remove(x) #|return xs",
        "for x in xs:| if x:|  xs.remove(x)|  break|return xs",
    ),
    "Starting over inside the loop": (
        "for x in xs:| total = 0 #| total += x|return total",
        "total = 0|for x in xs:| total += x|return total",
    ),
    "A loop that cannot end": (
        "i = n = 0|while i < len(xs): #| n += xs[i]|return n",
        "while xs:| xs.pop()|return xs",
    ),
    "Looping over a number": (
        "for i in len(xs): #| xs[i] = 0|return xs",
        "for i in range(len(xs)):| xs[i] = 0|return xs",
    ),
    "Using an item as a position": (
        "for x in xs:| n = xs[x] #|return n",
        "for x in xs:| n = seen[x]|return n",
    ),
    "One step past the end": (
        "for i in range(len(xs)):| n = xs[i + 1] #|return n",
        "for i in range(len(xs) - 1):| n = xs[i + 1]|return n",
    ),
    "Moving a for loop's variable": (
        "for i in range(9):| if xs[i]:|  xs[i] = 0|  i += 1 #|return xs",
        "for i in range(9):| if xs[i]:|  i += 1|  xs[i] = 0|return xs",
    ),
    "Unfinished function": ("pass", "return xs"),
    "Printing in place of returning": ("print(xs) #", "print(xs)|return xs"),
    "A path with no return": ("if xs: #| return 1", "while True:| if xs.pop(): return 1"),
    "Dropping a recursive result": (
        "if not xs: return 0|f(xs[1:]) #",
        "if not xs: return 0|return f(xs[1:])",
    ),
    "Recursion that never ends": (
        "if not xs: return 0|return f(xs, out) #",
        "if not xs: return 0|xs = xs[1:]|return f(xs, out)",
    ),
    "Code after a return": ("return xs|xs.sort() #", "if xs: return xs|return []"),
    "Overwriting the input": ("xs = [1] #|return xs", "xs = list(xs)|return xs"),
    "A default list shared between calls": ("out.append(xs)|return out", "return out + xs"),
    "Using the result of an in-place method": ("return xs.sort() #", "xs.sort()|return xs"),
    "Throwing a result away": (
        "sorted(xs) #|return xs",
        "try:| int(xs)|except ValueError:| return 0|return 1",
    ),
    "A method that is never called": ("xs.sort #|return xs", "push = xs.append|return push"),
    "Comparing with only the first of several": (
        "if xs == 1 or 2: return 1 #|return 0",
        "if xs == 1 or xs == 2: return 1|return 0",
    ),
    "`is` in place of `==`": ("return xs is [] #", "return xs is None or xs is True"),
    "Rows that are all one list": (
        "return [[0] * 3] * xs #",
        "return [[0] * 3 for _ in range(xs)]",
    ),
    "A fraction used as a position": (
        "mid = len(xs) / 2 #|return xs[mid]",
        "mid = len(xs) // 2|return xs[mid] / 2",
    ),
    "Hiding a built-in function": ("sum = 0|return sum(xs) #", "sum = len(xs)|return sum"),
    "An operator that means something else": ("return xs ^ 2 #", "return xs ^ 1"),
    "Text in place of True or False": ("return 'True' #", "return True"),
}


def program(body):
    return "\n    ".join(["def f(xs, out=[]):", *body.split("|")])


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_each_misconception_is_found_on_its_line_and_not_in_its_correct_twin(rule):
    wrong, right = EXAMPLES[rule.name]
    marked = [at for at, line in enumerate(program(wrong).splitlines(), 1) if line.endswith("#")]
    first = find_misconceptions(program(wrong), SYMPTOMS)[0]
    assert (first.name, [first.line]) == (rule.name, marked or [1])
    assert find_misconceptions(program(right), SYMPTOMS) == []


def test_a_shape_that_correct_code_also_has_needs_its_symptom():
    guarded = program("for i in range(len(xs)):| if i < 2: n = xs[i + 1]|return n")
    assert find_misconceptions(guarded) == []


def test_only_the_code_that_the_failing_case_reaches_is_blamed():
    code = "def unused(xs):\n    return xs.sort()\ndef used(xs):\n    return xs\n"
    assert find_misconceptions(code, entry="used") == []
    assert find_misconceptions(code, entry="unused")


@pytest.mark.parametrize(
    "code",
    [
        pytest.param("def f(:", id="syntax"),
        pytest.param("\0", id="nul"),
        pytest.param("x = " + "(" * 5000, id="brackets"),
        pytest.param("def f(x):\n x" + " + x" * 900, id="deep"),
        pytest.param("def f(x):\n x + 0x" + "f" * 5000, id="huge number"),
        pytest.param("x = 1\n" * 10_000, id="long"),
    ],
)
def test_code_that_cannot_be_analysed_gives_nothing(code):
    assert find_misconceptions(code, ()) == []


def test_no_bundled_reference_is_accused_of_a_misconception():
    search = {"python": find_misconceptions, "sql": find_query_misconceptions}
    accused = {p.id: found for p in ProblemBank() if (found := search[p.language](p.reference))}
    assert accused == {}


def test_a_comparison_with_null_is_found_in_sql_but_not_in_a_comment_or_string():
    [found] = find_query_misconceptions("SELECT a /* x\n*/ FROM t\nWHERE b != null")
    assert (found.name, found.line) == ("Comparing with NULL", 3)
    assert find_query_misconceptions("SELECT '= NULL' FROM t -- b = NULL") == []

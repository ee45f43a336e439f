"""What a student is told when their JavaScript fails, and on which line."""

import pytest

from tests.support.javascript import call, fault_of, run_program

F = "f(xs: list[int]) -> int"


def with_body(line):
    return f"function f(xs) {{\n  let n = 0;\n  {line}\n  return n;\n}}"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("n = Math.max(1, 2;", "( on this line is never closed"),
        ("n = xs[0]];", "comes while a { is still open"),
        ('n = "abc;', "string starts on this line"),
        ("/* n = 1;", "comment starts"),
        ("n = “a”;", 'Type " in its place'),
        ("n = n – 1;", "Type - in its place"),
        ("let n = 1;", "already declared"),
        ("const k;", "must be given its value"),
        ("xs.forEach((x) => { break; });", "break works only inside a loop"),
        ("if (n); { n++; } else n--;", "else has no if"),
        ("n + 1 = 2;", "A single ="),
        ("n = 2n0;", "cannot start with a digit"),
        ("int k = /[(]/;", "types such as int"),
        ("let k: number = 0;", "TypeScript"),
        ("if (n > 0 and n < 2) n++;", "&&"),
        ("if n > 0 { n++; }", "round brackets"),
        ("for (let i = 0, i < 3, i++) n++;", "three parts"),
        ("if (n =< 1) n++;", "<=, >="),
        ("let new = 1;", "own words"),
        ("n = await n;", "marked async"),
        ("# count them", "starts with //"),
        ("for x in xs:", "Python"),
        ("vector<int> v(3) { }", "C++"),
        ("n = [1 2];", "missing comma"),
    ],
)
def test_a_syntax_error_is_put_in_plain_words(judge, line, words):
    ran = call(judge, F, with_body(line), [1])
    assert fault_of(ran) == ("error", "CompileError", 3)
    assert words in ran.fault.error.explanation


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        ("// f\nfunction f(xs) {\n  return 0;\n", 2, "never closed with a }"),
        ("function f(xs) {\n  return 0;\n}\n}\n", 4, "closes nothing"),
        ("class Solution {\n  function f(xs) {\n  }\n}", 2, "leave out the word function"),
        ("def f(xs):\n    return 0", 1, "Python"),
        ("class Solution {\n  public int f(int[] xs) { return 0; }\n}", 2, "Java"),
        ("import {\n  a,\n} from 'fs';\nexport function f(xs) { 1 2 }", 4, "missing comma"),
    ],
)
def test_a_fault_in_the_whole_file_has_the_students_own_line(judge, code, line, words):
    ran = call(judge, F, code, [1])
    assert fault_of(ran) == ("error", "CompileError", line)
    assert words in ran.fault.error.explanation


@pytest.mark.parametrize(
    ("line", "type", "words"),
    [
        ("n = [xs][1][0];", "IndexError", "past either end"),
        ("[xs][1][0]++;", "IndexError", "past either end"),
        ("const [a] = xs[5];", "IndexError", "past either end"),
        ("const [a] = [].pop();", "IndexError", "empty array"),
        ("n = { next: null }.next.val;", "NullPointer", ".val of something that is null"),
        ("new Map().get(1).push(2);", "NullPointer", "not in a Map"),
        ("n = 1n / 0n;", "ZeroDivisionError", "by zero"),
        ("n = 1n + n;", "UncaughtException", "cannot be mixed"),
        ("n = total;", "UncaughtException", "total is not declared"),
        ("n = k; let k;", "UncaughtException", "before the line that declares"),
        ("const k = 1; k++;", "UncaughtException", "use let"),
        ("n = xs.length();", "UncaughtException", "not a function"),
        ("for (const x of n) n++;", "UncaughtException", "Object.keys"),
        ("new Array(-1);", "UncaughtException", "negative"),
        ("[].reduce((a, b) => a + b);", "UncaughtException", "starting value"),
        ("Math.max(...Array(70000).fill(1));", "UncaughtException", "Use a loop"),
        ("throw new RangeError('mine');", "UncaughtException", "RangeError"),
        ("new MinPriorityQueue();", "NotAvailable", "Write your own"),
        ("prompt();", "NotAvailable", "no prompt"),
        ("n = f(xs) + 1;", "RecursionError", "base case"),
        ("xs.forEach(() => f(xs));", "RecursionError", "base case"),
        ("for (let i = 0; i < 500; i++) n++; f(xs);", "RecursionError", "base case"),
        ("process.exit(0);", "ExitStatus", "Use return"),
        ("require('fs').readFileSync(0, 'utf8').split('\\n')[1].trim();", "InputError", "empty"),
    ],
)
def test_a_failure_while_running_is_explained(judge, line, type, words):
    ran = call(judge, F, with_body(line), [1])
    assert fault_of(ran) == ("error", type, 3)
    assert words in ran.fault.error.explanation


@pytest.mark.parametrize(
    ("returns", "result", "type", "words"),
    [
        ("int", "undefined", "MissingReturn", "gave back undefined"),
        ("int", "'12'", "WrongType", "must return number, but it returned the string '12'"),
        ("list[int]", "Object.keys({ 1: 1 })", "WrongType", "holds the string '1'"),
        ("list[int]", "new Set()", "WrongType", "[...items]"),
        ("bool", "Promise.resolve(true)", "WrongType", "async"),
        ("tuple[int, int]", "[1]", "WrongType", "array of length 1"),
        ("ListNode", "[1]", "WrongType", "ListNode"),
        ("ListNode", "(a = new ListNode(), a.next = a)", "BadStructure", "never ends"),
        ("TreeNode", "(a = new TreeNode(), a.left = a)", "BadStructure", "same node twice"),
        ("Nested", "(a = [], a[0] = a)", "BadStructure", "holds itself"),
    ],
)
def test_a_result_that_cannot_be_an_answer_is_explained(judge, returns, result, type, words):
    ran = call(judge, f"f() -> {returns}", f"let a;\nconst f = () => {result};")
    assert fault_of(ran) == ("error", type, 2)
    assert words in ran.fault.error.explanation


@pytest.mark.parametrize(
    ("signature", "code", "words"),
    [
        ("add_up(a: int) -> int", "function AddUp(a) {}", "call addUp(a), but"),
        ("f(a: int, b: int) -> int", "function f(a) {}", "with 2 arguments"),
        ("Box()\nsize() -> int", "class box {}", "no class"),
        ("Box()\nsize() -> int", "class Box {}", "method size()"),
        ("Box()\nsize() -> int", "class Box { size = 0; size() {} }", "hides the method"),
    ],
)
def test_a_wrong_name_is_explained(judge, signature, code, words):
    ran = call(judge, signature, code, [], [["size"]])
    assert fault_of(ran)[:2] == ("error", "WrongName")
    assert words in ran.fault.error.explanation


@pytest.mark.parametrize(
    ("result", "type", "words"),
    [
        ("[nums[99], 0]", "IndexError", "undefined"),
        ("Array(2)", "IndexError", "undefined"),
        ("[nums[99] + 1, 0]", "WrongType", "NaN"),
        ("[1 / 0, 0]", "WrongType", "Infinity"),
        ("[1 / 2, 0]", "WrongType", "Math.floor"),
        ("[3 ** 40, 0]", "Overflow", "2^53"),
        ("[(target * target) % (1e9 + 7), -1]", "Overflow", "BigInt"),
    ],
)
def test_a_wrong_answer_gets_its_likely_cause(judge, two_sum, result, type, words):
    code = f"function twoSum(nums, target) {{ return {result}; }}"
    judgement = judge.judge(two_sum, code, language="javascript")
    assert (judgement.verdict, judgement.error.type) == ("wrong_answer", type)
    assert words in judgement.error.explanation


@pytest.mark.parametrize(
    ("code", "type"),
    [
        ("require('fs').readFileSync(0, 'utf8').split('\\n')[5].split(' ');", "InputError"),
        ("process.exit(3);", "ExitStatus"),
        ("(async () => { await 0; null.x; })();", "NullPointer"),
        ("setTimeout(() => { null.x; });", "NullPointer"),
        ("queueMicrotask(() => { null.x; });", "NullPointer"),
    ],
)
def test_a_programs_failure_is_explained(judge, code, type):
    ran = run_program(judge, f"console.error('so far');\n{code}", "1\n")
    assert (fault_of(ran), ran.output) == (("error", type, 2), "so far\n")


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("console.log(5n)", "an n after it"),
        ("console.log([1, 2])", "join"),
        ("console.log(2 ** 60)", "2^53"),
        ("console.log([][0])", "undefined"),
        ("require('readline').createInterface({}).question('', () => {})", "input had ended"),
    ],
)
def test_odd_output_gets_a_remark(judge, code, words):
    assert words in run_program(judge, code).remark.explanation


def test_the_loop_that_never_ends_is_named(judge):
    code = """
    function step(xs) {
      for (let i = 0; i < 50; i++) xs[0]++;
    }
    function f(xs) {
      while (xs.length > 0) {
        step(xs);
      }
    }"""
    assert fault_of(call(judge, F, code, [1], budget=10**8)) == ("too_slow", "TooSlow", 5)


def test_slow_recursion_is_not_called_endless(judge):
    code = "function f(n) {\n  return n < 2 ? n : f(n - 1) + f(n - 2);\n}"
    ran = call(judge, "f(n: int) -> long", code, 900, budget=10**8)
    assert fault_of(ran) == ("too_slow", "TooSlow", 2)
    assert "calls itself" in ran.fault.error.explanation

"""Java's faults are put in plain words, with the student's own line."""

import pytest

from tests.support.java import PROGRAM, prepared, rejection, run, run_each, typed

TOTAL = typed("total_of(nums: list[int]) -> long")


@pytest.fixture(scope="module")
def java(judge):
    return prepared(judge)


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("int a = 1", "semicolon is missing"),
        ("count++;", "count has not been declared"),
        ("Scanner in;", "import java.util.*;"),
        ("string s;", "Write String"),
        ("system.out.println();", "Write System"),
        ("int n = args.length();", "An array has .length"),
        ('"a".push(1);', "String has no method named push"),
        ('int a = "1";', "type String, where int is needed"),
        ("int a = 1L;", "long may not fit in int"),
        ("int a; if (a = 1) {}", "write == and not ="),
        ("int a; a++;", "a may be used before"),
        ("int a; int a;", "a is declared twice"),
        ("String s = “a”;", "curly quote"),
        ("int\N{NO-BREAK SPACE}a;", "invisible space"),
        ('String s = "a;', "no closing"),
        ("char c = 'ab';", "exactly one character"),
        ("if (true); {} else {}", "else has no if"),
        ('char c = "a"[0];', "charAt"),
        ("java.util.List<int> a;", "write Integer"),
        ('"a".charAt(0) = 1;', "Only a variable"),
        ("long a = 10000000000;", "Put an L"),
        ("System.in.read();", "Add throws IOException"),
        ("help();", "Mark it static"),
        ("Math.max(1);", "arguments given to max"),
        ("int a = (1;", "expected ')'"),
        ("cout << 1;", "looks like C or C++"),
        ("console.log(1);", "looks like JavaScript"),
        ("for i in range(3):", "looks like Python"),
        ("stepwell.runner.Meter.left = 1;", "no package stepwell.runner"),
        ("break;", "saying: break outside"),
    ],
)
def test_a_compile_error_is_translated(java, statement, words):
    code = f"class A {{ void help() {{}}\nstatic void main(String[] args) {{\n{statement}\n}} }}"
    error = rejection(java, PROGRAM, code)
    assert (error.type, error.line) == ("CompileError", 3)
    assert words in error.explanation
    assert error.detail


@pytest.mark.parametrize(
    ("code", "type", "line", "words"),
    [
        ("long totalOf(int[] a) {\n return 0;\n", "CompileError", 2, "missing }"),
        ("class S {\n void f() {\n public void g() {}\n}", "CompileError", 3, "} is missing"),
        ("class Solution {\n void f() {}}\n void g() {}\n}", "CompileError", (3, 4), "extra }"),
        ("long totalOf(int[] a) {\n for (int x : a) return x;\n}", "MissingReturn", 3, "return"),
        ("long sum(int[] a) { return 0; }", "WrongName", None, "long totalOf(int[] nums)"),
        ("\nint totalOf(String[] a) { return 0; }", "WrongName", 2, "is int totalOf(String[])"),
        ("void totalOf(int[] a) {}", "WrongName", 1, "Yours is void totalOf"),
        ("", "WrongName", None, "nothing of that name"),
    ],
)
def test_code_of_the_wrong_shape_is_explained(java, code, type, line, words):
    error = rejection(java, TOTAL, f"/**/{code}")
    assert error.type == type
    assert error.line in (line if isinstance(line, tuple) else [line])
    assert words in error.explanation


def test_a_missing_main_class_or_method_is_named(java):
    stack = typed("Pile(size: int)\npush_all(items: list[int])")
    assert "void main(String[] args)" in rejection(java, PROGRAM, "class A {}").explanation
    assert "Pile(int size)" in rejection(java, stack, "class Pile {}").explanation
    error = rejection(java, stack, "class Pile { Pile(int size) {} }")
    assert "void pushAll(int[] items)" in error.explanation


def test_a_fault_while_running_is_explained(java):
    faults = [
        ("int[] a = new int[3]; a[3] = 1;", "IndexError", "index 3 of the array, whose indices"),
        ("new ArrayList<Integer>().get(0);", "IndexError", "list, which is empty"),
        ('"ab".substring(1, 5);', "IndexError", "outside the string"),
        ("new Stack<Integer>().pop();", "IndexError", "isEmpty()"),
        ("List<Integer> seen = null; seen.add(0, 1);", "NullPointer", "seen is null"),
        ("int n = new HashMap<String, Integer>().get(1);", "NullPointer", "HashMap.get gave null"),
        ("int n = 1 % args.length;", "ZeroDivisionError", "divided by zero"),
        ("Math.addExact(Integer.MAX_VALUE, 1);", "Overflow", "too large"),
        ("new Object() { void f() { f(); } }.f();", "RecursionError", "base case"),
        ("new Scanner(System.in).nextInt();", "InputError", "not one"),
        ("var s = new Scanner(System.in); s.next(); s.next();", "InputError", "more input"),
        ("in.readLine(); in.readLine().trim();", "InputError", "more input"),
        ("in.readLine(); Integer.parseInt(in.readLine());", "InputError", "more input"),
        ("in.readLine(); new StringTokenizer(in.readLine());", "InputError", "more input"),
        ("System.exit(2);", "ExitStatus", "System.exit(2)"),
        ("List.of(1).add(2);", "UncaughtException", "UnsupportedOperationException"),
        ("throw new Odd();", "UncaughtException", "threw Odd"),
    ]
    members = """
        static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        static class Odd extends Exception { public String getMessage() { while (true); } }
    """
    ran = run_each(java, [statement for statement, _, _ in faults], members, given="word\n")
    for line, (each, (_, type, words)) in enumerate(zip(ran, faults, strict=True), 4):
        verdict, error = each.fault
        assert (verdict, error.type, error.line) == ("error", type, line)
        assert words in error.explanation


def test_a_fault_in_a_static_initialiser_is_explained(java):
    code = "static int[] table = new int[-1];\nlong totalOf(int[] a) { return 0; }"
    for each in run(java, TOTAL, code, [[]], [[]]):
        assert (each.fault.error.line, "size -1" in each.fault.error.explanation) == (1, True)


def test_a_result_that_cannot_be_an_answer_is_explained(java):
    problem = typed(
        "Odd()\nring() -> ListNode\nknot() -> TreeNode\nself() -> Nested\n"
        "count() -> int\nsmall(n: long) -> long\nread() -> int"
    )
    code = """
    class Odd {
        ListNode ring() { ListNode a = new ListNode(1); return a.next = a; }
        TreeNode knot() { TreeNode a = new TreeNode(1); return a.right = a; }
        Object self() { List<Object> a = new ArrayList<>(); a.add(a); return a; }
        String count() { return "1"; }
        int small(int n) { return n; }
        int read() { return new Scanner(System.in).nextInt(); }
    }
    """
    calls = [["ring"], ["knot"], ["self"], ["count"], ["small", 2**40], ["read"]]
    ran = run(java, problem, code, *([[], [call]] for call in calls))
    types = [each.fault.error.type for each in ran]
    assert types == [*["BadStructure"] * 3, "WrongType", "Overflow", "InputError"]
    assert "String where this problem needs an int" in ran[3].fault.error.explanation


def test_an_overflow_is_a_remark_and_no_fault(java):
    code = """
    long totalOf(int[] nums) {
        int total = 0;
        for (int each : nums) total += each;
        return (long) total * total * total;
    }
    """
    wrapped, wide, fine = run(java, TOTAL, code, [[2**31 - 1, 1]], [[-(2**21) - 1]], [[-(2**21)]])
    assert (wrapped.fault, wrapped.remark.type, wrapped.remark.line) == (None, "Overflow", 3)
    assert "2147483647 + 1 gave -2147483648" in wrapped.remark.explanation
    assert (wide.remark.line, fine.remark) == (4, None)


def test_slow_code_is_shown_its_loop_or_its_recursion(java):
    code = """
    long totalOf(int[] nums) {
        if (nums[0] > 0) return fib(nums[0]);
        while (true) {
            nums[0]--;
        }
    }
    long fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
    """
    looping, branching = run(java, TOTAL, code, [[0]], [[80]], budget=10**7)
    assert (looping.fault.verdict, looping.fault.error.line) == ("too_slow", 3)
    assert (branching.fault.verdict, branching.fault.error.line) == ("too_slow", 7)
    assert "calls itself" in branching.fault.error.explanation

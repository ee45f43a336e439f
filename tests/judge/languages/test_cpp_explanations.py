"""What a student is told when their C++ does not compile, or fails as it runs."""

import pytest

from tests.support.clang import assert_fault, calls, line_with, run_all


@pytest.fixture
def cpp(judge):
    return judge.languages.named("cpp")


# A statement, in which n is 3, and what is said of it.
FAULTS = [
    ("sink = v[n];", "IndexError", "Index 3 is outside this vector, which has 3 items"),
    ("sink = v[n - 4];", "IndexError", "Index -1"),
    ("sink = vector<bool>()[n];", "IndexError", "index 3 of an empty vector"),
    ('sink = string("ab")[n];', "IndexError", "this string, which has 2 items"),
    ("sink = array<int, 2>{}[n];", "IndexError", "this array, which has 2 items"),
    ("sink = grid[1][n];", "IndexError", "which has 3 items"),
    ("sink = grid[n - 1][0];", "IndexError", "too small for the statement's bounds"),
    ("sink = v.at(n);", "IndexError", "out_of_range"),
    ('sink = string("a").substr(n).size();', "IndexError", "out_of_range"),
    ("sink = stack<int>().top();", "IndexError", "empty"),
    ("v = vector<int>(); sink = *max_element(v.begin(), v.end());", "IndexError", "empty"),
    ("sink = priority_queue<int>().top();", "IndexError", "empty"),
    ("sort(v.begin(), v.end(), [&](int a, int b) { return v[a + n] < b; });", "IndexError", ""),
    ("sink = head->next->val;", "NullPointer", "null"),
    ("sink = *optional<int>();", "NullPointer", "not there"),
    ("sink = INT_MAX - 1 + n;", "Overflow", "2147483646 + 3 does not fit in an int"),
    ("sink = LLONG_MAX * n;", "Overflow", "64 bits"),
    ("sink = accumulate(v.begin(), v.end(), INT_MAX);", "Overflow", "0LL"),
    ("sink = inner_product(v.begin(), v.end(), v.begin(), INT_MAX);", "Overflow", "0LL"),
    ("sink = accumulate(v.begin(), v.end(), 0) * INT_MAX;", "Overflow", "1LL * a * b"),
    ("sink = queue<int>().front();", "IndexError", "empty"),
    ("sink = 1 << (n * 11);", "Overflow", "1LL <<"),
    ("sink = 1 / (n - 3);", "ZeroDivisionError", "zero"),
    ("sink = [](int k) -> int { if (k < 0) return 1; }(n);", "MissingReturn", "return"),
    ('sink = stoi("x");', "UncaughtException", "is not a number"),
    ('throw logic_error("mine");', "UncaughtException", "logic_error"),
    ("throw n;", "UncaughtException", "(int)"),
    ("assert(n == 4);", "ExitStatus", "assert"),
    ("exit(0);", "ExitStatus", "Use return"),
    ("thread([] {}).join();", "NotAvailable", "Threads"),
    ('freopen("in.txt", "r", stdin);', "NotAvailable", "ONLINE_JUDGE"),
]


@pytest.mark.parametrize("catching", ["", "try { throw 'c'; } catch (char) {}"])
def test_each_fault_has_its_line(cpp, catching):
    cases = "\n".join(f"if (kind == {at}) {{ {fault[0]} }}" for at, fault in enumerate(FAULTS))
    code = f"""volatile long long sink; int grid[2][3];
        int f(int kind, int n, ListNode* head) {{ vector<int> v{{1, 2, 3}}; {catching}
        {cases}
        return 0; }}"""
    inputs = ([at, 3, [1]] for at in range(len(FAULTS)))
    runs = calls(cpp, "f(kind: int, n: int, head: ListNode) -> int", code, *inputs)
    for line, (ran, (_, type, words)) in enumerate(zip(runs, FAULTS, strict=True), start=3):
        assert_fault(ran, type, line, words)
        if words == "empty":
            assert ran.fault.error.detail is None
        if "Index -1" in words or "this vector" in words:
            assert "too small" not in ran.fault.error.explanation


def test_runaways_are_told_apart(cpp):
    code = """
    int endless(int n) {
        return endless(n + 1);  // recursion
    }
    int roomy(int n) {
        volatile int room[500];
        return room[n % 500] = roomy(n + 1);  // large frames
    }
    int slow(int n) {
        return n < 2 ? 1 : slow(n - 1) ^ slow(n - 2);  // branching
    }
    int f(int kind) {
        if (kind == 0) return endless(0);
        if (kind == 1) return roomy(0);
        if (kind == 2) return slow(90);
        set<int> seen;
        for (int i = 0; i < 3; i++) {
            while (kind == 3) {  // stuck
                for (int j = 0; j < 9; j++)
                    seen.insert(j);
            }
        }
        return vector<int>(-kind).size();  // negative
    }
    """
    runs = calls(cpp, "f(kind: int) -> int", code, *([at] for at in range(5)), budget=3 * 10**8)
    assert_fault(runs[0], "RecursionError", line_with(code, "// recursion"))
    assert_fault(runs[1], "RecursionError", line_with(code, "// large frames"))
    assert_fault(runs[2], "TooSlow", line_with(code, "// branching"), "calls itself", "too_slow")
    assert_fault(runs[3], "TooSlow", line_with(code, "// stuck"), "the loop on line", "too_slow")
    assert_fault(runs[4], "MemoryError", line_with(code, "// negative"), "", "too_much_memory")


def test_a_cycle_is_found(cpp):
    code = """
    pair<ListNode*, TreeNode*> f(ListNode* head, TreeNode* root) {
        if (head) head->next = head;
        if (root) root->left = root;
        return {head, root};
    }
    """
    signature = "f(head: ListNode, root: TreeNode) -> tuple[ListNode, TreeNode]"
    in_list, in_tree = calls(cpp, signature, code, [[1], []], [[], [1]])
    assert_fault(in_list, "BadStructure", None, "cycle")
    assert_fault(in_tree, "BadStructure", None, "cycle")


@pytest.mark.parametrize(
    ("code", "type", "line", "words"),
    [
        ("int total(vector<int>& xs) { return 0; }", "WrongName", None, "function called add_up"),
        ("int add_up(int xs[], int n) { return 0; }", "WrongName", 1, "add_up(vector<int>& xs)"),
        ("class Solution { int addUp(vector<int>&) { return 0; } };", "WrongName", 1, "public:"),
        ('string add_up(vector<int>& xs) { return ""; }', "WrongType", 1, "must return int"),
        ("void add_up(vector<int>& xs) {}", "WrongType", 1, "must return int"),
        ("struct Solution {\n int addUp(vector<int>&);\n}", "CompileError", 3, "};"),
        ("int add_up(vector<int>& xs) {\n if (1) {\n return 0;\n}", "CompileError", 1, "closed"),
        ("int add_up(vector<int>& xs) {\n return xs;\n}", "CompileError", 2, "another type"),
        ("int add_up(vector<int>& xs) {\n return xs.length();\n}", "CompileError", 2, "length"),
        ("int add_up(vector<int>& xs) {\n return max(1, 2LL);\n}", "CompileError", 2, "max cannot"),
        ("int add_up(vector<int>& xs) {\n return;\n}", "CompileError", 2, "must return one"),
        ("struct P {};\nvoid g(vector<P> ps) {\n sort(ps.begin(), ps.end());\n}",
            "CompileError", 3, "operator"),
        ("#include <ext/pb_ds/assoc_container.hpp>\n__gnu_pbds::gp_hash_table<int, int> t;",
            "CompileError", 2, "pb_ds"),
        ("void g() {\n unordered_map<pair<int, int>, int> m;\n}", "CompileError", 2, "Use map"),
        ("void g() {\n unordered_set<vector<int>> s{{1}};\n}", "CompileError", 2, "no hash"),
        ("struct Solution {\n unordered_map<vector<int>, int> m;\n"
            " int addUp(vector<int>& xs) { return m[xs]; }\n};", "CompileError", 2, "no hash"),
        ("struct Solution {\n unordered_set<pair<int, int>> s;\n"
            " int addUp(vector<int>& xs) { return 0; }\n};", "CompileError", 2, "no hash"),
        ("#include <windows.h>", "CompileError", 1, "Windows"),
        ("class Solution {\n public static int addUp(int[] xs) {}\n}", "CompileError", 2, "Java"),
    ],
)  # fmt: skip
def test_code_that_cannot_be_called(cpp, code, type, line, words):
    (ran,) = calls(cpp, "add_up(xs: list[int]) -> int", code, [[1]])
    assert_fault(ran, type, line, words)
    assert "__stepwell" not in repr(ran)


def test_a_missing_method_is_named(cpp):
    signature = "Pile()\nput(item: int)\ntake_top() -> int"
    (ran,) = calls(cpp, signature, "struct Pile { void put(int) {} };", [[], []])
    assert_fault(ran, "WrongName", None, "no method called take_top")


def test_a_program_is_told_of_the_std_namespace(cpp):
    code = "#include <iostream>\nint main() {\n cout << 1;\n}"
    assert_fault(*run_all(cpp, code), "CompileError", 3, "using namespace std;")

"""C++ as students write it."""

import math

import pytest

from tests.support.clang import answer_of, assert_fault, calls, printed_by, run_all, typed


@pytest.fixture
def cpp(judge):
    return judge.languages.named("cpp")


ROUND_TRIPS = {
    "int": ("int", [-(2**31), 2**31 - 1]),
    "long": ("long long", [-(2**53), 2**53 - 1]),
    "float": ("double", [0.1, -1e300, 5e-324, 3.0]),
    "bool": ("bool", [True, False]),
    "str": ("string", ["", 'a"\\/\n\t\0\x7f b']),
    "list[list[bool]]": ("vector<vector<bool>>", [[], [[], [True, False]]]),
    "tuple[int, str]": ("pair<int, string>", [[1, "a"]]),
    "tuple[str, float, list[int]]": ("tuple<string, double, vector<int>>", [["a", 0.5, [1]]]),
    "list[int | None] | None": ("optional<vector<optional<int>>>", [None, [], [None, 0]]),
    "list[ListNode]": ("vector<ListNode*>", [[[], [1, 2, 3]]]),
    "TreeNode": ("TreeNode*", [[], [1], [1, None, 2, 3], [1, 2, 3, None, None, None, 4, None, 5]]),
    "Nested": ("Nested", [4, [], [1, [[], [2]], 3]]),
}
NEAR_TYPES = {
    "long": ("int", [7]),
    "list[int]": ("deque<long long>", [[2, 1]]),
    "list[str]": ("vector<vector<char>>", [["ab", ""]]),
    "list[list[str]]": ("vector<vector<char>>", [[["a", "b"]]]),
    "list[list[int]]": ("vector<pair<int, int>>", [[[1, 2]]]),
    "tuple[int, int]": ("vector<int>", [[1, 2]]),
    "tuple[int, int, int]": ("array<int, 3>", [[1, 2, 3]]),
    "str": ("const char*", ["text"]),
}


@pytest.mark.parametrize("types", [ROUND_TRIPS, NEAR_TYPES], ids=["usual", "near"])
def test_every_type_goes_in_and_comes_back(cpp, types):
    signature = "Echo()\n" + "\n".join(f"m{n}(x: {t}) -> {t}" for n, t in enumerate(types))
    methods = (f"{t} m{n}({t} x) {{ return x; }}" for n, (t, _) in enumerate(types.values()))
    script = [[f"m{n}", value] for n, (_, values) in enumerate(types.values()) for value in values]
    (ran,) = calls(cpp, signature, f"struct Echo {{ {' '.join(methods)} }};", [[], script])
    assert repr(answer_of(ran)) == repr([value for _, value in script])


def test_the_starter_takes_every_type(cpp):
    lines = [f"m{n}(new: {t}) -> {t}" for n, t in enumerate(ROUND_TRIPS)]
    signature = "\n".join(["Box(size: int)", "delete(key: str)", *lines])
    code = cpp.starter(typed(signature))
    (ran,) = calls(cpp, signature, code, [[1], [["delete", "a"], ["m0", 5], ["m10", [1]]]])
    assert answer_of(ran) == [None, 0, []]


def test_the_starter_says_null_as_the_statements_do(cpp):
    assert "nullopt stands for null" in cpp.starter(typed("f() -> int | None"))


def test_results_that_json_has_no_plain_form_for(cpp):
    code = r'pair<string, vector<double>> f() { return {"é\xff", {NAN, -1 / 0.0}}; }'
    text, (nan, infinity) = answer_of(*calls(cpp, "f() -> tuple[str, list[float]]", code, []))
    assert (text, math.isnan(nan), infinity) == ("é\ufffd", True, -math.inf)


@pytest.mark.parametrize(
    "code",
    [
        "int addUp(const vector<int>& xs, int more) { return xs[0] + more; }",
        "class Solution { public: int add_up(vector<int> xs, long n) { return xs[0] + n; } };",
        "struct Solution { static int addUp(vector<int>&, int); };\n"
        "int Solution::addUp(vector<int>& xs, int more) { return xs[0] + more; }",
        "int add_up(vector<int>& xs, int more, int at = 0) { return xs[at] + more; }",
        "template <class T> T add_up(vector<T>& xs, T more) { return xs[0] + more; }",
        "// class Solution { int addUp(); }; naïve\n#define first a\n#define next b\n"
        "#define int long long\nint add_up(vector<int>& xs, int more) { return xs[0] + more; }\n"
        "signed main() { return 1; }",
    ],
)  # fmt: skip
def test_each_way_of_writing_the_function(cpp, code):
    assert answer_of(*calls(cpp, "add_up(xs: list[int], more: int) -> int", code, [[4], 3])) == 7


def test_each_input_starts_afresh_and_prints_are_kept_apart(cpp):
    code = """
    int calls = 0;
    int f(int n) { static int more; printf("a"); cout << "b"; cerr << n; return ++calls + ++more; }
    """
    runs = calls(cpp, "f(n: int) -> int", code, [1], [2])
    assert [(answer_of(ran), ran.output) for ran in runs] == [(2, "ab1"), (2, "ab2")]


def test_work_is_of_the_call_alone(cpp):
    code = "vector<int> f(vector<int> xs) { return xs; }"
    small, large = calls(cpp, "f(xs: list[int]) -> list[int]", code, [[1]], [[1] * 10_000])
    assert 0 < small.work == large.work


def test_deep_recursion_works(cpp):
    code = """
    vector<vector<int>> edges;
    int f(int n) {
        edges.resize(n);
        for (int i = 1; i < n; i++) edges[i - 1].push_back(i);
        function<int(int)> depth = [&](int at) {
            int deepest = 0;
            for (int next : edges[at]) deepest = max(deepest, depth(next));
            return deepest + 1;
        };
        return depth(0);
    }
    """
    assert answer_of(*calls(cpp, "f(n: int) -> int", code, [100_000])) == 100_000


def test_what_gcc_allows(cpp):
    code = r"""
    #pragma GCC optimize("O3")
    #pragma GCC target("avx2")
    #include <iostream>
    #include <ext/pb_ds/assoc_container.hpp>
    #include <ext/pb_ds/tree_policy.hpp>
    using namespace std;
    using namespace __gnu_pbds;
    typedef tree<int, null_type, less<int>, rb_tree_tag, tree_order_statistics_node_update> ranked;
    #define BUMP count++
    int numbers[3], count, y1 = 2, table[5000][5000];
    struct Item { int size; bool operator<(const Item& other) { return size < other.size; } };
    main() {
        int n; cin >> n;
        register int zeros[n] = {0}, grid[n][n] = {}, one[n] = {7};
        BUMP; numbers[0] = table[4999][n] = y1;
        vector<Item> items{{2}, {1}};
        random_shuffle(items.begin(), items.end());
        sort(items.begin(), items.end());
        pair<int, int> narrowed{items.size(), items[0].size};
        long big = 1L << 40;
        __int128 square = (__int128)big * big;
        cout << zeros[2] + grid[1][2] + one[0] + one[1] << count << numbers[0] << narrowed.second;
        printf(" %ld %lld %.1Lf ", big, items.size(), 2.5L);
        cout << __gcd(12, 18) << __lg(big) << (int)(square >> 79) << bind2nd(minus<int>(), 1)(4);
        cout << ' ' << 0.25L << ranges::max(items | views::transform(&Item::size));
    }
    """
    assert printed_by(cpp, code, "3") == "7121 1099511627776 2 2.5 64023 0.252"


def test_a_program_that_only_cpp17_allows(cpp):
    code = """
    struct Later;
    std::vector<Later> early[2];
    struct Later {};
    int main() { int requires = 4; char s[9]; std::cin >> s + 1; std::cout << s + requires; }
    """
    assert printed_by(cpp, code, "abcde") == "de"


def test_numbers_are_read_and_printed_as_the_standard_says(cpp):
    code = r"""
    using namespace std;
    int main() {
        int a, b, c = 5; long long big; char sign; string line;
        cin >> a >> sign >> big; scanf("%d", &b); getline(cin, line);
        cout << a << sign << big << setw(4) << b << line << '|';
        cin >> hex >> a >> dec; cout << a << hex << ' ' << -1 << dec << '|';
        cin >> a; cout << a << cin.fail() << '|'; cin.clear();
        cin >> a; cout << a << cin.fail() << '|'; cin.clear(); cin.ignore();
        cin >> c; cout << c << cin.fail() << cin.eof();
    }
    """
    printed = printed_by(cpp, code, "\r\n+12*-9223372036854775808 7 rest\nff 2147483648 x ")
    assert printed == "12*-9223372036854775808   7 rest|255 ffffffff|21474836471|01|511"


def test_dates_and_wide_numbers_can_be_read(cpp):
    code = """
    int main() {
        std::tm when{};
        std::cin >> std::get_time(&when, "%H:%M");
        std::wcout << when.tm_min;
    }
    """
    assert printed_by(cpp, code, "09:41") == "41"


def test_exceptions(cpp):
    code = r"""
    using namespace std;
    struct Noisy { ~Noisy() { cout << "~" << uncaught_exceptions(); } };
    struct Other { virtual ~Other() {} int pad = 1; };
    struct Mine : Other, runtime_error { Mine() : runtime_error("mine") {} };
    void fail(int kind) {
        Noisy noisy;
        if (kind == 0) throw 7;
        if (kind == 1) throw "text";
        if (kind == 2) throw Mine();
        if (kind == 3) stoi("x");
        if (kind == 4) vector<int>().at(0);
        if (kind == 5) string().erase(3, 1);
        if (kind == 6) try { throw 1.5; } catch (int) {} catch (...) { throw; }
        if (kind == 7) rethrow_exception(make_exception_ptr(8));
        if (kind == 8) { Other other; dynamic_cast<Mine&>(other); }
    }
    int main() {
        for (int kind = 0; kind < 9; kind++) {
            try { fail(kind); }
            catch (int number) { cout << number; }
            catch (const char* text) { cout << text; }
            catch (out_of_range&) { cout << "range"; }
            catch (invalid_argument) { cout << "invalid"; }
            catch (const runtime_error& error) { cout << error.what(); }
            catch (...) { cout << "other"; }
        }
        int caught = 0;
        for (int i = 0; i < 20000; i++) try { throw i; } catch (int) { caught++; }
        cout << caught;
    }
    """
    expected = "~17~1text~1mine~1invalid~1range~1range~1other~18~1other20000"
    assert printed_by(cpp, code) == expected


def test_clocks_and_random_devices_repeat(cpp):
    code = """
    using namespace std;
    int main() {
        auto start = chrono::steady_clock::now();
        while (chrono::steady_clock::now() - start < 1s) {}
        this_thread::sleep_for(100s);
        random_device device;
        cout << time(0) << ' ' << clock() << ' ' << (device() != device()) << ' ' << device();
    }
    """
    first, second = run_all(cpp, code, ["", ""])
    assert first.fault is None
    assert first == second
    assert first.answer.split()[2] == "1"


def test_long_keeps_32_bits_where_widening_would_not_compile(cpp):
    code = """
    long twice(long n) { return n * 2; }
    long long twice(long long n) { return n * 2; }
    int main() { long n; scanf("%ld", &n); printf("%ld", twice(n)); }
    """
    small, large = run_all(cpp, code, ["4", "2000000000"])
    assert small.answer == "8"
    assert_fault(large, "Overflow", 1, "long, which has 32 bits")

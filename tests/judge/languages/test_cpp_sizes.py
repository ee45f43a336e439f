"""size_t acts as it does on 64-bit Linux."""

import pytest

from stepwell.judge.languages.clang._building import Building
from tests.support.clang import answer_of, calls, printed_by, run_all

TOP = """#include <bits/stdc++.h>
using namespace std;
#define sz(x) x.size()
#define where(x) x.find('z')
struct Sets { int up[2] = {1, 1}; int& find(int x) { return up[x]; } int size() { return -2; } };
struct Hash { size_t operator()(pair<int, int> p) const { return hash<int>()(p.first) * 31; } };
template <class T, size_t N> size_t items(array<T, N>&) { return N; }
"""
# Statements, and what g++ prints for them.
AS_GCC = [
    ("for (long long i = none.size()-1; i >= 0; i--) cout << none[i];", ""),
    ("long long a = sz(none) - 1, b = size(none) - 1; cout << a << b;", "-1-1"),
    ("long long at = s.find('z'); cout << (at == -1) << (at == string::npos);", "11"),
    ("cout << (long long)s.rfind('z') << (long long)std::string::npos;", "-1-1"),
    ("cout << (long long)(s + s).find_first_of('z') << (long long)where(s);", "-1-1"),
    ("size_t n = none.size(); long long last = n - 1; cout << last;", "-1"),
    ('long long last = strlen("") - 1; cout << last;', "-1"),
    ("cout << many.size() * (many.size() - 1) / 2;", "4999950000"),
    ("long long gap = 1 - s.length(); cout << gap << (int)none.size() - 1;", "-2-1"),
    ("std::size_t n = 1; cout << min(s.size() - 1, n) << max(s.size(), 1UL);", "13"),
    ("string::size_type at = s.find('z'); cout << (at == s.npos) << (at == SIZE_MAX);", "11"),
    ("vector<int>::size_type n = 0; cout << n - 1;", "18446744073709551615"),
    ("auto at = s.find('z'); cout << (at != string::npos) << s.substr(at + 1, at);", "0abc"),
    ("int at = s.find('z'); cout << (at == string::npos) << !s.size() << s.find('c');", "102"),
    ("cout << m.find(1)->second << (*m.find(1)).first << (m.find(2) == m.end());", "511"),
    ("if (s.size()) m.find(1)->second++; cout << (long long)(m.count(7) - 1);", "-1"),
    ("Sets sets; sets.find(0) = 0; cout << sets.find(0) << sets.size();", "0-2"),
    ("unordered_set<pair<int, int>, Hash> seen{{1, 2}}; cout << seen.count({1, 2});", "1"),
    ("array<int, 2> two; vector<int> size(3); cout << items(two) << size.size();", "23"),
    ('printf("%d %zu %lu %d", s.size(), s.size(), s.length(), 7);', "3 3 3 7"),
]


@pytest.fixture
def cpp(judge):
    return judge.languages.named("cpp")


@pytest.fixture
def compiles(monkeypatch):
    made, compile_once = [], Building._compile_once
    monkeypatch.setattr(
        Building, "_compile_once", lambda *given: made.append(given) or compile_once(*given)
    )
    return made


def program(statements):
    blocks = "\n".join(f'{{ {statement} }} cout << "|";' for statement in statements)
    start = 'vector<int> none, many(100000); string s = "abc"; map<int, int> m{{1, 5}};'
    return f"{TOP}int main() {{ {start}\n{blocks}\n}}"


def test_sizes_have_64_bits_after_one_compile(cpp, compiles):
    statements, expected = zip(*AS_GCC, strict=True)
    assert printed_by(cpp, program(statements)).split("|") == [*expected, ""]
    assert len(compiles) == 1


def test_int_may_stand_for_long_long(cpp):
    code = """
    #define int long long
    vector<int> f(vector<int>& p, string s) {
        vector<int> seen;
        for (int i = p.size()-1; i >= 0; i--) seen.push_back(p[i]);
        int at = s.find('z');
        seen.push_back(at);
        return seen;
    }
    """
    (ran,) = calls(cpp, "f(p: list[int], s: str) -> list[int]", code, [[], "a"])
    assert answer_of(ran) == [-1]


def test_a_function_may_take_and_give_size_t(cpp):
    code = "size_t f(vector<size_t>& p, size_t n) { return p.size() + n; }"
    (ran,) = calls(cpp, "f(p: list[int], n: int) -> int", code, [[1, 2], 3])
    assert answer_of(ran) == 5


@pytest.mark.parametrize(
    ("statement", "printed"),
    [
        ('size_t n; sscanf("4", "%zu", &n); printf("%d %zu %.*s %d", (n) - 1, n, s.size() - 1, '
            '"xyz", 7);', "3 4 xy 7"),
        ('\n#define show(x) printf("%d %d", x, 7)\nshow(s.size());', "3 7"),
        ('size_t used; long n = stoi("12x", &used); cout << used << (n << 40);', "213194139533312"),
        ("struct Own { typedef int size_type; }; Own::size_type n = -1; cout << n;", "-1"),
    ],
    ids=["formats", "format in a macro", "address of a size_t", "own size_type"],
)  # fmt: skip
def test_widening_spoils_nothing(cpp, statement, printed):
    assert printed_by(cpp, program([statement])) == f"{printed}|"


def test_a_failed_assert_is_quoted_as_written(cpp):
    (ran,) = run_all(cpp, program(["assert(s.size() == 9);"]))
    assert "s.size() == 9" in ran.fault.error.detail


def test_sizes_in_c(judge):
    code = r"""
    #include <stdio.h>
    #include <string.h>
    int main(void) {
        long long last = strlen("") - 1;
        size_t n = 100000;
        printf("%lld %zu %d %d %d", last, n * n, strlen("ab"), strlen("ab") - 1, 7);
    }
    """
    assert printed_by(judge.languages.named("c"), code) == "-1 10000000000 2 1 7"


def test_a_students_own_strlen_keeps_its_type(judge):
    code = """
    int strlen(char *s) { return *s ? 1 + strlen(s + 1) : 0; }
    int main() { printf("%d", strlen("") - 1 < 0); }
    """
    assert printed_by(judge.languages.named("c"), code) == "1"

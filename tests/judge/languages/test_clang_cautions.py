"""Mistakes in C and C++ that compile, and are pointed out beside the verdict."""

import pytest

from tests.support.clang import STDIN, printed_by

LOOP = "for (int i = 0; i < n; i++)"


def program(body):
    return f'#include <stdio.h>\nint main() {{ int n; scanf("%d", &n);\n{body}\n}}'


def caution_of(judge, name, code):
    language = judge.languages.named(name)
    language.prepare()
    with language.compile(STDIN, code) as made:
        return made.caution


@pytest.mark.parametrize(
    ("name", "body", "type", "words"),
    [
        ("cpp", f"int b;\n{LOOP} b = std::max(b, i); return b;", "UnsetVariable", "b is used"),
        ("cpp", f"long long t;\n{LOOP} t += i; return t;", "UnsetVariable", "t is used"),
        ("c", f"int a = 0, b;\n{LOOP} if (i > b) b = i; return b;", "UnsetVariable", "b is used"),
        ("c", f"int seen[26];\n{LOOP} seen[i]++;", "UnsetVariable", "seen is used"),
        ("cpp", 'long long t = n;\nprintf("%d", t);', "WrongFormat", "Use %lld"),
        ("c", 'long long t;\nscanf("%d", &t);', "WrongFormat", "Use %lld"),
        ("c", 'double x;\nscanf("%f", &x);', "WrongFormat", "Use %lf"),
        ("c", '\nprintf("%f", n);', "WrongFormat", "Use %d"),
        ("c", '\nprintf("%d %d", n);', "WrongFormat", "more % fields"),
    ],
)
def test_a_risk_is_named_with_its_line(judge, name, body, type, words):
    caution = caution_of(judge, name, program(body))
    assert (caution.type, caution.line) == (type, 4)
    assert words in caution.explanation


def test_right_code_gets_none(judge):
    body = f"""using namespace std;
    int a, b; cin >> a; if (cin >> b) a = max(a, b);
    int c; if (scanf("%d", &c) < 1) return 0;
    int best; {LOOP} if (i == 0) best = i; else best = max(best, i);
    int last; {LOOP} {{ if (i > 0 && last > i) a++; last = i; }}
    int key; while ((key = getchar()) != EOF) {{ if (key >= '0') a++; }}
    int got; got = getchar(), a = max(a, got);
    int sign; if (a < 0) sign = -1; else if (a >= 0) sign = 1;
    int deep; auto visit = [&](int d) {{ deep = max(deep, d); }}; deep = 0; visit(1);
    int seen[9]; memset(seen, 0, sizeof seen); seen[0]++;
    static int kept[9]; kept[0]++;
    struct Box {{ int top; void put(int x) {{ top = max(top, x); }} }};
    string s; long wide = best + sign; size_t many = 1; unsigned u = 1;
    printf("%d %d %lld %ld %d %d %c %f", s.size(), many, wide, 1LL, u, 'a', 65, 1.0f);"""
    assert caution_of(judge, "cpp", program(body)) is None


def test_a_wide_value_under_a_narrow_format_prints_as_with_gcc(judge):
    code = program('long long t = n; printf("%d %d", t, t << 32 | 5);')
    assert printed_by(judge.languages.named("c"), code, "3") == "3 5"


def test_the_judgement_carries_the_caution(judge, two_sum):
    code = "vector<int> two_sum(vector<int>& xs, int target) {\n int i;\n return {i, i + 1};\n}"
    caution = judge.judge(two_sum, code, language="cpp").caution
    assert (caution.type, caution.line) == ("UnsetVariable", 3)

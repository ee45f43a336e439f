"""C as first-year students write it, and as gcc takes it."""

import pytest

from stepwell.judge.bank import ProblemBank
from tests.support.clang import assert_fault, printed_by, run_all


@pytest.fixture
def c(judge):
    return judge.languages.named("c")


def test_only_problems_that_read_input_are_offered(c, two_sum):
    assert not c.suits(two_sum)


@pytest.mark.parametrize(
    ("code", "text", "printed"),
    [
        ('main() { printf("%d", twice(2)); } twice(n) { return 2 * n; }', "", "4"),
        ('void main() { puts("é"); return; }', "", "é\n"),
        ('#define N 2\nint main() { show(N); }\nvoid show(double x) { printf("%.1f", x); }',
            "", "2.0"),
        ('int main() { srand(time(0)); printf("%d %.0f", atoi("3"), sqrt(16)); exit(0); }',
            "", "3 4"),
        ('#include <stdio.h>\nint main(int n, char **v) { char s[9]; gets(s); fflush(stdin); '
            'printf("%d%s", n, s); gets(s); printf(s); }', "a b\nc", "1a bc"),
        ('#include <stdio.h>\n#include <string.h>\nint index = 1;\n'
            'int getline(char s[], int n) { return n; }\n'
            'int read() { int n; scanf("%d", &n); return n; }\n'
            'int main() { printf("%d", getline("", read()) + index); }', "4", "5"),
        ('#include <stdio.h>\n#include <limits.h>\nint main() { unsigned long int a; long b = 1;'
            ' scanf("%lu", &a); b <<= 40; printf("%lu %5ld %lu %d %li", a, b, sizeof(int), 3, '
            'LONG_MAX); }', "5000000000", "5000000000 1099511627776 4 3 9223372036854775807"),
        ('int show() { printf("a"); }\nint main() { show(); if (1) show(); }', "", "aa"),
        ('#include <stdlib.h>\nint by_tens(const void *a, const void *b) { return *(int *)a / 10 >'
            ' *(int *)b / 10; }\nint main() { int a[] = {21, 13, 20, 11, 12}; qsort(a, 5, 4, '
            'by_tens); for (int i = 0; i < 5; i++) printf("%d", a[i]); }', "", "1311122120"),
        ("int main() { unsigned n = -1; int bit = 31, a[2], *end = &a[2]; char c = 127; c++; "
            'printf("%u %d %d", n + 2, 1 << bit, c); system("pause"); }', "", "1 -2147483648 -128"),
    ],
)  # fmt: skip
def test_programs_that_gcc_runs(c, code, text, printed):
    assert printed_by(c, code, text) == printed


def test_standard_error_is_not_the_answer(c):
    (ran,) = run_all(c, '#include <stdio.h>\nint main() { fputs("why", stderr); puts("5"); }')
    assert (ran.answer, ran.output) == ("5\n", "why")


def test_faults_have_their_lines(c):
    code = """
    #include <stdio.h>
    struct stack { int top, items[3]; } stack, *nothing;
    int sign(int n) {
        if (n > 0) return 1;
    }
    int down(int n) { return n * down(n); }
    int main() {
        int kind, n;
        scanf("%d %d", &kind, &n);
        int varying[n + 1];
        if (kind == 0) stack.items[n] = 1;
        if (kind == 1) varying[n + 1] = 1;
        if (kind == 2) n = nothing->top;
        if (kind == 3) n = n * n;
        if (kind == 4) n = kind % n;
        if (kind == 5) n = sign(n);
        if (kind == 6) n = down(n);
        if (kind == 7) n = *(int *)(n * 100000);
        return n;
    }
    """
    faults = {
        "0 3": ("IndexError", 11, "Index 3 is outside this array, which has 3 items"),
        "1 3": ("IndexError", 12, "Index 4"),
        "2 0": ("NullPointer", 13, "null"),
        "3 50000": ("Overflow", 14, "50000 * 50000 does not fit in an int"),
        "4 0": ("ZeroDivisionError", 15, "zero"),
        "5 0": ("MissingReturn", 5, "without returning"),
        "6 1": ("RecursionError", 6, "base case"),
        "7 20000": ("IndexError", 18, "not yours"),
        "8 3": ("ExitStatus", None, "status 3"),
    }
    for ran, fault in zip(run_all(c, code, faults), faults.values(), strict=True):
        assert_fault(ran, *fault)


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        ("int main() {\n int a = 1\n return a;\n}", 2, "semicolon is missing"),
        ("int main() {\n int total;\n totl = 1;\n}", 3, "Did you mean total?"),
        ("int main() {\n bool done;\n}", 2, "#include <stdbool.h>"),
        ("int main() {\n if (1) {\n return 0;\n}", 1, "never closed"),
        ("int main() {\n}\n}", 3, "closes nothing"),
        ("int main() {\n return (1;\n}", 2, "closing ) is missing"),
        ("int main() {\n puts(“a”);\n}", 2, "curly quotes"),
        ('int main() {\n puts("a);\n}', 2, "never closed"),
        ('int main() {\n int n;\n scanf("%d", n);\n}', 3, "write & before"),
        ('int main() {\n char s[4];\n s = "a";\n}', 3, "strcpy"),
        ('int main() {\n prinft("a");\n}', 2, "prinft is used but never defined"),
        ("#include <stdio.h>\n#include <conio.h>\nint main() {}", 2, "Turbo C"),
        ("int main() {\n int n = 2, a[n] = {0};\n}", 2, "Set them in a loop"),
        ("#include <stdoi.h>\nint main() {}", 1, "no header called stdoi.h"),
        ("#include <iostream>\nint main() {}", 1, "looks like C++"),
        ("n = int(input())\nprint(n)", 2, "looks like Python"),
    ],
)
def test_compile_errors_are_in_plain_words(c, code, line, words):
    assert_fault(*run_all(c, code), "CompileError", line, words)


@pytest.mark.parametrize("code", ["", "int mian() { return 0; }", "int main();"])
def test_a_program_needs_main(c, code):
    assert_fault(*run_all(c, code), "WrongName", None, "no main")


def test_a_no_break_space_is_a_space(c):
    assert printed_by(c, 'int\u00a0main() {\u00a0puts("a"); }') == "a\n"


@pytest.mark.parametrize("rest", ["puts(s);", "for (int i = 0; s[i]; i++) putchar(s[i]);"])
def test_a_buffer_that_scanf_overruns_is_named_as_that(judge, rest):
    code = f'int main() {{ char s[20]; scanf("%s", s); {rest} }}'
    problem = ProblemBank().get("word_count")
    assert not judge.run(problem, code, call="a" * 19, language="c").error
    overrun = judge.run(problem, code, call="a" * 900, language="c")
    assert "written past the end of an array" in overrun.error.explanation

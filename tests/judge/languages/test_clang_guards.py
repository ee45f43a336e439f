"""The sandbox's guards, as C and C++ meet them: in the compiler, and as the program runs."""

import json
import socket

import pytest

from stepwell.judge._language import Input
from stepwell.judge.languages.clang import _building
from tests.support.clang import STDIN, assert_fault, calls, printed_by, run_all


@pytest.fixture(params=["c", "cpp"])
def language(judge, request):
    return judge.languages.named(request.param)


@pytest.fixture
def c(judge):
    return judge.languages.named("c")


@pytest.fixture
def planted(tmp_path):
    path = tmp_path / "planted.h"
    path.write_text('"planted words"')
    return path


@pytest.mark.parametrize(
    "reading",
    [
        'const char *text =\n#include "PATH"\n;',
        'const char *text =\n#include "/usr/../../../../../../../..PATH"\n;',
        'const char text[] = {\n#embed "PATH"\n, 0};',
        r'extern char text[]; __asm__(".section .data.text,\"\",@\ntext: .incbin \"PATH\"");',
    ],
)
def test_the_compiler_finds_no_host_file(language, planted, reading):
    code = f"#include <stdio.h>\n{reading}\nint main() {{ puts(text); }}"
    (ran,) = run_all(language, code.replace("PATH", planted.as_posix()))
    assert ran.fault.error.type == "CompileError"
    assert "planted words" not in repr(ran)


def test_the_compiler_finds_no_other_students_code(c):
    c.prepare()
    with c.compile(STDIN, "int main() {}") as other:
        folder = other._scratch
        assert (folder / "solution.c").exists()
        for path in (folder.as_posix(), f"../{folder.name}", f"/usr/../scratch/{folder.name}"):
            (ran,) = run_all(c, f'#include "{path}/solution.c"')
            assert ran.fault.error.type == "CompileError"
    assert not folder.exists()


def test_a_program_has_no_files_and_no_environment(language, planted):
    path = json.dumps(str(planted))
    code = f"""
    #include <stdio.h>
    #include <stdlib.h>
    #include <wasi/libc-environ.h>
    int main() {{
        printf("%d %d %d", !fopen({path}, "r"), !fopen({path}, "w"), remove({path}));
        printf(" %d %d", !*__wasilibc_get_environ(), system("echo ran"));
    }}
    """
    assert printed_by(language, code) == "1 1 -1 1 -1"
    assert planted.read_text() == '"planted words"'


def test_a_program_that_needs_its_file_is_told_why_not(c):
    (ran,) = run_all(c, '#include <stdio.h>\nint main() { return !fopen("in.txt", "r"); }')
    assert_fault(ran, "NotAvailable", None, "no files")


def test_there_is_no_network(language):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        code = f"""
        #include <arpa/inet.h>
        #include <sys/socket.h>
        int main() {{
            struct sockaddr_in to = {{AF_INET, htons({listener.getsockname()[1]}), {{0x0100007f}}}};
            return connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&to, sizeof to);
        }}
        """
        assert_fault(*run_all(language, code), "NotAvailable", 5)
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_a_program_that_asks_for_a_system_call_gets_none(c):
    code = """
    __attribute__((import_module("wasi_snapshot_preview1"), import_name("sock_accept")))
    int take(int, int, int *);
    int main() { int got; return take(3, 0, &got); }
    """
    assert_fault(*run_all(c, code), "NotAvailable", None)


def test_time_memory_and_output_are_limited(language):
    code = """
    #include <stdio.h>
    #include <stdlib.h>
    #include <string.h>
    char *volatile kept, block[1000000];
    int main() {
        int kind = getchar();
        while (kind == 'a') {}
        while (kind == 'b') { memset(block, kind, sizeof block); kept = block; }
        while (kind == 'c') kept = (char *)malloc(1000000);
        while (kind == 'd') puts("the same long line, again and again");
        while (kind == 'e') fputs("and again", stderr);
        if (kind == 'f') { char huge[kind * 1000000]; kept = huge; scanf("%s", huge); }
        puts("unharmed");
    }
    """
    runs = run_all(language, code, "abcdefg", budget=10**8)
    assert_fault(runs[0], "TooSlow", 7, verdict="too_slow")
    assert_fault(runs[1], "TooSlow", 8, verdict="too_slow")
    assert_fault(runs[2], "MemoryError", 9, verdict="too_much_memory")
    assert_fault(runs[3], "OutputLimit", 10, verdict="too_much_output")
    assert_fault(runs[4], "OutputLimit", 11, verdict="too_much_output")
    assert_fault(runs[5], "MemoryError", 12, "stack", verdict="too_much_memory")
    assert runs[6].answer == "unharmed\n"


def test_a_run_stops_early_when_asked_to(c):
    c.prepare()
    code = "int main() { int k = getchar(); while (k == 'a') {} return k == 'b'; }"
    with c.compile(STDIN, code) as made:

        def count(texts, allowance=10**9, limits_hit=9, keep_output=True):
            inputs = [Input(text, 10**6) for text in texts]
            options = {"allowance": allowance, "limits_hit": limits_hit, "keep_output": keep_output}
            return len(made.run(inputs, **options))

        assert count("cabac") == 5
        assert count("cabac", limits_hit=2) == 4
        assert count("cabac", allowance=10**6) == 2
        assert count("cbc", keep_output=False) == 2


@pytest.mark.parametrize("size", [70_000_000, 500_000_000])
def test_huge_globals_are_explained(c, size):
    (ran,) = run_all(c, f"int table[{size}]; int main() {{ return table[getchar()]; }}")
    assert_fault(ran, "MemoryError", None, "global arrays", "too_much_memory")


def test_one_array_may_fill_most_of_the_memory(c):
    code = 'int table[40000000]; int main() { printf("%d", ++table[getchar() + 39000000]); }'
    assert printed_by(c, code, "a") == "1"


def test_a_forged_reply_is_not_believed(judge, two_sum):
    code = """
    extern "C" unsigned __stepwell_control[];
    vector<int> two_sum(vector<int>&, int) { FORGERY; return {0, 1}; }
    """
    not_json = '__stepwell::write_raw("import os")'
    far_too_long = "__stepwell_control[7] = 1 << 30; __builtin_trap()"
    for forgery in (not_json, far_too_long):
        judgement = judge.judge(two_sum, code.replace("FORGERY", forgery), language="cpp")
        assert (judgement.verdict, judgement.error.type) == ("error", "SandboxError")


def test_a_huge_result_is_refused(judge):
    code = "string f() { return string(2000000, 'x'); }"
    (ran,) = calls(judge.languages.named("cpp"), "f() -> str", code, [])
    assert_fault(ran, "OutputLimit", None, verdict="too_much_output")


def test_a_compile_that_never_ends_is_refused(language, monkeypatch):
    language.prepare()
    doubling = "".join(f"#define M{n + 1} M{n} + M{n}\n" for n in range(60))
    with monkeypatch.context() as patch:
        patch.setattr(_building, "COMPILE_CPU_SECONDS", 1)
        (ran,) = run_all(language, f"#define M0 0\n{doubling}#if M60\n#endif\nint main() {{}}")
    assert_fault(ran, "CompileError", None, "gave up")
    assert printed_by(language, '#include <stdio.h>\nint main() { puts("next"); }') == "next\n"

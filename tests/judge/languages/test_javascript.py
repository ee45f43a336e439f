"""JavaScript: values, the forms that a solution takes, input and output, and the count of work."""

import json

import pytest

from stepwell.judge.growth import fit_growth
from tests.support.javascript import answer_of, call, run_all, run_program, typed

ADD = "add_up(first_one: int, second: int) -> int"
COUNTER = "Counter(start: int)\nadd_one()\nread_all() -> list[int]\nlast() -> int | None"


@pytest.mark.parametrize(
    ("type", "values"),
    [
        ("int", [0, -(2**31), 2**31 - 1]),
        ("long", [2**53 - 1, 1 - 2**53]),
        ("float", [0.1, -1e-300, 1e300, 2.0]),
        ("bool", [True, False]),
        ("str", ["", 'a"\\\n\0b']),
        ("list[list[int]]", [[], [[], [1, -2]]]),
        ("list[tuple[str, int | None, bool]]", [[["a", None, True], ["", 0, False]]]),
        ("list[int] | None", [None, [], [1]]),
        ("ListNode", [[], [0, 1, 1]]),
        ("list[ListNode]", [[[1, 2], []]]),
        ("TreeNode", [[], [0], [1, None, 2, 0, None, None, 4]]),
        ("tuple[TreeNode, ListNode]", [[[1, 2], [3]]]),
        ("list[Nested]", [[1, [[], [2, [3]]]]]),
    ],
)
def test_a_value_comes_back_as_it_went_in(judge, type, values):
    problem = typed(f"same(value: {type}) -> {type}")
    texts = [json.dumps([value]) for value in values]
    runs = run_all(judge, problem, "const same = (value) => value;", texts)
    assert [answer_of(ran) for ran in runs] == values
    assert not any(ran.remark for ran in runs)
    starter = judge.languages.named("javascript").starter(problem)
    assert run_all(judge, problem, starter, texts[:1])[0].fault is None


@pytest.mark.parametrize(
    ("type", "result", "expected"),
    [
        ("list[int]", "Int32Array.of(1, 2)", "[1,2]"),
        ("list[long]", "BigInt64Array.of(1n, -2n)", "[1,-2]"),
        ("list[int]", "[-0, 5n]", "[0,5]"),
        ("int | None", "undefined", "null"),
        ("str", "'né 😀'", '"né 😀"'),
        ("list[float]", "[NaN, -Infinity]", "[NaN,-Infinity]"),
        ("ListNode", "({ val: 1, next: { val: 2 } })", "[1,2]"),
        ("TreeNode", "new TreeNode(1, null, new TreeNode())", "[1,null,0]"),
    ],
)
def test_a_near_type_is_taken(judge, type, result, expected):
    assert call(judge, f"f() -> {type}", f"const f = () => {result};").answer == expected


@pytest.mark.parametrize(
    "code",
    [
        "function addUp(a, b) { return a + b; } // é 😀",
        "var add_up = function (a, b) { return a + b; };",
        "'use strict';\nlet addUp = (...all) => all[0] + all[1];",
        "addUp = function () { return arguments[0] + arguments[1]; }",
        "class Solution { zero = 0; addUp(a, b) { return a + b + this.zero; } }",
        "class Solution { static add_up(a, b) { return a + b; } }",
        "function addUp(a, b) { return a + b; }\nmodule.exports = { addUp };",
        "exports.addUp = (a, b) => a + b;",
        "module.exports = function (a, b) { return a + b; };",
        "export const addUp = (a, b) => a + b;",
        "export default function addUp(a, b) { return a + b; }",
        "export default (a, b) => a + b;",
        "import fs, { readFileSync as r } from 'fs';\n"
        "const addUp = (a, b) => a + b;\nexport { addUp };",
        "const text = `\nexport x`;\nconst addUp = (a, b) => a + b + text.length - 9;",
        "#!/usr/bin/env node\nclass ListNode {}\nconst process = 0, addUp = (a, b) => a + b;",
        "const addUp = (a, b) => a + b;\nif (require.main === module) throw 1;",
        "const addUp = (a, b) => a + b;\nprocess.stdin.on('end', () => { throw 1; });",
    ],
)
def test_a_function_may_be_written_in_any_usual_way(judge, code):
    assert answer_of(call(judge, ADD, code, 2, 3)) == 5


@pytest.mark.parametrize(
    "code",
    [
        """class Counter {
          constructor(start) { this.all = [start]; }
          addOne() { return this.all.push(1); }
          readAll() { return this.all; }
          last() {}
        }""",
        """function Counter(start) { this.all = [start]; }
        Counter.prototype.add_one = function () { this.all.push(1); };
        Counter.prototype.read_all = function () { return this.all; };
        Counter.prototype.last = () => null;""",
        """const Counter = (start, all = [start]) =>
          ({ addOne: () => all.push(1), readAll: () => all, last() {} });""",
    ],
)
def test_a_class_gives_each_result_as_it_was_at_the_time(judge, code):
    ran = call(judge, COUNTER, code, [7], [["read_all"], ["add_one"], ["read_all"], ["last"]])
    assert answer_of(ran) == [[7], None, [7, 1], None]


def test_a_starter_avoids_reserved_words(judge):
    problem = typed("delete(new: int) -> int")
    starter = judge.languages.named("javascript").starter(problem)
    assert answer_of(run_all(judge, problem, starter, ["[1]"])[0]) == 0


def test_each_input_starts_afresh_and_alike(judge):
    code = """
    let calls = 0;
    function f() {
      const found = [++calls, typeof stray, [].extra, Math.random(), Date.now()];
      stray = Array.prototype.extra = 1;
      return found.join();
    }"""
    runs = [ran for _ in "ab" for ran in run_all(judge, typed("f() -> str"), code, ["[]"] * 2)]
    assert len(runs) == 4
    assert len(set(runs)) == 1
    assert answer_of(runs[0]).startswith("1,undefined,,0.")


def test_console_log_writes_values_as_node_does(judge):
    code = """
    const loop = {}; loop.self = loop;
    console.log("a", 1, [1, "b", [null]], { x: -0, "a b": 2n }, [], loop);
    console.log(new Map([["k", new Set([1])]]), Uint8Array.of(1), new (class P { v = [[[1]]] })());
    console.log("%d of %s, 100%%", 3, "four", undefined);
    console.error("aside");"""
    ran = run_program(judge, code)
    assert ran.answer.splitlines() == [
        "a 1 [ 1, 'b', [ null ] ] { x: -0, 'a b': 2n } [] { self: [Circular] }",
        "Map(1) { 'k' => Set(1) { 1 } } Uint8Array(1) [ 1 ] P { v: [ [ [Array] ] ] }",
        "3 of four, 100% undefined",
    ]
    assert ran.output == "aside\n"


def test_prints_never_spoil_a_result(judge):
    code = "function f() { console.log('\\ud83d', 'x'.repeat(5000)); return 1; }"
    ran = call(judge, "f() -> int", code)
    assert (ran.answer, len(ran.output.encode())) == ("1", 4000)
    assert call(judge, "f() -> int", code, keep_output=False).output == ""


READER = "const rl = require('readline').createInterface({ input: process.stdin });\n"


@pytest.mark.parametrize(
    "code",
    [
        "show(require('fs').readFileSync(0, 'utf8').split('\\n'))",
        "show(require('node:fs').readFileSync('/dev/stdin').toString().split('\\n')); return; x",
        "const b = require('fs').readFileSync(0); show([b[0] - 48, b.toString('utf8', 2, 4)])",
        "const b = Buffer.alloc(9), n = require('fs').readSync(0, b); "
        "show(b.toString('utf8', 0, n).split('\\n'))",
        READER + "const all = []; rl.on('line', (l) => all.push(l)).on('close', () => show(all))",
        READER + "rl.once('line', (a) => rl.once('line', (b) => { show([a, b]); rl.close(); }))",
        READER + "rl.question('? ', (a) => rl.question('? ', (b) => show([a, b])))",
        READER + "const ask = () => new Promise((r) => rl.question('', r)); "
        "show([await ask(), await ask()])",
        READER + "(async () => { const all = []; for await (const l of rl) all.push(l); "
        "show(all); })()",
        READER + "const i = rl[Symbol.asyncIterator](); "
        "show([(await i.next()).value, (await i.next()).value])",
        "let s = ''; process.stdin.resume(); "
        "process.stdin.on('data', (c) => s += c).on('end', () => show(s.split('\\n')))",
        "const all = []; for await (const c of process.stdin) all.push(c); "
        "show(String(Buffer.concat(all)).split('\\n'))",
        "import * as fs from 'fs'\nconst out = fs.createWriteStream(process.env.OUTPUT_PATH); "
        "out.write('é 1\\n'); out.end()",
        "try { show([1, 'é']); process.exit(0); } finally { console.log('never'); }",
    ],
)  # fmt: skip
def test_a_program_may_read_in_any_usual_way(judge, code):
    ran = run_program(judge, f"const show = ([a, b]) => console.log(b, a);\n{code}", "1\né\n")
    assert (ran.answer, ran.fault) == ("é 1\n", None)


def test_timers_and_promises_run_in_order(judge):
    code = """
    const say = (word) => process.stdout.write(word);
    setTimeout(say, 60000, "e");
    clearTimeout(setTimeout(say, 5, "x"));
    const again = setInterval(() => { say("d"); clearInterval(again); }, 10);
    Promise.reject(1).catch(() => say("b")).then(() => setTimeout(say, 0, "c"));
    say("a");"""
    assert run_program(judge, code).answer == "abcde"


def test_the_replaced_built_ins_give_the_standard_results(judge):
    code = """
    function f() {
      const wrong = [], steps = [-9, -2, 0, 1, 2, 4, 9];
      for (const start of steps) for (const count of steps) for (const added of [[], [7], [7, 8]]) {
        const items = [1, 2, 3, 4], expected = items.toSpliced(start, count, ...added);
        const removed = items.slice(start).slice(0, Math.max(count, 0));
        const got = [items.splice(start, count, ...added), items];
        if (JSON.stringify(got) !== JSON.stringify([removed, expected])) wrong.push(`${got}`);
      }
      let joined = "";
      for (let i = 0; i < 700; i++) joined += i % 10;
      const whole = "0123456789".repeat(70), copy = structuredClone({ a: [new Set([1])] });
      const holds = [joined === whole, new Map([[whole, true]]).get(joined), joined[699] === "9",
        { [joined]: true }[whole], [whole].includes(joined),
        new Set([0, -0, 1, 2 / 2, NaN, 0 / 0]).size === 3,
        copy.a[0].has(1), [].shift() === undefined];
      for (const key in []) wrong.push(key);
      return holds.every(Boolean) ? wrong : [holds.join()];
    }"""
    assert answer_of(call(judge, "f() -> list[str]", code)) == []


@pytest.mark.parametrize(
    ("body", "growth"),
    [
        ("const q = [...items]; while (q.length) q.shift();", "O(n)"),
        ("const q = [...items]; while (q.length) q.splice(0, 1);", "O(n)"),
        ("const q = [...items]; while (q.length) q.splice(-1, 1);", "O(n)"),
        ("let s = ''; for (const item of items) s += 'a';", "O(n)"),
        ("const seen = new Set(); for (const item of items) seen.add(item * 1024);", "O(n)"),
        (
            """const m = new Map(items.map((item) => [item, 0]));
            for (const item of items) { m.delete(m.keys().next().value); m.set(-item, 0); }""",
            "O(n)",
        ),
        ("for (const item of items) items.indexOf(item);", "O(n^2)"),
        ("", "O(1)"),
    ],
)
def test_work_grows_as_it_would_in_node(judge, body, growth):
    sizes = [2**power for power in range(4, 12 if growth == "O(n^2)" else 14)]
    problem = typed("f(items: list[int]) -> list[int]")
    texts = [json.dumps([list(range(size))]) for size in sizes]
    runs = run_all(judge, problem, f"function f(items) {{ {body} return items; }}", texts)
    assert fit_growth({size: ran.work for size, ran in zip(sizes, runs, strict=True)}) == growth


def test_a_set_is_as_quick_for_numbers_of_any_size(judge):
    code = """
    function f(first) {
      const seen = new Set();
      for (let i = 0; i < 4000; i++) seen.add(first + i);
      return seen.size;
    }"""
    texts = [f"[{10**power}]" for power in range(16)]
    work = [ran.work for ran in run_all(judge, typed("f(first: long) -> int"), code, texts)]
    assert max(work) < 2 * min(work)


def test_a_long_queue_is_not_charged_for_moving(judge):
    code = "function f(n) { const q = Array(n).fill(1); while (q.length) q.shift(); return 0; }"
    assert answer_of(call(judge, "f(n: int) -> int", code, 30_000)) == 0


def test_recursion_goes_100_000_deep(judge):
    code = """
    function depth(node) {
      let most = 0;
      for (const next of [node.next]) if (next) most = Math.max(most, depth(next));
      return most + 1;
    }"""
    ran = call(judge, "depth(head: ListNode) -> int", code, [0] * 100_000, budget=10**10)
    assert answer_of(ran) == 100_000

"""What students write in Java works."""

import json

import pytest

from stepwell.judge.bank import ProblemBank
from tests.support.java import PROGRAM, answers, needs_jdk, prepared, run, run_each, typed

DOUBLE = typed("double_all(nums: list[int]) -> list[int]")


@pytest.fixture(scope="module")
def java(judge):
    return prepared(judge)


def test_every_type_goes_in_and_comes_back(java):
    samples = [
        ("int", "int", -(2**31)),
        ("int", "long", 7),
        ("long", "long", 2**53 - 1),
        ("long", "int", 7),
        ("float", "double", 1e22 / 3),
        ("float", "double", -1e-7),
        ("bool", "boolean", True),
        ("str", "String", 'a "b" \\n\n\t\0/é'),
        ("str", "char[]", "ab"),
        ("list[int]", "List<Integer>", [1, 2]),
        ("list[int]", "Deque<Long>", [1, 2]),
        ("list[bool]", "boolean[]", []),
        ("list[list[int]]", "int[][]", [[1], []]),
        ("list[list[int]]", "ArrayList<ArrayList<Integer>>", [[1], []]),
        ("list[list[int]]", "List<int[]>", [[1], []]),
        ("list[list[str]]", "char[][]", [["a", "b"]]),
        ("list[int | None]", "Integer[]", [1, None]),
        ("tuple[str, int, float]", "Object[]", ["a", 1, 0.5]),
        ("list[tuple[int, int]]", "int[][]", [[1, 2]]),
        ("str | None", "String", None),
        ("ListNode", "ListNode", [1, 2, 3]),
        ("ListNode", "ListNode", []),
        ("list[ListNode]", "ListNode[]", [[1], [], [2, 3]]),
        ("TreeNode", "TreeNode", [1, None, 2, 3, None, None, 4]),
        ("TreeNode", "TreeNode", []),
        ("Nested", "Object", [1, [2, [], [[3]]]]),
    ]
    numbered = list(enumerate(samples))
    lines = [f"echo_{at}(x: {kind}) -> {kind}" for at, (kind, _, _) in numbered]
    methods = [f"{name} echo{at}({name} x) {{ return x; }}" for at, (_, name, _) in numbered]
    problem = typed("\n".join(["Echo()", "rest()", *lines]))
    code = f"class Echo {{ void rest() {{}} {' '.join(methods)} }}"
    calls = [["rest"], *([f"echo_{at}", value] for at, (_, _, value) in numbered)]
    assert answers(java, problem, code, [[], calls]) == [[None, *(each[2] for each in samples)]]


@pytest.mark.parametrize(
    "code",
    [
        "int[] double_all(int[] a) { return Arrays.stream(a).map(x -> 2 * x).toArray(); }",
        """
        package leetcode.easy; // class Solution { “é
        import java.util.List;
        class Twice { int of(int x) { return 2 * x; } }
        static final String BRACE = "}";
        static List<Integer> doubleAll(List<Integer> a) { a.replaceAll(new Twice()::of); return a; }
        """,
        """
        public class Main {
            static long[] doubleAll(int[] a, int i) { return new long[] {2 * a[i]}; }
            private static long[] doubleAll(int[] a) { return doubleAll(a, 0); }
            public static void main(String[] args) { System.exit(3); }
        }
        """,
    ],
    ids=["bare", "bare with a package and a helper", "static with an overload and a main"],
)
def test_a_method_is_found_however_it_is_laid_out(java, code):
    assert answers(java, DOUBLE, code, [[4]]) == [[8]]


def test_a_node_class_of_the_students_own_is_used(java):
    code = """
    class Solution {
        class TreeNode { int data; TreeNode left, right; TreeNode(int d) { data = d; } }
        TreeNode lower(TreeNode root) { return root.right; }
    }
    """
    assert answers(java, typed("lower(root: TreeNode) -> TreeNode"), code, [[1, 2, 3]]) == [[3]]


def test_the_library_that_students_use_works(java):
    uses = {
        "Scanner s = new Scanner(System.in).useLocale(Locale.US); say(s.nextDouble());": "1.5",
        "say(new DataInputStream(new BufferedInputStream(System.in)).readLine());": "1.5",
        'say(String.format("%,.2f|%3s", 1234.5, "é"));': "1,234.50|  é",
        'say(new java.text.DecimalFormat("0.00").format(2.5));': "2.50",
        'say(new Formatter().format("%d", 4));': "4",
        "say(BigInteger.TWO.pow(70).mod(BigInteger.TEN));": "4",
        'say(new BigDecimal("2.345").setScale(2, RoundingMode.HALF_UP));': "2.35",
        'say(Stream.of("a").collect(Collectors.groupingBy(String::length)));': "{1=[a]}",
        'say("abca".chars().distinct().summaryStatistics().getCount());': "3",
        'say(java.util.regex.Pattern.compile("b+").matcher("abb").replaceAll("c"));': "ac",
        "say(new HashSet<>(List.of(new Spot(1, 2), new Spot(1, 2))));": "[Spot[x=1, y=2]]",
        'switch (Suit.valueOf("RED")) { case RED -> say(EnumSet.allOf(Suit.class)); }': "[RED]",
        'say(switch ("b") { case "a" -> 1; case "b" -> 2; default -> 3; });': "2",
        'say(new StringBuilder(args.length == 0 ? "ab" : "").insert(0, 1L).reverse());': "ba1",
        "try (var w = new PrintWriter(System.out, true)) { w.print(1); }": "1",
        "int[][] g = new int[1][1]; Arrays.fill(g[0].clone(), 1); say(g[0][0]);": "0",
        "say(new Exception().getClass().getSimpleName()); assert args.length == 1;": "Exception",
        "synchronized (args) { say(new java.awt.Point(1, 2).y); }": "2",
        "say(java.time.LocalDate.of(2024, 2, 29).getDayOfWeek());": "THURSDAY",
        "say(System.currentTimeMillis() > 0 && System.nanoTime() > 0);": "true",
        'Thread t = new Thread(null, () -> say(1), "", 1 << 26); t.start(); t.join();': "1",
        "try { say(1); System.exit(0); } catch (Throwable t) { say(2); } finally { say(3); }": "1",
        "say(depth(100_000));": "100000",
        "say(Integer.MAX_VALUE + args.length + 1);": "-2147483648",
    }
    members = """
        record Spot(int x, int y) {}
        enum Suit { RED }
        static void say(Object o) { System.out.print(o); }
        static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
    """
    ran = run_each(java, list(uses), members, given="1.5\n")
    assert [each.fault or each.answer for each in ran] == list(uses.values())


def test_java_21_works_on_a_jdk_that_has_it(judge, java):
    code = """
    public class Main {
        sealed interface Shape {}
        record Square(int side) implements Shape {}
        enum Dot implements Shape { ONE }
        public static void main(String[] args) {
            Shape shape = java.util.List.<Shape>of(Dot.ONE, new Square(1)).getLast();
            System.out.print(switch (shape) { case Dot.ONE -> 0; case Square(int s) -> s; });
        }
    }
    """
    judgement = judge.judge(PROGRAM, code, language="java")
    if needs_jdk().version >= 21:
        assert judgement.verdict == "accepted"
    else:
        assert judgement.error.type == "CompileError"


def test_each_input_starts_afresh_and_chance_repeats(java):
    code = """
    import java.util.*;
    public class Main {
        static int runs;
        public static void main(String[] args) {
            List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8));
            Collections.shuffle(cards);
            long local = java.util.concurrent.ThreadLocalRandom.current().nextLong(1, 1L << 40);
            System.out.print(++runs + " " + cards + Math.random() + new Random().nextInt() + local);
            System.out.print(Locale.getDefault() + " " + System.nanoTime());
            Locale.setDefault(Locale.UK);
            System.out.close();
        }
    }
    """
    first, second = run(java, PROGRAM, code, "", "")
    assert first.answer.startswith("1 [")
    assert first == second


def test_debugging_prints_are_kept_apart_from_the_answer(java):
    code = """
    int[] doubleAll(int[] nums) {
        System.out.println("here");
        new Exception("why").printStackTrace();
        return new int[] {2};
    }
    """
    (ran,) = run(java, DOUBLE, code, [[1]])
    assert json.loads(ran.answer) == [2]
    assert ran.output.splitlines() == [
        "here",
        "java.lang.Exception: why",
        "\tat Solution.doubleAll(Submission.java:3)",
    ]


def test_work_leaves_out_building_the_arguments(java):
    code = "ListNode same(ListNode head) { return head; }"
    short, long = run(java, typed("same(head: ListNode) -> ListNode"), code, [[1]], [[1] * 5000])
    assert short.work == long.work > 0


def test_library_calls_are_charged_by_size(java):
    quadratic = [
        "list.contains(-1);",
        "list.add(list.remove(0));",
        "linked.get(i);",
        "text += 'x';",
        "text.substring(i);",
        "Arrays.copyOf(array, i);",
        "Arrays.stream(array, 0, i).sum();",
        "Collections.max(list);",
    ]
    linear = [
        "set.contains(-1);",
        "list.add(list.remove(n - 1));",
        "linked.add(linked.remove(0));",
        "linked.add(i); linked.remove(linked.peek());",
        "text.indexOf('x', i);",
        "Arrays.fill(array, i, i + 1, 0);",
        "set.stream().findFirst();",
    ]
    members = """
        static int n; static int[] array; static String text;
        static List<Integer> list; static LinkedList<Integer> linked; static Set<Integer> set;
        static void fill() {
            array = new int[n = new Scanner(System.in).nextInt()]; text = "x".repeat(n);
            list = new ArrayList<>(IntStream.range(0, n).boxed().toList());
            linked = new LinkedList<>(list); set = new LinkedHashSet<>(list);
        }
    """
    loops = [f"fill(); for (int i = 0; i < n; i++) {{ {each} }}" for each in quadratic + linear]
    small, large = (run_each(java, loops, members, given=str(n)) for n in (2000, 4000))
    steep = [after.work > 3 * before.work for before, after in zip(small, large, strict=True)]
    assert steep == [True] * len(quadratic) + [False] * len(linear)


def test_the_slow_way_fails_where_speed_is_the_lesson(judge, java):
    code = """
    long countOvertakes(int[] times) {
        long overtakes = 0;
        for (int j = 0; j < times.length; j++)
            for (int i = 0; i < j; i++) if (times[i] > times[j]) overtakes++;
        return overtakes;
    }
    """
    judgement = judge.judge(ProblemBank().get("count_overtakes"), code, language="java")
    assert (judgement.verdict, judgement.growth) == ("too_slow", None)
    assert judgement.passed == judgement.total


def test_a_starter_compiles_whatever_its_types_and_names(java):
    problem = typed(
        "Box(default: list[tuple[str, int]])\n"
        "new(new: Nested, nodes: list[ListNode]) -> tuple[int, list[str]]\n"
        "pairs(root: TreeNode) -> list[tuple[int, int]]\n"
        "maybe() -> list[int] | None"
    )
    calls = [["new", 1, []], ["pairs", [1]], ["maybe"]]
    assert answers(java, problem, java.starter(problem), [[[]], calls]) == [[[], [], None]]

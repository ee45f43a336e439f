"""Programs with known faults, and ways to play a student through the API."""

from tests.support.servers import ok

CORRECT = """\
def two_sum(nums, target):
    seen = {}
    for place, number in enumerate(nums):
        if target - number in seen:
            return [seen[target - number], place]
        seen[number] = place
"""
SYNTAX_ERROR = "def two_sum(nums, target)\n    return [0, 1]\n"
NOTHING_PASSES = "def two_sum(nums, target):\n    return [9, 9]\n"
RETURNS_EARLY = """\
def two_sum(nums, target):
    for i in range(len(nums)):
        if target - nums[i] in nums[i + 1 :]:
            return [i, nums.index(target - nums[i], i + 1)]
        else:
            return []
"""
MISSES_NEGATIVES = CORRECT.replace("if target", "if min(nums) >= 0 and target") + "    return []\n"
RUNNING_SUM = """\
def running_sum(nums):
    return [sum(nums[: end + 1]) for end in range(len(nums))]
"""
RUNNING_SUM_MISSES_NEGATIVES = RUNNING_SUM.replace(
    "sum(nums[: end + 1])", "abs(sum(nums[: end + 1]))"
)


def submit(student, code, seconds=120, edits=9, problem="two_sum"):
    signals = {"time_taken_sec": seconds, "code_edit_count": edits}
    return ok(
        student.post("/api/submissions", json={"problem_id": problem, "code": code} | signals)
    )


def hint(student, problem="two_sum"):
    return ok(student.post("/api/hints", json={"problem_id": problem}))


def insights(student):
    return ok(student.get("/api/insights"))


def next_problem(student):
    return ok(student.get("/api/next-problem"))


def patterns_of(items):
    return [item["pattern"] for item in items]

"""A problem as a model would write it."""

HEAD = "def best_over(runs):\n    "
DRAFT = {
    "title": "Best over",
    "statement": "Return the most runs scored in one over, or 0 if there were none.",
    "function": "best_over",
    "parameters": ["runs"],
    "solution": HEAD + "return max(runs, default=0)\n",
    "generator": "def generate(rng, size):\n    return ([rng.randrange(9) for _ in range(size)],)",
    "cases": [
        {"call": "best_over([4, 12, 7])", "expected": "12", "boundary": ""},
        {"call": "best_over([9, 2])", "expected": "9", "boundary": ""},
        {"call": "best_over([])", "expected": "0", "boundary": "the empty list"},
    ],
    "hints": ["What do you keep?", "Keep the best so far.", "Walk once, keeping the largest."],
    "wrong": [
        {"code": HEAD + "return max(runs)", "mistake": "Forgets the empty list."},
        {"code": HEAD + "return sum(runs)", "mistake": "Adds them up."},
    ],
}


def commission(student, skill="Arrays"):
    return student.post("/api/own-problems", json={"skill": skill, "theme": "cricket"})

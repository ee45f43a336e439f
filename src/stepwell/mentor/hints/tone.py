"""How each rung of the ladder opens, for each pattern."""

from stepwell.mentor.patterns.pattern import Pattern

OPENINGS: dict[Pattern, tuple[str, str, str, str]] = {
    "rushing": (
        "Slow down, and re-read the statement and your code once before you run it again.",
        "Take this one slowly, and read it twice.",
        "Hands off the keyboard for a moment.",
        "Read this to the end before you type, then check each step as you write it.",
    ),
    "guessing": (
        "Before you change anything, say your plan in one sentence, then trace one example.",
        "Trace this by hand, and write down each variable as it changes.",
        "Read this, then say your plan aloud in your own words.",
        "Trace this plan on one example before you turn it into code.",
    ),
    "overthinking": (
        "Trust yourself, and start simple: it does not have to be perfect.",
        "No rewrite is needed. Look at just this one thing.",
        "It is simpler than it may feel. One idea is enough.",
        "Trust this plain plan, and submit as soon as it runs.",
    ),
    "concept_gap": (
        "There is one concept behind this, and it is worth learning step by step.",
        "A small example shows the concept best.",
        "Here is the concept. Take your time with it.",
        "Here is how the concept turns into steps.",
    ),
    "boundary_weakness": (
        "List the edge cases first: empty, one item, zero, negative, duplicates.",
        "Put this on your list of edge cases to check.",
        "As you read this, ask what it does at each edge.",
        "List the edge cases, and check each step of this plan against them.",
    ),
}

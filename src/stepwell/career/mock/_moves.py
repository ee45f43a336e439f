"""The next move, from the transcript alone: probe the last answer, move on, or finish."""

from stepwell.career.mock._agenda import is_tool
from stepwell.career.mock._transcript import (
    STORY_PARTS,
    Ask,
    CodeRun,
    Heard,
    Lack,
    Topic,
    Transcript,
    Turn,
)
from stepwell.judge.problem import Problem
from stepwell.text._lexicon import word_file

_FOLLOW_UPS: dict[Ask, int] = {"story": 3, "boundary": 0}
_PROBES: dict[Lack, str] = {
    "reason": "What did it give you that another tool would not have?",
    "fix": "What was the cause, and how did you fix it?",
    "own_part": "That is what the team did. Which part did you do yourself?",
    "evidence": "How did you measure that, and what was it before?",
    "use": "What is one specific thing that you did with it, and how did that work?",
    "situation": "Can you take me to one particular situation? When and where was it?",
    "task": "What exactly was your task: what did you have to achieve?",
    "action": "What action did you yourself take, step by step?",
    "result": "What was the result? How did it end?",
    "cost": "How much time would that take as the input grows?",
    "growth": "Can you give that as an order of growth, in big O?",
    "right_growth": "Count again how often your innermost step runs. What do you get?",
}
_THANKS: dict[Ask, str] = {
    "built": "I can picture that.",
    "why": "I see why.",
    "broke": "Good, that was a real fault.",
    "mine": "That is clear.",
    "skill": "Good example.",
    "approach": "All right.",
}
_FOR_DETAIL: dict[Ask, str] = {
    "built": "Can you be specific? What does someone do with it, and what happens inside?",
    "why": "That could be said of many tools. What did this project need that made it the choice?",
    "broke": "Can you take one specific fault? What did you see, and how did you find the cause?",
    "change": "Which specific part would you change, and what is wrong with it now?",
    "mine": "Can you be specific? Which piece did you write or make yourself?",
    "claim": "Can you be specific? What did you count or time, and when?",
    "approach": "Can you be specific? What would you keep track of, and what happens at each step?",
    "constraint": "Can you be specific? Which step would change, and into what?",
}


def first_turn(topics: list[Topic], problem: Problem | None) -> Turn:
    return Turn(topic=0, text=_question(topics[0], "", None, problem) or "")


def next_turn(transcript: Transcript, problem: Problem | None) -> Turn | None:
    last = transcript.turns[-1]
    topic, heard = transcript.topics[last.topic], last.heard
    probed = [turn.probes for turn in transcript.on(last.topic) if turn.probes]
    # Speed is taken up by the changed constraint.
    unasked = [lack for lack in heard.lacks if lack not in (*probed, "speed")]
    # With no occasion even when asked for one, there is no task or result to ask about.
    is_stuck = "answer" in heard.lacks or (probed and set(STORY_PARTS) <= set(heard.lacks))
    if unasked and not is_stuck and len(probed) < _FOLLOW_UPS.get(topic.ask, 1):
        text = _follow_up(topic, unasked[0], heard)
        return Turn(topic=last.topic, text=text, probes=unasked[0], skill=last.skill)
    for number in range(last.topic + 1, len(transcript.topics)):
        coming = transcript.topics[number]
        tool = _tool_to_ask_about(transcript, coming)
        if question := _question(coming, tool, transcript.run, problem):
            lead = _reaction(topic, heard, transcript.run)
            mentioned = f"You mentioned {tool}. " if tool and tool != coming.skill else ""
            skill = tool or coming.skill
            return Turn(topic=number, lead=lead, text=f"{mentioned}{question}", skill=skill)
    return None


def _follow_up(topic: Topic, lack: Lack, heard: Heard) -> str:
    if lack == "working_code":
        fault = heard.run.fault if heard.run else ""
        return f"I ran it, and it is not right yet. {fault} Can you mend it?"
    return f"You said “{heard.quote}”. {_PROBES.get(lack) or _FOR_DETAIL[topic.ask]}"


def _tool_to_ask_about(transcript: Transcript, coming: Topic) -> str:
    """One that the student has just named comes before one from the resume."""
    if coming.ask != "why":
        return ""
    named = [s for turn in reversed(transcript.turns) for s in turn.heard.skills if is_tool(s)]
    later = {topic.skill for topic in transcript.topics if topic.ask == "skill"}
    return next((skill for skill in named if skill not in later), coming.skill)


def _reaction(topic: Topic, heard: Heard, run: CodeRun | None) -> str:
    if topic.ask == "code" and run:
        if run.accepted:
            return "I ran it, and it passes every case."
        if "speed" in heard.lacks:
            return "I ran it. Its answers are right, but it is too slow."
        verdict = f"I ran it. {run.fault} " if run.fault else ""
        return f"{verdict}Let us leave the code there."
    if topic.ask == "growth" and run:
        if not run.growth:
            return "I could not measure this code's growth, so that answer is not scored."
        return f"{'I measured' if heard.lacks else 'Yes, I measured'} {run.growth}."
    if topic.ask == "boundary" and run:
        should = "" if run.got == run.expected else f", where {run.expected} is expected"
        return f"{'In fact' if heard.lacks else 'Yes,'} it gives {run.got}{should}."
    if "answer" in heard.lacks:
        return "That is all right. Let us move on."
    if heard.lacks:
        return "Let us move on."
    if topic.ask == "story":
        return "That is a whole story, so I have kept it for you."
    return _THANKS.get(topic.ask, "Thank you.")


def _question(topic: Topic, tool: str, run: CodeRun | None, problem: Problem | None) -> str | None:
    """None where there is nothing to ask, as about the growth of code that does not run."""
    if topic.text:
        return topic.text
    if problem:
        return _about_code(topic.ask, run, problem)
    name = topic.subject or "it"
    return {
        "built": f"Tell me about {topic.subject or 'the project that you know best'}. "
        "What did you build?",
        "why": f"Why did you choose {tool} for {name}, and not something else?"
        if tool
        else f"Which was the main tool or method in {name}, and why did you choose it?",
        "broke": f"What broke while you were building {name}, and what did you do about it?",
        "mine": f"Which part of {name} was yours?",
        "change": f"If you built {name} again, what would you change?",
        "skill": f"Your resume lists {topic.skill}. What have you done with it?",
    }.get(topic.ask)


def _about_code(ask: Ask, run: CodeRun | None, problem: Problem) -> str | None:
    match ask:
        case "approach":
            return f"The problem is {problem.title}. Before you code, how would you solve it?"
        case "code":
            return "Now write it."
        case "growth" if run and run.runs and problem.language != "sql":
            return "How does the running time of your code grow with its input?"
        case "boundary" if run and run.call:
            return f"Take a boundary case: {run.boundary}. What does your code give for {run.call}?"
        case "constraint":
            return changed_constraint(run, problem)["text"]
    return None


def changed_constraint(run: CodeRun | None, problem: Problem) -> dict[str, str]:
    changes: dict[str, dict[str, str]] = word_file("mocks/constraints")
    if run and run.is_slow and problem.language != "sql":
        return changes["slow"] | ({"answer": problem.concept} if problem.concept else {})
    return changes.get(problem.pattern or "", changes["any"])

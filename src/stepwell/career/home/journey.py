"""The stages of the loop, and the one next action."""

from urllib.parse import quote

from pydantic import BaseModel

from stepwell.career.roadmap.steps import Roadmap
from stepwell.features._coaching import Today
from stepwell.text._wording import counted


class JourneyStage(BaseModel):
    title: str
    path: str
    done: bool
    detail: str


class NextAction(BaseModel):
    title: str
    reason: str
    label: str
    path: str


class Milestones(BaseModel):
    """When each stage last happened, as a position in the student's history. 0 is never."""

    planned: int
    practised: int
    verified: int
    evolved: int
    searched: int


def stages(
    plan: Roadmap, gaps: int, verified: int, past: Milestones, imported: int = 0
) -> list[JourneyStage]:
    steps = counted(len(plan.roadmap), "step")
    unchecked = f" ({imported} imported)" if imported else ""
    rows = [
        ("Gaps", "/gaps", plan.targets, counted(gaps, "open gap"), "Add a posting"),
        ("Roadmap", "/roadmap", past.planned, f"{steps} under way", "Plan three steps"),
        ("Practice", "/practice", past.practised, "Under way", "Solve a problem"),
        (
            "Interview",
            "/interviews",
            verified,
            f"{counted(verified, 'skill')} verified{unchecked}",
            "Earn a badge",
        ),
        ("Resume", "/resume", past.evolved, "Updated", "Add your proof"),
        ("Internships", "/jobs", past.searched, "Searched", "Find matches"),
    ]
    return [
        JourneyStage(title=title, path=path, done=bool(done), detail=after if done else before)
        for title, path, done, after, before in rows
    ]


def next_task(today: Today) -> NextAction:
    if task := next((task for task in today.tasks if not task.done), None):
        label = f"Start ({task.minutes} min)"
        return NextAction(title=task.title, reason=task.reason, label=label, path=task.link)
    if today.days_left == 0:
        title, reason = "Your drive is today", "Carry your resume, and read each question twice."
    elif today.tasks:
        title, reason = "That is today's work done", "Rest is part of the plan."
    else:
        title, reason = "Nothing is planned for today", "The plan shows what comes next."
    return NextAction(title=title, reason=reason, label="See the plan", path="/plan")


def next_action(plan: Roadmap, has_resume: bool, past: Milestones) -> NextAction:
    def action(title: str, reason: str, label: str, path: str) -> NextAction:
        return NextAction(title=title, reason=reason, label=label, path=path)

    def interview(skill: str, reason: str) -> NextAction:
        path = f"/interviews?skill={quote(skill, safe='')}"
        return action(f"Prove your {skill}", reason, "Go to the interview", path)

    if not plan.targets:
        needed = (
            "a posting that you want"
            if has_resume
            else "your resume and a posting, or try a sample"
        )
        reason = f"Bring {needed}. You will see what it asks for and what you already show."
        reason += "" if has_resume else " With no resume, you can write one there."
        return action("Find your skill gaps", reason, "Start", "/gaps")
    if not plan.requirements:
        reason = "Stepwell recognised no skill in your posting, so it cannot tell what is missing."
        return action("Try another posting", reason, "Add a posting", "/gaps/new")
    if not has_resume:
        reason = "Without one, every skill that your targets ask for counts as missing."
        return action("Add your resume", reason, "Upload a resume", "/resume/read")
    if past.verified > past.evolved:
        reason = "You have verified a skill since your resume was last updated."
        return action("Put your proof on your resume", reason, "Update my resume", "/resume")
    if plan.closed_targets == plan.targets:
        reason = "Every posting that you aim for has closed. Your roadmap and progress stay."
        return action("Aim for an open posting", reason, "Add a posting", "/gaps/new")
    if unproved := [skill for skill in plan.prove_first if skill in plan.to_prove]:
        return interview(unproved[0], "A target requires it, and your resume only lists it.")
    pressing = [step for step in plan.roadmap if step.pressing]
    if pressing and not past.planned:
        reason = "Turn your gaps into three steps, each with a syllabus and a project."
        return action("Plan what to learn", reason, "See my roadmap", "/roadmap")
    if pressing:
        step = pressing[0]
        left = [topic for topic in step.syllabus if topic not in step.ticked]
        if step.closes_with == "interview" and (
            not left or (step.finished_project and not step.missed_topics)
        ):
            return interview(step.skill, "You have done the work. Eight of ten earns the badge.")
        if left:
            reason = f"The next topic on your roadmap is “{left[0]}”."
            return action(f"Learn {step.skill}", reason, "Open the roadmap", "/roadmap")
        return action(
            f"Build your {step.skill} project", step.project, "Open the roadmap", "/roadmap"
        )
    if plan.to_prove and not past.verified:
        return interview(plan.to_prove[0], "Your resume claims it. A badge would prove it.")
    done = "Your open targets have no gaps" if plan.roadmap else "Nothing is left on your roadmap"
    reason = f"{done}. See which live internships fit you now."
    return action("Find internships", reason, "See my matches", "/jobs")

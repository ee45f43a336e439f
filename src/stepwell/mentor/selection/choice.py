"""Which problem comes next, and why."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from pydantic import BaseModel

from stepwell.mentor.mastery._rating import Ratings, chance, mastery, problem_rating
from stepwell.mentor.patterns.pattern import APPROACHES, Pattern
from stepwell.text._wording import counted, with_article

DIFFICULTIES = ("easy", "medium", "hard")
# With no pattern, step up to a difficulty once a first try at it is this likely to succeed.
READY_AT = 0.5
BEST_CHANCE = 0.6
_PURPOSES: dict[Pattern, str] = {
    "rushing": "that punishes careless reading",
    "guessing": "that you can plan and trace by hand",
    "overthinking": "for a quick win",
    "concept_gap": "on {prerequisite}, which it builds on",
    "boundary_weakness": "that is rich in edge cases",
}


@dataclass(frozen=True)
class Candidate:
    id: str
    title: str
    difficulty: str
    # The problem's own topics, without the language.
    topics: Sequence[str]
    skills: Sequence[str]
    rating: float
    tags: Sequence[str] = ()
    # The student's open career gaps that solving it would close, most important first.
    gaps: Sequence[str] = ()
    solved_at: datetime | None = None
    review_due_at: datetime | None = None


@dataclass(frozen=True)
class Learner:
    ratings: Ratings = field(default_factory=dict)
    pattern: Pattern | None = None
    # For a concept gap: the skill to fall back on.
    prerequisite: str | None = None
    # From 0 to 1, by importance.
    gap_weights: Mapping[str, float] = field(default_factory=dict)
    latest_problem: str | None = None
    language: str = "Python"


class NextProblem(BaseModel):
    """With no problem left and no review due, only the reason is set."""

    problem_id: str | None
    title: str | None
    difficulty: str | None
    reason: str
    is_review: bool = False
    pattern: Pattern | None = None


def choose(candidates: Sequence[Candidate], learner: Learner, now: datetime) -> NextProblem:
    on_offer = [
        each
        for each in candidates
        if not each.solved_at or (each.review_due_at and each.review_due_at <= now)
    ]
    if not on_offer:
        reason = "You have solved every problem, and no review is due yet."
        return NextProblem(problem_id=None, title=None, difficulty=None, reason=reason)
    wanted = _difficulty(learner)

    def rank(each: Candidate) -> tuple[int, bool, bool, float]:
        distance = abs(DIFFICULTIES.index(each.difficulty) - DIFFICULTIES.index(wanted))
        # Only a pattern may hold back a review that is due.
        if each.solved_at and not learner.pattern:
            distance = 0
        stuck_on = each.id == learner.latest_problem and not each.solved_at
        return -distance, not stuck_on, _suits_pattern(each, learner), _worth(each, learner)

    best = max(on_offer, key=rank)
    return NextProblem(
        problem_id=best.id,
        title=best.title,
        difficulty=best.difficulty,
        reason=" ".join(_reasons(best, learner, wanted, now)),
        is_review=best.solved_at is not None,
        pattern=learner.pattern,
    )


def _difficulty(learner: Learner) -> str:
    if learner.pattern:
        return APPROACHES[learner.pattern].next_difficulty
    within_reach = [
        difficulty
        for difficulty in DIFFICULTIES
        if chance(learner.ratings, [learner.language], problem_rating(difficulty)) >= READY_AT
    ]
    return within_reach[-1] if within_reach else "easy"


def _suits_pattern(candidate: Candidate, learner: Learner) -> bool:
    if learner.pattern == "concept_gap":
        return learner.prerequisite in candidate.skills
    # Any easy problem is a win, so that tag is a preference and not a demand.
    if learner.pattern in ("rushing", "boundary_weakness"):
        return APPROACHES[learner.pattern].next_tag in candidate.tags
    return True


def _weakest_topic(candidate: Candidate, ratings: Ratings) -> str | None:
    """A topic of this problem in which the student has done worse than expected."""
    weak = [topic for topic in candidate.topics if topic in ratings and ratings[topic].value < 0]
    return min(weak, key=lambda topic: ratings[topic].value, default=None)


def _worth(candidate: Candidate, learner: Learner) -> float:
    likely = chance(learner.ratings, candidate.skills, candidate.rating)
    if learner.pattern == "overthinking":
        worth = likely + 0.5 * ("warm-up" in candidate.tags)
    else:
        worth = -abs(likely - BEST_CHANCE)
        if weakest := _weakest_topic(candidate, learner.ratings):
            worth += min(0.6, 0.2 - learner.ratings[weakest].value)
    if not learner.ratings and "warm-up" in candidate.tags:
        worth += 0.3
    # Stay in the language that the student is working in, unless a gap or a review calls.
    worth += 0.3 * (learner.language in candidate.skills)
    worth += 0.1 * any(topic not in learner.ratings for topic in candidate.topics)
    if candidate.gaps:
        worth += 1.5 + learner.gap_weights[candidate.gaps[0]]
    return worth + 3 * (candidate.solved_at is not None)


def _reasons(chosen: Candidate, learner: Learner, wanted: str, now: datetime) -> list[str]:
    reasons = []
    kind = f"{with_article(chosen.difficulty)} problem"
    if learner.pattern:
        approach = APPROACHES[learner.pattern]
        purpose = _PURPOSES[learner.pattern].format(prerequisite=learner.prerequisite)
        offer = f"{kind} {purpose}" if _suits_pattern(chosen, learner) else kind
        because = f"{approach.next_reason} ({approach.title.lower()})"
        reasons.append(f"{because}, so here is {offer}.")
    if chosen.solved_at:
        days = counted((now - chosen.solved_at).days, "day")
        reasons.append(f"It is due for review: you last solved it {days} ago.")
    elif chosen.difficulty != wanted:
        reasons.append(f"You have solved every {wanted} problem, and this is the nearest.")
    if chosen.gaps:
        reasons.append(f"It practises {chosen.gaps[0]}, an open gap for a job you are aiming at.")
    elif weakest := _weakest_topic(chosen, learner.ratings):
        figure = mastery(learner.ratings, weakest)
        reasons.append(f"It works on {weakest}, where your mastery is {figure:.0%}.")
    if reasons:
        explained = learner.pattern or chosen.solved_at or chosen.difficulty != wanted
        return reasons if explained else [f"This is {kind} at your level.", *reasons]
    if not learner.ratings:
        return [f"Start with {kind}: how it goes shows what to suggest next."]
    likely = chance(learner.ratings, chosen.skills, chosen.rating)
    new = [topic for topic in chosen.topics if topic not in learner.ratings]
    return [
        f"This is {kind} at your level: your chance at the first try is about {likely:.0%}.",
        *[f"It brings in {topic}, which you have not tried yet." for topic in new[:1]],
    ]

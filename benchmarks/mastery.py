"""How well the mastery model predicts a first-try solve, on the CSEDM 2019 (ITAP) logs.

    python -m benchmarks.mastery FOLDER    # the folder with Predict.csv

Each official fold is predicted in time order: problem ratings come from the other folds, and a
student's ratings only from their own earlier problems. The logs label neither skills nor
difficulty, so every problem is a medium one in Python.
"""

import csv
import statistics
import sys
from bisect import bisect_left, bisect_right
from collections import defaultdict
from pathlib import Path

from stepwell.mentor.mastery._rating import Rating, after_attempt, chance, problem_rating

SKILLS = ["Python"]
Row = dict[str, str]


def auc(predictions: list[tuple[float, bool]]) -> float:
    failures = sorted(score for score, solved in predictions if not solved)
    solves = [score for score, solved in predictions if solved]
    wins = sum(bisect_left(failures, score) + bisect_right(failures, score) for score in solves)
    return wins / 2 / len(solves) / len(failures)


def predict(training: list[Row], test: list[Row]) -> dict[str, list[tuple[float, bool]]]:
    outcomes = defaultdict(list)
    for row in training:
        outcomes[row["ProblemID"]].append(row["FirstCorrect"] == "TRUE")
    students: dict[tuple[str, str], dict[str, Rating]] = defaultdict(dict)
    predictions = defaultdict(list)
    for row in sorted(test, key=lambda row: int(row["StartOrder"])):
        known, solved = outcomes[row["ProblemID"]], row["FirstCorrect"] == "TRUE"
        predictions["mean per problem"].append((statistics.fmean(known), solved))
        for name, problem in {
            "Stepwell": problem_rating("medium", len(known), sum(known)),
            "Stepwell, knowing nothing of the problem": problem_rating("medium"),
        }.items():
            ratings = students[name, row["SubjectID"]]
            predictions[name].append((chance(ratings, SKILLS, problem), solved))
            ratings |= after_attempt(ratings, SKILLS, problem, first_try=True, solved=solved)
            if not solved and row["EverCorrect"] == "TRUE":
                hints = int(row["UsedHint"] == "TRUE")
                ratings |= after_attempt(
                    ratings, SKILLS, problem, first_try=False, solved=True, hints=hints
                )
    return predictions


def main(folder: Path) -> None:
    with (folder / "Predict.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    folds = [
        predict([r for r in rows if r["Fold"] != fold], [r for r in rows if r["Fold"] == fold])
        for fold in sorted({row["Fold"] for row in rows})
    ]
    print(f"{len(rows)} first tries in {len(folds)} folds")
    for name in folds[0]:
        pooled = auc([prediction for fold in folds for prediction in fold[name]])
        mean = statistics.fmean(auc(fold[name]) for fold in folds)
        print(f"{name:42} AUC {pooled:.3f} pooled, {mean:.3f} mean of folds")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))

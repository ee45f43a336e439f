"""Model-written resumes with model-labelled faults, made apart from the rules."""

from pathlib import Path

from benchmarks.reviewing import score

CASES = Path(__file__).parents[2] / "cases/review"


def test_nine_in_ten_planted_faults_are_found_and_good_resumes_pass():
    faults, good = score(CASES)
    assert len(faults) > 100
    assert sum(is_found for _, _, is_found in faults) >= 0.9 * len(faults)
    assert len(good) == 10
    assert all(sum(x.weight != "low" for x in findings) <= 1 for findings in good.values())

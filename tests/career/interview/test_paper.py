import random
from collections import Counter

import pytest

from stepwell.career.interview.paper import draw_exam, draw_practice
from stepwell.career.questions._bank import EXAM_LEVELS, bundled_banks


@pytest.mark.parametrize("bank", bundled_banks(), ids=lambda bank: bank.skill)
def test_exams_rise_in_level_have_few_open_questions_and_a_retake_is_all_new(bank):
    for seed, model_marks in enumerate([True, False] * 2):
        rng, seen = random.Random(seed), Counter()
        for attempt in (1, 2, 3, 4):
            paper = draw_exam(bank, seen, rng, model_marks=model_marks)
            assert tuple(question.level for question in paper) == EXAM_LEVELS
            most_open = 1 if attempt == 1 and not model_marks else 3
            assert sum(question.kind == "open" for question in paper) <= most_open
            assert len({question.id for question in paper}) == 10
            assert attempt > 2 or not any(question.id in seen for question in paper)
            seen.update(question.id for question in paper)
        assert not any(question.id in seen for question in draw_practice(bank, {}, rng))


def test_values_and_the_order_of_choices_vary_between_exams():
    bank = next(bank for bank in bundled_banks() if bank.skill == "Python")
    drawn = [q for seed in range(20) for q in draw_exam(bank, {}, random.Random(seed))]
    ids = {question.id for question in drawn}
    assert len({(question.id, question.code) for question in drawn}) > len(ids)
    assert len({(question.id, question.choices) for question in drawn}) > len(ids)

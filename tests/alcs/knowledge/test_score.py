"""A reader is told of the step limit only where it is a cause of failure."""

import pytest

from alcs.knowledge.score import Score, without_slips


@pytest.mark.parametrize(
    ("success", "falls", "words", "is_cut"),
    [
        (1, 0, "reaches food in 10 steps on average", False),
        (0.5, 0, "reaches food in 50% of trials, in 10 steps when it does", True),
        (0.7, 0.3, "reaches food in 70% of trials, in 10 steps when it does, and falls into a pit in 30%", False),
        (0.62, 0.3, "reaches food in 62% of trials, in 10 steps when it does, and falls into a pit in 30%", True),
        (0, 0.3, "never reaches food, and falls into a pit in 30% of trials", True),
        (0, 1, "always falls into a pit", False),
        (0, 0, "never reaches food", True),
    ],
)
def test_the_words_name_each_way_to_fail(success, falls, words, is_cut):
    score = Score(100 - 90 * success, success, 100, falls)
    assert (score.words, "100 steps" in score.limit_words) == (words, is_cut)


def test_a_fall_is_blamed_neither_on_a_detour_nor_on_a_loop():
    slipping = Score(55, 0.5, 100, 0.5)
    assert without_slips(slipping, Score(100, 0, 100, 1), 0) == "Without slips it always falls into a pit."
    assert "50% of trials. From 1 cell it can get stuck" in without_slips(slipping, Score(100, 0, 100, 0.5), 1)

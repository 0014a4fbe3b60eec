import numpy as np
import pytest

from benchmarks.left_out_terms import GoldSet, left_out

BOTH = np.ones(2, bool)


def gold_set(domain, telling):
    """Of 400 rows, the terms are the 100 that have the `telling` clue. 100 more have the other."""
    clues = np.zeros((400, 2))
    clues[300:, telling] = clues[200:300, 1 - telling] = 1
    matches = np.column_stack((np.arange(300, 400), np.arange(100)))
    return GoldSet(domain, domain, False, clues, matches, 100, 0.0)


def test_a_domain_is_scored_by_what_the_others_teach():
    alike = left_out([gold_set("a", 0), gold_set("b", 0)], BOTH)
    assert alike["a F1"] == alike["a precision at 100"] == 1
    unlike = left_out([gold_set("a", 0), gold_set("b", 1)], BOTH)
    assert unlike["a F1"] == unlike["b precision at 100"] == 0


def test_a_gold_term_that_two_rows_have_is_found_once():
    clues, matches = np.array([[1.0], [3], [2], [0]]), np.array([[1, 0], [0, 0], [3, 1]])
    _, precision, recall = GoldSet("a", "a", False, clues, matches, 4, 0).curves(np.ones(1))
    assert precision == pytest.approx([1, 1 / 2, 2 / 3, 3 / 4])
    assert recall == pytest.approx([1 / 4, 1 / 4, 1 / 4, 2 / 4])

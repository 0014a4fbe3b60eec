from dataclasses import replace

import pytest

from benchmarks.accuracy_terms import any_length_figures, glossary_share
from engine.evaluation.term_ranking import folded
from engine.terms.results import Term

ROW = Term("valve", "valve", "N", 1, 1, 0.0, 0.0, 0.0, True, "")
RANKING = [
    replace(ROW, term="axis", forms=("axes",)),
    replace(ROW, term="rotor", accepted=False),
    replace(ROW, term="fuel pump", variants=("FP",)),
    ROW,
]
GOLD = set(map(folded, ["axes", "FP", "rotor", "gasket"]))


def test_any_spelling_makes_a_listed_row_right():
    precision, recall = 2 / 3, 2 / 4
    f1 = 2 * precision * recall / (precision + recall)
    assert any_length_figures(RANKING, GOLD) == pytest.approx((f1, 0.02))


@pytest.mark.parametrize(("first", "share"), [(1, 0), (2, 0.25)])
def test_a_glossary_is_sought_among_the_first_headwords_and_variants(first, share):
    assert glossary_share(RANKING, GOLD, first) == share

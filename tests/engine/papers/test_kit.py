import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.index.selection import Selection
from engine.papers import kit
from tests.engine.selections import corpus_over


def test_the_three_strategies():
    # x y twice, x y z three times, and x z y five times.
    nps = kit.Cooccurrences(*np.array([[2, 3, 5], [0, 0, 1], [0, 1, 1]]))
    assert [count(nps).sum() for count in (kit.fco, kit.fcco, kit.ficco)] == [10, 5, 2]


def test_a_lead_of_exactly_the_factor_is_never_significant():
    hundredths, low = np.meshgrid(np.arange(100, 1000), np.array([100, 700, 30_000_000]))
    for factor, high, other in zip(
        hundredths.T / 100, (hundredths * low // 100).T, low.T, strict=True
    ):
        assert not kit.significant(high, other, factor[0]).any()
        assert kit.significant(high + 1, other, factor[0]).all()
    assert kit.significant(1, 0, 1000)
    assert not kit.significant(0, 0, 1)


@given(st.lists(st.lists(st.integers(0, 12), min_size=6, max_size=6), min_size=1))
def test_one_ladder_serves_one_phrase_or_many(rows):
    def slowly(ab, ac):
        for rung, (x, y, factor) in enumerate(zip(ab, ac, (1.5, 3, 5), strict=True)):
            if x > y * factor or y > x * factor:
                return kit.LEFT if x > y else kit.RIGHT, rung
        return kit.UNDECIDED, 2

    expected = [slowly(row[:3], row[3:]) for row in rows]
    columns = np.array(rows).T
    assert list(zip(*kit.ladder(columns[:3], columns[3:], (1.5, 3, 5)), strict=True)) == expected
    assert [kit.ladder(row[:3], row[3:], (1.5, 3, 5)) for row in rows] == expected


def asked(index_of, counts, **settings):
    text = "".join(f"We looked at the {phrase}. " * n for phrase, n in counts.items())
    return corpus_over(Selection(index_of(text)), **settings)


@pytest.mark.parametrize(("with_c", "verdict"), [(115, "undecided"), (116, "left")])
def test_bracket_and_rule_two_agree_at_the_edge_of_significance(index_of, with_c, verdict):
    counts = {"valve piston gasket": 1, "valve piston": with_c - 1, "valve gasket": 99}
    corpus = asked(index_of, counts, method="paper", fco_factor=1.15)
    steps = corpus.bracket("valve piston gasket").steps
    assert (steps[0].left, steps[0].right, steps[-1].verdict) == (with_c, 100, verdict)
    unbroken = verdict == "undecided"
    assert corpus.why("valve gasket").rules[1].passed == unbroken
    assert ("valve gasket" in {term.term for term in corpus.terms()}) == unbroken


@pytest.mark.parametrize("method", ["paper", "refined"])
def test_a_phrase_twice_in_one_noun_phrase_counts_twice_in_its_total(index_of, method):
    corpus = asked(index_of, {"cell line cell line": 3, "cell line": 1}, method=method)
    assert corpus.bracket("cell line").total == corpus.why("cell line").total == 7
    starts = corpus.phrase_lines("cell line")._found.starts.tolist()
    assert starts == corpus.term_lines("cell line")._found.starts.tolist()
    assert len(set(starts)) == 7
    assert corpus.count_lines("fcco", "cell", "line").total == 4

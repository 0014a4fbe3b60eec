import json
import re
from dataclasses import replace
from statistics import correlation

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import QueryError
from engine.evaluation.gold import Gold
from engine.evaluation.gold_phrases import GoldTerm
from engine.evaluation.ratings import Pair, evaluate_pairs
from engine.evaluation.statistics import Statistic, estimate, mean, spearman
from engine.evaluation.synonyms import GoldQuestion, evaluate_synonyms
from engine.evaluation.term_ranking import evaluate_terms, folded
from engine.progress import no_progress
from engine.similarity.choice import choose_among
from engine.similarity.results.rankings import Candidate
from engine.terms.results import Term


def slow_ranks(values):
    return [sum(v < value for v in values) + (values.count(value) + 1) / 2 for value in values]


def pairs(ratings, scores):
    """A score of None is a pair that cannot be answered."""

    def score(a, b):
        if scores[int(a)] is None:
            raise QueryError("Unknown.")
        return scores[int(a)]

    items = tuple(Pair(n + 1, str(n), "x", rating) for n, rating in enumerate(ratings))
    return evaluate_pairs(Gold("gold", items), score, no_progress)


def terms(gold, listed, rejected=()):
    ranking = [
        Term(text, text, "", 1, 2, 0, 0, 0, text in listed, "Rule.")
        for text in (*listed, *rejected)
    ]
    items = tuple(GoldTerm(n, text) for n, text in enumerate(gold, 1))
    return evaluate_terms(Gold("gold", items), ranking, lambda _: (9, "Absent."), no_progress)


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4)), min_size=1, max_size=30))
def test_spearman_shares_tied_ranks(points):
    x, y = map(list, zip(*points, strict=True))
    varies = len({*x}) > 1 and len({*y}) > 1
    expected = pytest.approx(correlation(slow_ranks(x), slow_ranks(y))) if varies else None
    assert spearman(np.array(x), np.array(y)) == expected


def test_the_interval_is_seeded_and_as_wide_as_theory_says():
    right = np.array([1.0, 0.0] * 200)
    statistic = Statistic("mean", "mean", lambda ids: mean(right[ids]))
    [figure] = estimate([statistic], 400, no_progress)
    assert figure.interval == pytest.approx((0.5 - 1.96 / 40, 0.5 + 1.96 / 40), abs=0.006)
    assert estimate([statistic], 400, no_progress) == (figure,)


def test_an_unanswered_pair_scores_zero():
    ratings = [4, 3, 2, 1, 0]
    found = pairs(ratings, [None, 0.1, 0.5, 0.6, 0.9])
    data = found.to_dict()
    assert data["pearson"] == pytest.approx(correlation(ratings, [0, 0.1, 0.5, 0.6, 0.9]))
    assert (data["unanswered"], data["coverage"], len(found.points)) == (1, 0.8, 4)
    assert [(miss.kind, miss.line) for miss in found.misses] == [
        ("wrong", 2),
        ("wrong", 5),
        ("unanswered", 1),
    ]
    assert found.misses[0].reason == "Too low: rank 4 against 1."


@pytest.mark.parametrize(
    ("ratings", "scores", "note"),
    [
        ([1], [0.5], "two or more pairs"),
        ([2, 2, 2], [0.1, 0.2, 0.3], "every rating is 2"),
        ([1, 2, 3], [0.1, 0.1, 0.1], "every score is 0.1"),
        ([1, 2, 3], [None] * 3, "every score is 0"),
    ],
)
def test_an_undefined_correlation_is_null_with_a_note(ratings, scores, note):
    found = pairs(ratings, scores)
    data = json.loads(json.dumps(found.to_dict(), allow_nan=False))
    assert data["pearson"] is data["spearman"] is data["intervals"]["pearson"] is None
    assert note in found.notes[0]
    assert "undefined" in found.summary()


def test_huge_ratings_do_not_overflow():
    assert pairs([1e308, 0, -1e308], [3, 2, 1]).figure("pearson").value == pytest.approx(1)


def test_a_tie_or_an_unknown_word_is_wrong():
    scores = {"right": (2, 1), "tie": (1, 1), "near": (1, 2), "far": (1, 9)}

    def choose(word, choices):
        if word not in scores:
            raise QueryError("Unknown.")
        return choose_among(word, choices, "", lambda c: Candidate(c, scores[word][c == "b"]), ())

    items = tuple(GoldQuestion(1, word, "a", ("a", "b")) for word in (*scores, "unknown"))
    found = evaluate_synonyms(Gold("gold", items), choose, no_progress)
    assert (found.figure("accuracy").value, found.figure("chance").value) == (0.2, 0.5)
    assert [miss.words[0] for miss in found.worst("wrong")] == ["far", "near"]
    assert [miss.words[0] for miss in replace(found, limit=1).worst("unanswered")] == ["tie"]
    assert found.covered == 3


@given(st.text("aiesy", min_size=1, max_size=6))
def test_folding_drops_the_longest_ending_that_leaves_two_letters(word):
    cuts = [n for n in range(2, len(word)) if re.fullmatch("i?es|[sey]", word[n:])]
    assert folded(word) == word[: min(cuts, default=None)]


def test_folding_joins_case_plurals_and_apostrophes():
    assert folded("Moon’s  Bodies") == folded("moon's body")


def test_term_figures():
    gold = ["fuel pumps", "Fuel pump", "upper lobe", "air filter", "lung disease", "brake"]
    listed = ["fuel pump", "brakes", "next day", "fuel pumps", "day", "upper lobe"]
    found = terms(gold, listed, ["other side", "air filter", "side"])
    assert {figure.name: figure.value for figure in found.figures} == pytest.approx(
        {
            "f1": 2 * 2 / (4 + 3),
            "p@100": 0.03,
            "ap": (1 / 1 + 2 / 3 + 3 / 5) / 4,
            "precision": 2 / 3,
            "recall": 2 / 4,
            "single_word_precision": 1 / 2,
        }
    )
    assert (found.covered, found.items) == (3, 4)
    assert [(miss.kind, *miss.words, miss.reason) for miss in found.misses] == [
        ("missed", "lung disease", "Absent."),
        ("missed", "air filter", "Rule."),
        ("extra", "next day", "Rank 2."),
    ]


def test_term_figures_that_the_gold_list_cannot_give_are_null():
    singles, phrases = terms(["brake"], ["brake", "fuel pump"]), terms(["fuel pump"], ["brake"])
    assert [figure.value for figure in singles.figures] == [None] * 5 + [1]
    assert [figure.value for figure in phrases.figures] == [0, 0, 0, None, 0, None]
    assert "no term of two or more" in singles.notes[0]
    assert "no one-word term" in phrases.notes[0]

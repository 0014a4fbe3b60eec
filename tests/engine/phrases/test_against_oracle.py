from collections import Counter

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from engine.counts.noun_phrases import NounPhrases
from engine.index.selection import Selection
from tests.engine.phrases import oracle
from tests.engine.selections import corpus_over

NOUNS = ["lung", "disease", "artery", "clinic"]


def runs(shortest, longest, words=NOUNS):
    return st.lists(st.sampled_from(words), min_size=shortest, max_size=longest).map(tuple)


corpora = st.lists(runs(1, 6), min_size=1, max_size=40)


def opened(index_of, corpus, method="paper"):
    index = index_of("\n".join(f"the {' '.join(np)}" for np in corpus), preprocessed=True)
    return index, corpus_over(Selection(index), method=method)


def texts(index, hits):
    spans = zip(hits.starts, hits.ends, strict=True)
    return [tuple(index.text(start, end).split()) for start, end in spans]


@given(corpora, st.lists(st.tuples(runs(1, 2), runs(1, 2)), min_size=8, max_size=8))
def test_counts_and_their_lines(index_of, corpus, pairs):
    index, phrases = opened(index_of, corpus)
    for a, b in pairs:
        for measure in oracle.FACTORS:
            expected = [np for np in corpus if oracle.holds(measure, np, a, b)]
            assert (
                texts(index, phrases.count_lines(measure, " ".join(a), " ".join(b))._found)
                == expected
            )
        found = phrases.bracket(" ".join(a + b))
        assert found.alone == oracle.count(corpus, "ficco", a, b)
        assert found.total == sum(len(oracle.starts(np, a + b)) for np in corpus)
        assert phrases.phrase_lines(found.phrase).total == found.total
        assert phrases.phrase_lines(found.phrase, alone=True).total == found.alone


@given(corpora, st.lists(runs(3, 8, [*NOUNS, "absent"]), min_size=5, max_size=5))
def test_the_papers_ladder(index_of, corpus, questions):
    _, phrases = opened(index_of, corpus)
    for words in questions:
        found = phrases.bracket(" ".join(words))
        assert found.tree == oracle.bracket(corpus, list(words))
        for number in {step.comparison for step in found.steps}:
            steps = [step for step in found.steps if step.comparison == number]
            expected = oracle.ladder(corpus, *(tuple(s.split()) for s in steps[0].subterms))
            assert [(s.measure, s.left, s.right, s.verdict) for s in steps] == expected


@given(corpora, runs(3, 6), st.sampled_from(["paper", "refined"]))
def test_every_step_shows_its_working(index_of, corpus, words, method):
    _, phrases = opened(index_of, corpus, method)
    found = phrases.bracket(" ".join(words))
    assert oracle.leaves(found.tree) == words
    for step in found.steps:
        if step.has_lines:
            assert phrases.step_lines(step, "left").total == step.left
            assert phrases.step_lines(step, "right").total == step.right
        high, low = max(step.left, step.right), min(step.left, step.right)
        wins = high > low * step.factor
        leader = "left" if step.left > step.right else "right"
        assert step.verdict == (leader if wins else "undecided")


@given(corpora, runs(3, 3))
def test_refined_has_kits_ladder_without_the_phrases_own_votes(index_of, corpus, words):
    _, phrases = opened(index_of, corpus, "refined")
    others = [np for np in corpus if not oracle.starts(np, words)]
    found = phrases.bracket(" ".join(words))
    expected = oracle.ladder(others, *((word,) for word in words))
    assert [(s.measure, s.left, s.right, s.verdict) for s in found.steps] == expected
    assert [step.pairs for step in found.all_steps] == [(words[:2], words[::2])] * 3


@given(st.lists(runs(1, 24), min_size=1, max_size=30))
def test_the_table_holds_each_distinct_phrase_once(index_of, corpus):
    # Enough other words that a long phrase overflows one packed number.
    filler = " ".join(f"{number}" for number in range(300))
    index = index_of("\n".join(map(" ".join, corpus * 2)), filler, preprocessed=True)
    table = NounPhrases(Selection(index))
    names = [tuple(table.unit_names.take(u)) for u in np.split(table.units, table.starts[1:-1])]
    assert names == sorted(set(corpus), key=lambda np: (len(np), np))
    assert dict(zip(names, table.counts, strict=True)) == Counter(corpus * 2)

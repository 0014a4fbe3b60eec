import math
import statistics
from dataclasses import astuple

import pytest

from engine import QueryError

KINDS = "related", "alike"


@pytest.fixture(scope="module")
def records(made_up):
    return made_up(0)


@pytest.fixture(scope="module")
def corpus(corpus_of, records):
    return corpus_of(records, where="half=a")


def with_itself(alone, word, kind):
    """The score of two lists, from the neighbours that each side has as a corpus of its own."""
    x, y = ({n.word: n.weight for n in side.neighbours(word, kind=kind).words} for side in alone)
    norms = math.sqrt(sum(w * w for w in x.values()) * sum(w * w for w in y.values()))
    if kind == "alike":
        return sum(x[slot] * y[slot] for slot in x.keys() & y.keys()) / norms
    return min(sum(x[t] ** 2 + y[t] ** 2 for t in x.keys() & y.keys()) / 2 / norms, 1)


def test_scores_agree_with_the_oracle(corpus_of, records):
    alone = [corpus_of(records[half::2], overlap="lists") for half in (0, 1)]
    counts = [" ".join(r["text"] for r in records[half::2]).split() for half in (0, 1)]
    words = sorted(set(counts[0]) & set(counts[1]))
    products = {word: counts[0].count(word) * counts[1].count(word) for word in words}
    similarity = {w: statistics.mean(with_itself(alone, w, k) for k in KINDS) for w in words}
    in_order = sorted(words, key=products.get)
    found = corpus_of(records, where="half=a", overlap="lists").shift(min_count=1)
    assert sorted(moved.word for moved in found.words) == words
    for moved in found.words:
        level = [n for n, word in enumerate(in_order) if products[word] == products[moved.word]]
        first = min(max((level[0] + level[-1] + 1) // 2 - 7, 0), len(words) - 15)
        peers = [similarity[word] for word in in_order[first : first + 15]]
        low, usual, high = statistics.quantiles(peers, method="inclusive")
        score = (usual - similarity[moved.word]) / max((high - low) / 1.349, 0.01)
        assert (moved.similarity, moved.score) == pytest.approx((similarity[moved.word], score))
    assert [m.score for m in found.words] == sorted((m.score for m in found.words), reverse=True)


@pytest.mark.parametrize("method", ["refined", "paper"])
def test_one_word_scores_as_it_does_in_the_list_and_from_either_side(corpus, method):
    corpus = corpus.with_settings(method=method, delta="auto")
    turned = corpus.with_settings(where="half=b")
    for moved in corpus.shift().words[::25]:
        assert vars(corpus.shift(moved.word).moved) == pytest.approx(vars(moved))
        assert turned.shift(moved.word).score == pytest.approx(moved.score)


@pytest.mark.parametrize("kind", KINDS)
def test_the_lists_are_those_of_each_side_and_lead_to_its_lines(corpus, kind):
    shift = corpus.shift("seab", kind=kind)
    for side, listed, only in (("a", shift.x, shift.only_a), ("b", shift.y, shift.only_b)):
        own = corpus.with_settings(where=f"half={side}").neighbours("seab", kind=kind).words
        assert [(n.word, n.count, n.pmi, n.weight) for n in listed] == list(map(astuple, own))
        assert {n.word for n in only} == {n.word for n in listed if not (n.shared or n.one_sided)}
        lines = corpus.shift_lines("seab", listed[0].word, side=side)
        assert lines.total == listed[0].count
        assert {line.fields["half"] for line in lines.lines} == {side}
    divided = [n.word for n in (*shift.only_a, *shift.only_b, *shift.shared)]
    assert sorted(divided) == sorted({n.word for n in (*shift.x, *shift.y)})
    assert corpus.shift_lines("seab", side="b").total == shift.moved.other


def test_a_reference_is_a_side_like_any_other(corpus, corpus_of, records, tmp_path):
    # A word that only the reference has gives every other word a different id there.
    other = [*records[1::2], {"text": "aardvark", "year": "1", "half": "b"}]
    for number, record in enumerate(other):
        (tmp_path / f"{number}.txt").write_text(record["text"])
    apart = corpus_of(records[::2], reference=tmp_path)
    together = corpus_of([*records[::2], *other], where="half=a")
    assert apart.shift("seab").scores["related"] == pytest.approx(
        together.shift("seab").scores["related"]
    )
    similarities = ({m.word: m.similarity for m in c.shift().words} for c in (apart, together))
    assert next(similarities) == pytest.approx(next(similarities), abs=0.01)
    assert apart.shift_lines("seab", side="b").total == together.shift("seab").moved.other


def test_a_side_does_not_move_from_itself(corpus):
    shift = corpus.with_settings(against="half=a").shift("seab")
    assert (shift.similarity, shift.score, shift.only_a, shift.only_b) == (1, 0, [], [])


@pytest.mark.parametrize("seed", range(3))
def test_swapped_words_come_first_whatever_their_frequency(corpus_of, made_up, seed):
    pairs = {"seaa": "farma", "courte": "musice", "firep": "roadp"}
    swaps, records = pairs | {b: a for a, b in pairs.items()}, made_up(seed)
    for record in records[1::2]:
        lines = (line.split() for line in record["text"].splitlines())
        record["text"] = "\n".join(" ".join(swaps.get(w, w) for w in line) for line in lines)
    moved = corpus_of(records, where="half=a").shift(limit=8).words
    assert swaps.keys() <= {word.word for word in moved}


def test_a_word_that_a_side_lacks(corpus_of):
    corpus = corpus_of([{"text": "a b", "n": "0"}, {"text": "b c", "n": "1"}], where="n=0")
    assert corpus.shift("b").score == 0
    for word, message in (("a", "missing from the rest"), ("c", "missing from n=0"), ("z", "“z”")):
        with pytest.raises(QueryError, match=message):
            corpus.shift(word)
    with pytest.raises(QueryError, match="No word occurs 10 times on each side"):
        corpus.shift()

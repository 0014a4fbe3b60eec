"""The list learns from what is accepted, rejected and imported."""

import numpy as np
import pytest
from scipy import sparse, special

from engine import Corpus
from engine.terms.regression import logistic_weights

PARTS = "blade hub shaft tower brake gearbox rotor nacelle".split()
TEXT = " ".join(
    f"We saw the {owner} {part} there." for owner in ("turbine", "gazebo") for part in PARTS * 2
)


@pytest.fixture
def opened(tmp_path):
    (path := tmp_path / "text.txt").write_text(TEXT)
    return lambda name="a", **settings: Corpus(
        path, language="en", decisions=tmp_path / f"{name}.jsonl", **settings
    )


def decide(corpus, parts, kept="turbine", dropped="gazebo"):
    for part in parts:
        corpus.accept(f"{kept} {part}")
        corpus.reject(f"{dropped} {part}")
    return corpus


def listed(corpus, **filters):
    return [(term.term, term.score) for term in corpus.terms(words="multi", **filters)]


@pytest.mark.parametrize(("kept", "dropped"), [("turbine", "gazebo"), ("gazebo", "turbine")])
def test_new_terms_like_the_accepted_ones_come_first(opened, kept, dropped):
    found = listed(decide(opened(), PARTS[:5], kept, dropped), status="new")
    assert [term.split()[0] for term, _ in found[:3]] == [kept] * 3


def test_why_gives_the_decisions_a_part_of_the_score(opened):
    corpus = decide(opened(), PARTS[:5])
    liked, disliked = corpus.why("turbine rotor"), corpus.why("gazebo rotor")
    assert "shares “turbine” with 5 accepted terms" in liked.parts[-1].working
    assert "shares “gazebo” with 5 rejected terms" in disliked.parts[-1].working
    assert liked.parts[-1].value > 0 > disliked.parts[-1].value
    assert sum(part.value for part in liked.parts) == pytest.approx(liked.score, abs=1e-4)
    assert dict(listed(corpus))["turbine rotor"] == liked.score


def test_new_terms_from_the_same_part_of_the_text_come_first(tmp_path):
    one, other = "cog rim axle bolt".split(), "fig yam plum leek".split()
    parts = (f"We saw the {' and the '.join(words)}. " * 40 for words in (one, other))
    (path := tmp_path / "text.txt").write_text("".join(parts))
    for name, (kept, dropped) in {"a": (one, other), "b": (other, one)}.items():
        corpus = Corpus(path, language="en", decisions=tmp_path / f"{name}.jsonl")
        for good, bad in zip(kept[:3], dropped[:3], strict=True):
            corpus.accept(good), corpus.reject(bad)
        gain, loss = (corpus.why(words[3]).parts[-1].value for words in (kept, dropped))
        assert gain > loss + 0.5


def test_the_order_of_the_decisions_and_those_taken_back_do_not_matter(opened):
    one, other = decide(opened(), PARTS[:4]), decide(opened("b"), PARTS[4::-1])
    assert listed(one) != listed(other)
    other.undo(), other.undecide("turbine brake"), other.undecide("gazebo brake")
    other.reject("gazebo blade")
    assert listed(one) == listed(other) == listed(opened("b"))


def test_the_paper_learns_nothing(opened):
    before = listed(opened(method="paper"))
    assert listed(decide(opened(method="paper"), PARTS[:5])) == before


def test_a_termbase_teaches_by_terms_that_the_text_lacks(opened, tmp_path):
    (path := tmp_path / "base.csv").write_text("term\ngazebo roof\ngazebo floor\ngazebo bench\n")
    corpus = opened()
    corpus.import_terms(path)
    assert "shares “gazebo” with 3 accepted terms" in corpus.why("gazebo hub").parts[-1].working


def test_accepting_nearly_all_of_the_best_terms_lowers_the_cut(tmp_path):
    (path := tmp_path / "text.txt").write_text(f"{TEXT} " * 100)
    corpus = Corpus(path, language="en", decisions=tmp_path / "a.jsonl")
    before = corpus.why("turbine nacelle")
    for part in PARTS[:7]:
        corpus.accept(f"turbine {part}"), corpus.accept(f"gazebo {part}")
    corpus.reject("gazebo nacelle")
    assert corpus.why("turbine nacelle").threshold < before.threshold


def test_a_term_that_shares_nothing_with_the_text_moves_nothing(opened, tmp_path):
    (path := tmp_path / "base.csv").write_text("term\nqqq\n")
    corpus = opened()
    before = listed(corpus)
    corpus.import_terms(path)
    assert listed(corpus) == before


def test_rejections_raise_the_cut(opened):
    corpus = opened()
    before = corpus.why("turbine rotor").threshold
    for part in PARTS:
        corpus.reject(f"gazebo {part}")
    assert corpus.why("turbine rotor").threshold > before


def test_settled_rows_keep_their_places_and_an_undone_one_comes_back(opened):
    corpus = opened()
    shown = corpus.terms(words="multi").settled(6)
    taught = decide(corpus, PARTS[:3], "gazebo", "turbine").terms(words="multi")
    before, fresh, after = (
        [t.key for t in each] for each in (shown, taught, taught.following(shown))
    )
    assert after == before[:6] + [key for key in fresh if key not in before[:6]] != fresh
    assert [t.key for t in taught.following(shown.without(before[:1]))] == after


def test_the_weights_are_those_that_plain_gradient_descent_finds():
    random = np.random.default_rng(0)
    features, offsets = random.normal(size=(30, 4)), random.normal(size=30)
    labels, counts, slow = random.random(30), random.random(30), np.zeros(4)
    for _ in range(2000):
        errors = special.expit(offsets + features @ slow) - labels
        slow -= 0.02 * (features.T @ (counts * errors) + slow)
    found = logistic_weights(
        sparse.csr_array(features[:, :3]), features[:, 3:], offsets, labels, counts
    )
    assert found == pytest.approx(slow, abs=1e-3)

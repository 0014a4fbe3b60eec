"""Each clue pulls the way that it should: for a term's score, and for its best example."""

import numpy as np
import pytest

from engine.counts.matches import phrase_hits
from engine.index.selection import Selection
from engine.terms.examples import best_examples, quotability
from engine.terms.termhood import CLUES

FOR_A_TERM = """doublings recurring_phrase central word_keyness family defined presented focus
    rare_name before_mark""".split()
AGAINST_A_TERM = """commonness general english passing_name before_genitive linked not_a_noun stray
    extra_words""".split()

PLAIN = "The old gasket in the engine will soon need a new seal."
# Each pair differs in one clue, and the better sentence comes first.
QUOTATIONS = {
    "a full stop": (PLAIN, PLAIN.replace(".", "!")),
    "a finite verb": (PLAIN, PLAIN.replace("will soon need", "under water with")),
    "too short": (PLAIN, "The gasket is old."),
    "too long": (PLAIN, PLAIN.replace(".", " and a new seal" * 14 + ".")),
    "clutter": (PLAIN, PLAIN.replace("a new", "12 345")),
    "a typing slip": (PLAIN, PLAIN.replace("engine", "enngjine")),
    "a bare letter": (PLAIN, PLAIN.replace("new", "q")),
    "bound to its context": (PLAIN, PLAIN.replace("in the", "in our")),
    "a semicolon": (PLAIN.replace(" a new", ", new"), PLAIN.replace(" a new", "; new")),
    "a late term": (PLAIN, "The old seal in the engine will soon need a new gasket."),
    "a fragment": (PLAIN, PLAIN.lower()),
    "pointing back": (PLAIN, PLAIN.replace("The", "Its")),
    "a possessive": (PLAIN, PLAIN.replace("gasket in the", "gasket's big red")),
    "a heading": (PLAIN.replace(".", "!"), PLAIN.replace(".", " today")),
}


@pytest.mark.parametrize("clue", CLUES, ids=lambda clue: clue.measure)
def test_a_clue_counts_for_a_term_or_against_it(clue):
    assert clue.measure in (FOR_A_TERM if clue.weight > 0 else AGAINST_A_TERM)


def test_a_phrase_that_needs_a_complement_is_a_worse_term(terms_of):
    def score(link):
        return terms_of(f"We saw the brake drum {link} it. " * 3).why("brake drum").score

    assert score("of") < score("in")


@pytest.mark.parametrize("clue", QUOTATIONS)
def test_a_clue_makes_a_sentence_more_quotable_or_less(index_of, clue):
    selection = Selection(index_of(*QUOTATIONS[clue]))
    better, worse = quotability(selection, phrase_hits(selection, "gasket"))
    assert better > worse + 0.25


def test_the_best_example_explains_then_has_the_term_alone(index_of):
    best_first = [
        "A gasket is a seal between the parts.",
        "The gasket was lying between the parts.",
        "The gasket ring was between the parts.",
    ]
    selection = Selection(index_of(" ".join(reversed(best_first))))
    hits = phrase_hits(selection, "gasket")
    assert best_examples(selection, hits[np.arange(1, 3)], hits, 3)[1] == best_first

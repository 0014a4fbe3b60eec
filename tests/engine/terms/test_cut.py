"""The cut follows the size of a text, and how dense with phrases it is."""

from itertools import cycle, islice, product

import pytest

from engine.counts.noun_phrases import NounPhrases
from engine.index.selection import Selection
from engine.terms.cut import phrase_density, threshold

OWNERS = "fuel brake steam water oil air gas coal sand salt iron steel paper glass".split()
PARTS = "pump drum valve pipe tank filter hose gauge meter seal tube box plate wheel".split()


def test_a_larger_corpus_asks_for_more():
    assert [threshold(words, 6) for words in (0, 1000, 200_000, 10**6)] == [-2, -1.5, 1.3, 2.1]


def test_a_dense_text_asks_for_less_down_to_the_floor():
    assert [threshold(50_000, density) for density in (0, 8, 12, 40)] == [1.3, 1.3, -0.7, -2]


@pytest.mark.parametrize(
    ("text", "density"),
    [
        ("We saw the gasket there.", 0),
        ("We saw the Royal Society.", 0),
        ("We saw the fuel pump. We saw the brake drum.", 20),
        ("We saw the fuel pump. We saw the fuel pumps.", 10),
        ("We saw the fuel pump. " + "We went. " * 700 + "We saw the fuel pump.", 200 / 1410),
    ],
    ids=["a word", "a name", "two phrases", "said again", "said again much later"],
)
def test_density_counts_a_phrase_once_in_a_stretch(index_of, text, density):
    assert phrase_density(NounPhrases(Selection(index_of(text)))) == pytest.approx(density)


def test_of_two_texts_of_one_size_the_denser_asks_for_less(terms_in):
    phrases = list(map(" ".join, product(OWNERS, PARTS)))
    dense, sparse = (terms_in(list(islice(cycle(phrases[:n]), 700))) for n in (196, 20))
    assert sparse.why("fuel pump").threshold == threshold(4200, 0)
    assert dense.why("fuel pump").threshold < threshold(4200, 0) - 0.5

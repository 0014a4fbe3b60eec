import random

import numpy as np
import pytest

from engine.counts import slots
from engine.counts.many_phrases import PhraseFinder
from engine.counts.matches import lazy_search_hits, phrase_hits, search_hits
from engine.index.selection import Selection

WORDS = "ox oxen Ox OX elk elks elk's leaves leaf left is it's the tcp/ip 12 ,".split()
JOINTS = [*" " * 8, "-", "-", "–", "[3] ", "¹² ", "--", ". ", " `x y` "]


def text_of(chance, size):
    return "".join(chance.choice(WORDS) + chance.choice(JOINTS) for _ in range(size))


def spans(hits):
    return list(zip(hits.starts.tolist(), hits.ends.tolist(), strict=True))


@pytest.mark.parametrize("preprocessed", [False, True])
def test_many_phrases_at_once_have_the_hits_that_each_has_alone(index_of, preprocessed):
    chance = random.Random(3)
    texts = (text_of(chance, 900) for _ in range(3))
    index = index_of(*texts, preprocessed=preprocessed, suffix=".md")
    phrases = [
        chance.choice(" -").join(chance.choices([*WORDS, "emu", "o*"], k=chance.randint(1, 3)))
        for _ in range(150)
    ]
    for selection in (Selection(index), Selection(index, np.array([0, 2]))):
        found = PhraseFinder(selection).hits([*phrases, ""])
        assert (found.counts > 0).sum() > 30
        for number, phrase in enumerate(phrases):
            assert spans(found.group(number)) == spans(phrase_hits(selection, phrase)), phrase
        assert found.counts[-1] == 0


@pytest.mark.parametrize("word", ["the", "be", "elk", "x", ",", "o*"])
def test_a_word_s_hits_are_the_same_when_they_are_found_late(index_of, monkeypatch, word):
    monkeypatch.setattr(slots, "_FIRST_STRETCH", 16)
    monkeypatch.setattr(slots, "_LONG_LIST", 100)
    index = index_of(text_of(random.Random(4), 2000), suffix=".md")
    selection = Selection(index)
    late, every = lazy_search_hits(selection, word), search_hits(selection, word, with_aside=True)
    assert every.starts.tolist() == np.flatnonzero(late._slot.forms[index.tokens]).tolist()
    assert (len(late), late.aside) == (len(every), index.is_aside(every).sum())
    assert spans(late[np.arange(5)]) == spans(every[:5])
    assert word == "x" or len(late._first) < len(every)
    assert [spans(late[np.array([n])])[0] for n in range(len(late))] == spans(every)
    words = np.unique(index.form_word[index.tokens[every.starts]], return_counts=True)
    assert np.array_equal(late.word_counts(), words)

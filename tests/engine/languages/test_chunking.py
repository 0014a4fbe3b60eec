import re

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.languages.chunking import MAX_PHRASE_WORDS, chunk
from engine.languages.language import LANGUAGES
from engine.languages.tags import Tag

TAGS = {
    "n": Tag.NOUN, "i": Tag.ING, "a": Tag.ADJECTIVE, "p": Tag.PARTICIPLE, "s": Tag.POSSESSIVE,
    "r": Tag.ADVERB, "d": Tag.DETERMINER, "l": Tag.PREPOSITION,
}  # fmt: skip


def spans(sentences, language="en"):
    letters = "".join(sentences)
    tags = np.array([TAGS[letter] for letter in letters], np.uint8)
    opens = np.array([at == 0 for sentence in sentences for at in range(len(sentence))])
    pattern = LANGUAGES[language].phrase_pattern
    links = tags == Tag.PREPOSITION if pattern.links else None
    starts, lengths = chunk(tags, opens, links, pattern)
    return [(start, letters[start : start + n]) for start, n in zip(starts, lengths, strict=True)]


@settings(max_examples=200)
@given(st.lists(st.text("".join(TAGS), min_size=1, max_size=12), min_size=1, max_size=4))
def test_agrees_with_a_regular_expression(sentences):
    text = " ".join(sentences)
    matches = re.finditer("(?:[niaps]|r(?=p))*[ni]", text)
    assert spans(sentences) == [(m.start() - text[: m.start()].count(" "), m[0]) for m in matches]


def test_a_longer_run_is_a_list():
    assert spans(["n" * MAX_PHRASE_WORDS]) == [(0, "n" * MAX_PHRASE_WORDS)]
    assert spans(["n" * (MAX_PHRASE_WORDS + 1), "a" * 100_000, "n" * 100_000]) == []


def test_romance_phrases_take_later_adjectives_and_bare_complements():
    assert spans(["dnalnadaldn"], "fr") == [(1, "nalna"), (10, "n")]

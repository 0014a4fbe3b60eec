"""A tag for every position of the corpus."""

import numpy as np

from engine.arrays import Arrays, Ints
from engine.grammar.tags import Tag
from engine.index.index import Index
from engine.settings import Settings
from engine.text.lexicon import english_lexicon
from engine.text.tokens import Shape

_PENN = {
    "NN": Tag.NOUN, "NNS": Tag.NOUN, "NNP": Tag.PROPER, "NNPS": Tag.PROPER, "JJ": Tag.ADJECTIVE,
    "VBN": Tag.PARTICIPLE, "VBG": Tag.PARTICIPLE, "RB": Tag.ADVERB, "DT": Tag.DETERMINER,
    "IN": Tag.PREPOSITION, "TO": Tag.PREPOSITION, "CD": Tag.NUMBER, "CC": Tag.CONJUNCTION,
}  # fmt: skip


def token_tags(index: Index, settings: Settings) -> Ints:
    """The `Tag` of each position, as uint8."""
    return index.table("tags", settings.tagger, lambda: _build(index))["tags"]


def _build(index: Index) -> Arrays:
    lexicon = english_lexicon()
    penn = (lexicon.get(f.lower()) or lexicon.get(f, "NN") for f in index.forms.tolist())
    tags = np.array([_PENN.get(tag, Tag.VERB) for tag in penn], np.uint8)
    tags[index.form_shape == Shape.NUMBER] = Tag.NUMBER
    tags[index.form_shape == Shape.OTHER] = Tag.OTHER
    return {"tags": tags[index.tokens]}

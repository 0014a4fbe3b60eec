"""The uses of a word in one class, and whether it has several that are worth telling apart."""

from dataclasses import replace

import numpy as np

from engine.arrays import Floats, Ints
from engine.counts.stream import Stream
from engine.counts.usage import class_counts
from engine.counts.windows import Target
from engine.index.typed import Lemma
from engine.index.word_classes import CLASSES, in_class

_OPEN_CLASSES = "noun", "verb", "adjective", "adverb"
_FEWEST_USES, _LEAST_SHARE = 5, 0.15
"""A tagger's slips seldom give a word so many uses in a class, and so large a share."""


def in_one_class(stream: Stream, target: Target, word_class: str) -> Target:
    """The occurrences of a lemma in that class, which may be none."""
    if word_class == "any":
        return target
    index = stream.index
    kept = in_class(index, word_class, index.tokens[target.hits.starts])
    return replace(target[kept], word=Lemma(f"{target.word}/{word_class}"), word_class=word_class)


def head_for(stream: Stream, target: Target, word_class: str) -> Target:
    """What a list of one class is compared with: the word's own uses in that class.

    The whole word stands if it has hardly any, as when verbs are sought that go with a noun.
    """
    if target.lemma is None or target.word_class != "any":
        return target
    own = in_one_class(stream, target, word_class)
    is_stray = own.frequency < max(min(_FEWEST_USES, _LEAST_SHARE * target.frequency), 2)
    return target if is_stray or own.frequency == target.frequency else own


def common_classes(counts: Ints | Floats) -> list[str]:
    """From a word's uses in each of CLASSES: its common ones, commonest first, if it has two."""
    least = max(_FEWEST_USES, _LEAST_SHARE * counts.sum()) - 1e-6
    found = (CLASSES[n] for n in np.argsort(-counts, kind="stable") if counts[n] >= least)
    classes = [name for name in found if name in _OPEN_CLASSES]
    return classes if len(classes) > 1 else []


def ways_to_ask(stream: Stream, target: Target) -> tuple[str, ...]:
    """The whole word, and then its uses in each common class: *grave*, *grave/noun* and so on."""
    lemma, word = target.lemma, target.word
    if lemma is None:
        return (word,)
    index = stream.index
    positions = target.hits.starts if target.word_class == "any" else stream.positions(lemma)
    whole = index.lemmas[lemma]
    common = common_classes(class_counts(index, positions))
    return tuple(map(Lemma, dict.fromkeys([whole, *(f"{whole}/{name}" for name in common), word])))

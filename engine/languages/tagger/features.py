"""What the tagger knows of a word out of context. Each *column* has one value for every word."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import starmap
from operator import itemgetter
from string import ascii_letters, digits
from typing import NamedTuple

import numpy as np
import regex

from engine.arrays import Ints, count_keys
from engine.languages.tagger.entries import Column, column_of
from engine.languages.tagger.text import Text
from engine.languages.tokens import Shape

_ENDS, _STARTS = [slice(-size, None) for size in range(1, 6)], [slice(2), slice(3)]
_USES, _SHARES = (2, 5, 15), (0.01, 0.06, 0.15, 0.35)
_LETTERS, _DIGITS = regex.compile(r"[\p{L}\p{M}]+"), regex.compile(r"\d+")
_REPEATS = re.compile(r"(?<=(.))\1+")
_ASCII_PATTERN = str.maketrans(ascii_letters + digits, "a" * 52 + "9" * 10)

SPELLING_COLUMNS = 2 + len(_ENDS) + len(_STARTS)
FORM_VALUES = 4 * (len(Shape) + 1)


class FeatureValues(NamedTuple):
    """Word i has value number `chosen[i]`, so a value that many share is looked up once."""

    values: Iterable[str]
    chosen: Ints | slice = slice(None)


def word_columns(text: Text) -> Iterator[FeatureValues]:
    """The word itself comes first, then its spelling, its dictionary entries and its company."""
    words = text.words
    yield FeatureValues(words)
    yield from _affixes(words, _ENDS)
    yield from _affixes(words, _STARTS)
    yield FeatureValues(["" if word.isalpha() else _pattern(word) for word in words])
    # All else is done first, since another process may be at work on the entries.
    company = list(_company(text))
    yield from starmap(FeatureValues, text.entries())
    yield from company


def form_values(text: Text) -> np.ndarray:
    """By form: a number for its shape, and for how the rest of the text writes its word."""
    lower, capital = text.word_uses(Shape.LOWER), text.word_uses(Shape.CAPITALISED)
    habit = np.select([lower + capital == 0, lower == 0, lower < capital], [0, 1, 2], 3)
    shapes = np.where(text.is_acronym, len(Shape), text.shapes)
    return np.stack([shapes, shapes * 4 + habit[text.form_word]], axis=1)


def _affixes(words: list[str], cuts: list[slice]) -> Iterator[FeatureValues]:
    """The shortest comes first. Each is cut from the distinct ones of the next size."""
    columns = [Column(words, np.arange(len(words)))]
    for cut in reversed(cuts):
        values, chosen = column_of(map(itemgetter(cut), columns[-1].values))
        columns.append(Column(values, chosen[columns[-1].chosen]))
    return starmap(FeatureValues, columns[:0:-1])


def _pattern(word: str) -> str:
    """*a-9* for *covid-19*."""
    if word.isascii():
        return _shortened(word.translate(_ASCII_PATTERN))
    return _shortened(_DIGITS.sub("9", _LETTERS.sub("a", word)))


@lru_cache(1 << 12)
def _shortened(pattern: str) -> str:
    return _REPEATS.sub("", pattern)[:5]


def _company(text: Text) -> Iterator[FeatureValues]:
    """How often each word follows an article in this text, as nouns do, and precedes one."""
    is_article = text.among(set(text.language.definite_articles))
    after, before = [], []
    uses = np.bincount(text.form_word, count_keys(text.tokens, len(text.forms)), len(text.words))
    for block, _ in text.blocks():
        tokens = text.tokens[block]
        articles = np.flatnonzero(is_article.take(tokens))
        after.append(text.form_word[tokens[articles[articles < len(tokens) - 1] + 1]])
        before.append(text.form_word[tokens[articles[articles > 0] - 1]])
    for words in (after, before):
        shares = count_keys(np.concatenate(words), len(uses)) / np.maximum(uses, 1)
        chosen = 10 * np.digitize(uses, _USES) + np.digitize(shares, _SHARES)
        yield FeatureValues(map(str, range(chosen.max() + 1)), chosen)

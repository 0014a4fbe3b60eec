"""Acronyms that the corpus defines: *gross domestic product (GDP)*, or the other way round."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from engine.arrays import Bools, Ints, blocks
from engine.index.index import Index
from engine.text.tokens import Shape

_MAX_LETTERS = 8
_MAX_WORDS = 10


def defined_acronyms(index: Index) -> list[tuple[str, str, int]]:
    """Each acronym, the long form in most of its definitions, and how many those are."""
    meanings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for short, long in _definitions(index):
        meanings[index.word_of(short).removesuffix("s" if short[-1] == "s" else "")][long] += 1
    leading = {short: counts.most_common(1)[0] for short, counts in meanings.items()}
    return [(s, long, n) for s, (long, n) in leading.items() if 2 * n > meanings[s].total()]


def long_form(short: str, words: Sequence[str]) -> Sequence[str]:
    """The last of these words that `short` abbreviates, or none of them.

    Its letters must come in order, the first at the start of a word (Schwartz and Hearst 2003).
    Whole initials are tried first, so *AS* takes *aggregate supply* whole.
    """
    letters = [letter for letter in short.removesuffix("s").lower() if letter.isalnum()]
    for size in range(2, min(len(words), len(letters) + 3) + 1):
        pieces = " ".join(words[-size:]).replace("-", " ").split()
        initials = [piece[0] for piece in pieces if piece not in ("of", "the", "for", "on")]
        if initials == letters and pieces[0][0] == letters[0]:
            return words[-size:]
    for size in range(1, min(len(words), len(letters)) + 1):
        text = " ".join(words[-size:])
        rest = iter(text)
        if text[0] == letters[0] and all(letter in rest for letter in letters):
            return words[-size:] if len(text) > 2 * len(letters) else ()
    return ()


def _definitions(index: Index) -> Iterator[tuple[str, str]]:
    opener, closer = (index.words.find(mark) for mark in "()")
    if opener is None or closer is None or index.preprocessed:
        return
    opens = index.form_word == opener
    for block in blocks(len(index.tokens)):
        index.progress("Finding acronyms", block.start / len(index.tokens))
        at = np.flatnonzero(opens.take(index.tokens[block])) + block.start
        inside = at[_is_short(index, at + 1) & (_words(index, at + 2) == closer)]
        for short, words in _around(index, inside + 1, inside - _MAX_WORDS):
            plain = [word[0].isalnum() for word in reversed(words)]
            if long := long_form(short, words[len(words) - [*plain, False].index(False) :]):
                yield short, " ".join(long)
        outside = at[_is_short(index, at - 1)]
        for short, words in _around(index, outside - 1, outside + 1):
            words = words[: words.index(")")] if ")" in words else []
            if words and long_form(short, words) == words:
                yield short, " ".join(words)


def _around(index: Index, shorts: Ints, starts: Ints) -> Iterator[tuple[str, list[str]]]:
    """Each acronym, with the words from the matching start on."""
    positions = starts[:, None] + np.arange(_MAX_WORDS)
    words = index.words.take(_words(index, positions.ravel()))
    for row, short in enumerate(index.forms.take(index.tokens[shorts])):
        if len(short) <= _MAX_LETTERS:
            yield short, words[row * _MAX_WORDS + max(0, -starts[row]) : (row + 1) * _MAX_WORDS]


def _words(index: Index, positions: Ints) -> Ints:
    return index.form_word[index.tokens.take(positions, mode="clip")]


def _is_short(index: Index, positions: Ints) -> Bools:
    shapes = index.form_shape[index.tokens.take(positions, mode="clip")]
    capitalised: Bools = (shapes != Shape.LOWER) & (shapes < Shape.NUMBER)
    forms = index.tokens.take(positions[capitalised], mode="clip")
    distinct, which = np.unique(forms, return_inverse=True)
    several = np.array([sum(map(str.isupper, f)) > 1 for f in index.forms.take(distinct)], bool)
    capitalised[capitalised] = several[which]
    return capitalised & (positions >= 0) & (positions < len(index.tokens))

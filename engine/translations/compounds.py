"""Cuts compounds into the words that the corpus also has apart (Koehn and Knight 2003)."""

from collections import Counter
from functools import cache
from math import prod

from engine.arrays import unique
from engine.index.index import Index

_SHORTEST_PART, _LONGEST_WORD = 3, 50
_JOINTS = ("", "s", "n", "e", "en", "es")
_DROPPED = ("", "e", "en")
"""A first part may lose its ending: *Schulbuch*, *Malmethode*."""


def parts_of_lemmas(index: Index) -> list[tuple[str, ...]]:
    """For each lemma, its parts in lower case: those between hyphens, and those of a compound."""
    lemmas, counts = [lemma.lower() for lemma in index.lemmas.tolist()], Counter[str]()
    for id in unique(index.form_lemma[~index.form_is_stop]).tolist():
        counts[lemmas[id]] += int(index.lemma_counts[id])

    @cache
    def cut(word: str) -> tuple[str, ...]:
        """The parts with the highest geometric mean of their counts."""
        ways: list[tuple[str, ...]] = [(word,)] if counts.get(word) else []
        for end in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
            for first in (word[:end] + ending for ending in _DROPPED):
                if counts.get(first):
                    rests = (word[end + len(j) :] for j in _JOINTS if word.startswith(j, end))
                    ways += [(first, *cut(r)) for r in rests if len(r) >= _SHORTEST_PART and cut(r)]
        return max(
            ways, key=lambda way: prod(map(counts.__getitem__, way)) ** (1 / len(way)), default=()
        )

    def parts(word: str) -> tuple[str, ...]:
        pieces = [piece for piece in word.split("-") if piece]
        if index.language.closes_compounds and word[:1].isalpha() and len(word) <= _LONGEST_WORD:
            pieces = [part for piece in pieces for part in cut(piece) or (piece,)]
        return tuple(pieces) or (word,)

    return list(map(parts, lemmas))

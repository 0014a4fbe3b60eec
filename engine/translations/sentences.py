"""Aligns documents with their translations, sentence by sentence.

The best path is found as in Gale and Church (1993). To their evidence of length it adds the words
that two sentences share: first numbers, names and cognates, and then also the pairs of words that
the first path has shown to go together, as in Moore (2002).
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice, pairwise, product
from math import log
from typing import NamedTuple
from unicodedata import normalize

import numpy as np

from engine.arrays import Floats, Interner, Ints, starts_of
from engine.index.index import Index
from engine.translations.compounds import parts_of_lemmas

# How many sentences a bead takes from each side, and what that costs, in nats.
_BEADS = {(1, 1): 0.0, (1, 2): 3.0, (2, 1): 3.0, (2, 2): 6.0, (1, 3): 5.5, (3, 1): 5.5}
_SHAPES = [*_BEADS, (1, 0), (0, 1)]
_SKIP, _ACROSS_PARAGRAPHS = 4.0, 2.0
_KEPT = 0.7
"""The chance that a translation keeps a word which both sides have."""
_COGNATE_LETTERS = 5
_LEAST_DICE, _FEWEST_PAIRS = 0.3, 3
_NARROWEST, _WIDEST = 40, 1000
MOST_SENTENCES = 50_000
"""The table of a document of this many may take 300 MB."""
_MOST_WORDS = 150
"""The rest of a longer sentence gives no evidence, as its pairs of words would be too many."""
_MOST_TO_ONE = 3
_ROWS_BETWEEN_REPORTS = 200
_LEAST_EVIDENCE = -7.0
_LEAST_SUPPORTED = 0.7
"""A document is aligned only if this share of its shorter side is in beads with evidence."""

Span = tuple[int, int]


class Bead(NamedTuple):
    """Ranges of sentences, and the log of how much likelier they are as translations than not."""

    source: slice
    target: slice
    evidence: float


@dataclass(frozen=True)
class _Side:
    """The sentences of one document. `bounds` are positions, and `letters` a running total."""

    bounds: Ints
    letters: Ints
    paragraphs: Ints
    words: list[set[str]]

    @classmethod
    def of(cls, index: Index, span: Span, parts: list[tuple[str, ...]]) -> "_Side":
        bounds = _bounds(index, span)
        forms, places = np.unique(index.tokens[slice(*span)], return_inverse=True)
        sizes = np.fromiter(map(len, index.forms.take(forms)), int, len(forms))
        lemmas, stops = index.form_lemma[forms].tolist(), index.form_is_stop[forms].tolist()
        pairs = zip(lemmas, stops, strict=True)
        words = [() if is_stop else tuple(map(_plain, parts[lemma])) for lemma, is_stop in pairs]
        cuts, running = (bounds - span[0]).tolist(), [words[place] for place in places.tolist()]
        return cls(
            bounds,
            starts_of(sizes[places] + 1)[cuts],
            index.paragraph_starts.searchsorted(bounds[:-1], "right"),
            [set(islice(chain(*running[a:b]), _MOST_WORDS)) for a, b in pairwise(cuts)],
        )


def _bounds(index: Index, span: Span) -> Ints:
    starts = index.sentence_starts
    return starts[starts.searchsorted(span[0]) : starts.searchsorted(span[1], "right")]


def is_too_long(index: Index, span: Span) -> bool:
    return len(_bounds(index, span)) - 1 > MOST_SENTENCES


def aligned(
    source: Index, target: Index, documents: Sequence[tuple[Span, Span]]
) -> list[list[tuple[int, int, int, int]]]:
    """For each pair of documents, the positions of its pairs of sentences. None if it is poor."""
    if not documents:
        return []
    cut, their_cut = parts_of_lemmas(source), parts_of_lemmas(target)
    sides = [(_Side.of(source, a, cut), _Side.of(target, b, their_cut)) for a, b in documents]

    def paths(lexicon: dict[str, str], before: int) -> list[list[Bead]]:
        def tell(done: int, share: float) -> None:
            source.progress("Aligning sentences", (done + share) / len(sides) / 2)

        return [_path(*pair, lexicon, partial(tell, n)) for n, pair in enumerate(sides, before)]

    lexicon = _lexicon(sides, paths({}, 0))
    found = []
    for (ours, theirs), beads in zip(sides, paths(lexicon, len(sides)), strict=True):
        a, b = ours.bounds.tolist(), theirs.bounds.tolist()
        spans = [
            (a[s.start], a[s.stop], b[t.start], b[t.stop])
            for s, t, evidence in beads
            if evidence > _LEAST_EVIDENCE
        ]
        found.append(spans if _support(ours, theirs, beads) >= _LEAST_SUPPORTED else [])
    return found


def _support(ours: _Side, theirs: _Side, beads: list[Bead]) -> float:
    good = [bead for bead in beads if bead.evidence > 0]
    is_ours = len(ours.words) <= len(theirs.words)
    lengths = np.diff((ours if is_ours else theirs).letters)
    matched = sum(int(lengths[bead.source if is_ours else bead.target].sum()) for bead in good)
    return matched / max(int(lengths.sum()), 1)


def _plain(word: str) -> str:
    return "".join(c for c in normalize("NFD", word.lower()) if not "\u0300" <= c <= "\u036f")


def _stem(word: str) -> str:
    """A number loses its separators, which differ between languages."""
    return word[:_COGNATE_LETTERS] if word.isalpha() else "".join(filter(str.isalnum, word)) or word


def _lexicon(sides: list[tuple[_Side, _Side]], paths: list[list[Bead]]) -> dict[str, str]:
    """For a word of the translations, the word of the originals that it goes with most."""
    ours, theirs, both = Counter[str](), Counter[str](), Counter[tuple[str, str]]()
    for (source, target), beads in zip(sides, paths, strict=True):
        if _support(source, target, beads) < _LEAST_SUPPORTED / 2:
            continue
        for bead in (bead for bead in beads if bead.evidence > 0):
            a, b = set(chain(*source.words[bead.source])), set(chain(*target.words[bead.target]))
            ours.update(a)
            theirs.update(b)
            both.update(product(filter(str.isalpha, a), filter(str.isalpha, b)))
    dice = (
        (2 * n / (ours[a] + theirs[b]), a, b) for (a, b), n in both.items() if n >= _FEWEST_PAIRS
    )
    return {b: a for score, a, b in sorted(dice) if score >= _LEAST_DICE}


class _Evidence:
    """Weighs the sentences that end at one of ours against those that end at each of theirs."""

    def __init__(self, ours: _Side, theirs: _Side, lexicon: dict[str, str]) -> None:
        self._ours, self._theirs, ids = ours, theirs, Interner()
        a = [{_stem(word) for word in words} for words in ours.words]
        b = [{_stem(lexicon.get(word, word)) for word in words} for words in theirs.words]
        in_a, in_b = Counter(chain(*a)), Counter(chain(*b))
        # A number that the other side lacks altogether still counts against a bead.
        shared = sorted(key for key in in_a | in_b if key.isdigit() or (in_a[key] and in_b[key]))
        ids.ids(shared)
        counts = np.array([(in_a[key], in_b[key]) for key in shared], float).reshape(-1, 2)
        # A word that is far commoner on one side is seldom kept.
        kept = _KEPT * np.sqrt(counts.min(axis=1) / counts.max(axis=1))
        kept[[key.isdigit() for key in shared]] = _KEPT
        chance = np.minimum(counts.max(axis=1) / max(len(a), len(b)), kept)
        self._miss = np.log((1 - kept) / (1 - chance)) * 0.75
        self._gain = np.log(kept / chance) - 2 * self._miss
        self._a = [{ids[key] for key in keys if key in ids} for keys in a]
        listed = [[ids[key] for key in keys if key in ids] for keys in b]
        sizes = np.fromiter(map(len, listed), int, len(b))
        self._keys, self._starts = np.fromiter(chain(*listed), int), starts_of(sizes)
        self._owners = np.repeat(np.arange(len(b)), sizes)
        self._missed = np.append(0, np.cumsum(self._miss[self._keys]))[self._starts]
        self._rows = np.full(len(shared), -1)
        self._ratio = (theirs.letters[-1] / len(b)) / (ours.letters[-1] / len(a))
        self._ratio = float(np.median([self._ratio, theirs.letters[-1] / ours.letters[-1], 1.0]))

    def at(self, end: int, ends: Ints) -> Callable[[int, int], Floats]:
        """The evidence for a bead of each shape."""
        keys = sorted(set(chain(*self._a[max(end - 3, 0) : end])))
        first = int(ends[0]) - 3
        band = slice(self._starts[max(first, 0)], self._starts[ends[-1]])
        has = np.zeros((len(keys) + 1, len(ends) + 2), bool)
        self._rows[keys] = np.arange(len(keys))
        has[self._rows[self._keys[band]], self._owners[band] - first] = True
        self._rows[keys] = -1
        within = {1: has[:-1, 2:], 2: has[:-1, 2:] | has[:-1, 1:-1]}
        within[3] = within[2] | has[:-1, :-2]

        def evidence(ours: int, theirs: int) -> Floats:
            own = set(chain(*self._a[end - ours : end]))
            is_own = np.array([key in own for key in keys], bool)
            gains = np.maximum(self._gain[keys] - log(max(ours, theirs)) / 2, 0) * is_own
            starts = np.maximum(ends - theirs, 0)
            missed = self._miss[keys] @ is_own + self._missed[ends] - self._missed[starts]
            a = (self._ours.letters[end] - self._ours.letters[end - ours]) * self._ratio
            b = self._theirs.letters[ends] - self._theirs.letters[starts]
            found: Floats = gains @ within[theirs] + missed + _of_length(a, b)
            return found

        return evidence


def _of_length(a: float, b: Ints) -> Floats:
    """Gale and Church's δ, with heavy tails, against lengths that are unrelated."""
    squared = (a - b) ** 2 / (3.4 * (a + b) + 1)
    found: Floats = np.log(a + b + 16) / 2 - 1.2 - 2.5 * np.log1p(squared / 2)
    return found


def _path(
    ours: _Side, theirs: _Side, lexicon: dict[str, str], tell: Callable[[float], None]
) -> list[Bead]:
    """The best beads within a band about the diagonal, a row of the table at a time."""
    n, m = len(ours.words), len(theirs.words)
    if not n or not m or max(n, m) > _MOST_TO_ONE * min(n, m) + _WIDEST:
        return []
    evidence = _Evidence(ours, theirs, lexicon)
    reach = min(_NARROWEST + abs(n - m) + n // 20, _WIDEST) + m // n
    # The totals of the last four rows. Each is −∞ outside its band.
    totals, bands = np.full((4, m + 1), -np.inf), [slice(0, m + 1)] + [slice(0)] * 3
    totals[0] = -_SKIP * np.arange(m + 1)
    steps = [(0, np.full(m + 1, len(_SHAPES) - 1, np.int8), np.zeros(m + 1, np.float16))]
    for i in range(1, n + 1):
        ends = np.arange(max(i * m // n - reach, 0), min(i * m // n + reach, m) + 1)
        if i % _ROWS_BETWEEN_REPORTS == 1:
            tell(i / n)
        weigh = evidence.at(i, ends)
        weights = np.zeros((len(_BEADS) + 1, len(ends)))
        options = np.full(weights.shape, -np.inf)
        for row, ((a, b), cost) in enumerate(_BEADS.items()):
            if a <= i:
                starts = np.maximum(ends - b, 0)
                crossed = theirs.paragraphs[ends - 1] - theirs.paragraphs.take(starts, mode="clip")
                crossed = abs(crossed - (ours.paragraphs[i - 1] - ours.paragraphs[i - a]))
                weights[row] = weigh(a, b)
                total = (
                    totals[(i - a) % 4, starts] + weights[row] - cost - _ACROSS_PARAGRAPHS * crossed
                )
                options[row] = np.where(ends >= b, total, -np.inf)
        options[-1] = totals[(i - 1) % 4, ends] - _SKIP
        shapes, best = options.argmax(axis=0), options.max(axis=0) + _SKIP * ends
        # To pass over sentences of theirs is a running maximum.
        passing = np.maximum.accumulate(best)
        chosen = weights[shapes, np.arange(len(ends))].clip(-999, 999).astype(np.float16)
        shapes[passing > best] = len(_SHAPES) - 1
        steps.append((int(ends[0]), shapes.astype(np.int8), chosen))
        totals[i % 4, bands[i % 4]] = -np.inf
        bands[i % 4] = slice(int(ends[0]), int(ends[-1]) + 1)
        totals[i % 4, ends] = passing - _SKIP * ends
    beads, i, j = [], n, m
    while i and j:
        first, shapes, chosen = steps[i]
        a, b = _SHAPES[shapes[j - first]]
        if a and b:
            beads.append(Bead(slice(i - a, i), slice(j - b, j), float(chosen[j - first])))
        i, j = i - a, j - b
    return beads[::-1]

"""How far the neighbours of a word differ between two sides, for a word of its frequency."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Annotated

import numpy as np

from engine.arrays import Arrays, Bools, Floats, Ints, unique
from engine.asking.declaring import Argument, Option, rows
from engine.asking.opened import OpenCorpus, kept
from engine.cache.tables import cached_table
from engine.concordance.results.lines import Concordance
from engine.counts.windows import lemma_target
from engine.errors import QueryError
from engine.index.index import containing
from engine.parts.results import MIN_COUNT, Moved, Shared, Shift, Shifts
from engine.parts.sides import Names, SideLetter, Sides, lines_on, sides_of
from engine.settings import Settings
from engine.similarity.lists import neighbours_at
from engine.similarity.notes import word_notes
from engine.similarity.profiler import Profiler
from engine.similarity.profiles import Profile
from engine.similarity.refined import synonymy
from engine.similarity.results.pairs import KINDS, Calculation, Kind, ListEntry, Neighbour
from engine.similarity.score import pair_score
from engine.similarity.similarity import Alike, Similarity
from engine.wording import times

_FEWEST_PEERS, _MOST_PEERS = 15, 101
_LEAST_SPREAD = 0.01
_QUARTILES_APART = 1.349
"""In a normal distribution the quartiles are this many standard deviations apart."""


def shift(
    corpus: OpenCorpus,
    word: Annotated[str | None, Argument("W", rest=True)] = None,
    *,
    kind: Alike = "related",
    min_count: Annotated[int, Option("list words seen N times on each side")] = MIN_COUNT,
    min_documents: Annotated[int, Option("list words found in N documents of each side")] = 1,
    names: Names = True,
    limit: Annotated[int, rows(25)] = 0,
) -> Shift | Shifts:
    """A word's neighbours on two sides, or the words that moved most.

    For one word, `min_documents` and `names` apply to its neighbours, on the side that has them.
    """
    if word is None:
        return _shifter(corpus).most_moved(min_count, min_documents, names, limit)
    if kind == "alike" and (min_documents > 1 or not names):
        raise QueryError("--no-names and --min-documents choose among words, and not among slots.")
    return _shifter(corpus).of_word(word, kind, min_documents, names, limit)


def shift_lines(
    corpus: OpenCorpus, word: str, neighbour: str | None = None, *, side: SideLetter = "a"
) -> Concordance:
    """The uses of a word on one side, or its meetings there with a neighbour."""
    similarity = _shifter(corpus).similarities["ab".index(side)]
    if neighbour is None:
        return lines_on(corpus, side, word, similarity.target(word).hits, word)
    return lines_on(corpus, side, f"{word} + {neighbour}", similarity.pair_hits(word, neighbour))


@kept
def _shifter(corpus: OpenCorpus) -> "Shifter":
    return Shifter(sides_of(corpus), corpus.settings)


class Shifter:
    """Scores a word with itself across the sides, as `sim` scores two words on one.

    A word's *peers* are those nearest to it by the product of its two frequencies.
    """

    def __init__(self, sides: Sides, settings: Settings) -> None:
        self.sides, self._settings = sides, settings
        self.similarities = [Similarity(selection, settings) for selection in sides.selections]
        self._kinds = KINDS if settings.method == "refined" else KINDS[:1]
        # Each side's lists are its own, and the side with less evidence says how to score them.
        self._smaller = min(self.similarities, key=lambda side: side.stream.tokens)
        self.tables = sides.selections[0].tables
        self.cache_key = [[(p, p.parameters) for p in self._profilers(k)] for k in self._kinds]

    def most_moved(self, min_count: int, min_documents: int, names: bool, limit: int) -> Shifts:
        ids, frequencies = self._words
        chosen = np.flatnonzero(frequencies.min(axis=0) >= min_count)
        if not len(chosen):
            advice = " Try a lower --min-count." if len(ids) else ""
            raise QueryError(f"No word occurs {times(max(min_count, 1))} on each side.{advice}")
        chosen = chosen[self._passing(min_documents, names)[:, ids[chosen]].all(axis=0)]
        if not len(chosen):
            raise QueryError("No word passes on each side. Try a lower --min-documents.")
        peers = self._peers(frequencies[:, chosen].prod(axis=0))
        first = min(peers.min(), chosen[0])
        found = _similarities_from(self, int(first))["similarities"]
        own = found[chosen - first]
        scores, usual, spread = _standing(own, found[peers - first])
        best = np.lexsort((ids[chosen], -scores))[: limit or None]
        columns = (each[best].tolist() for each in (scores, own, usual, spread))
        words = self.sides.spell(ids[chosen[best]])
        counts = *frequencies[:, chosen[best]], *self.sides.documents()[:, ids[chosen[best]]]
        moved = map(Moved, words, *columns, *(each.tolist() for each in counts))
        asked = min_count, min_documents, names
        return Shifts(self.sides.described, *asked, len(chosen), tuple(moved), self.sides.notes)

    def of_word(self, word: str, kind: Kind, min_documents: int, names: bool, limit: int) -> Shift:
        a, b = self._profiles(word, kind)
        scores = {each: self._score(*self._profiles(word, each), each) for each in self._kinds}
        own = self._combined(list(scores.values()))
        peers = self._peers(np.array([a.frequency * b.frequency]))
        found = self.similarities_of(peers[0]) if peers.size else np.array([own])
        score, usual, spread = (each.item() for each in _standing(np.array([own]), found[None]))
        documents = (_documents(side, word) for side in self.similarities)
        moved = Moved(a.word, score, own, usual, spread, a.frequency, b.frequency, *documents)
        profilers = self._profilers(kind)
        hidden: list[set[str]] = [set(), set()]
        if min_documents > 1 or not names:
            passing = self._passing(min_documents, names)
            for side, profile in enumerate((a, b)):
                ids = self.sides.common(side, profile.ids)
                hidden[side].update(self.sides.spell(ids[~passing[side, ids]]))
        lists, shown = _TwoLists(profilers, (a, b), hidden), slice(limit or None)
        x, y = lists.listed(0), lists.listed(1)
        notes = [
            f"In {side}: {note}"
            for side, profile in zip("AB", (a, b), strict=True)
            for note in word_notes(profile)
        ]
        return Shift(
            sides=self.sides.described,
            moved=moved,
            peers=len(found),
            steadier=int(np.count_nonzero(found > own + 1e-9)),
            scores=scores,
            steps=self._steps(moved, scores, len(found)),
            x=x[shown],
            y=y[shown],
            only_a=lists.only(0)[shown],
            only_b=lists.only(1)[shown],
            shared=lists.shared()[shown],
            lengths=(len(x), len(y)),
            parameters=profilers[0].parameters,
            notes=(*self.sides.notes, *notes),
        )

    def similarities_of(self, places: Ints | slice) -> Floats:
        """Of some of the words that both sides have, by their places in order of frequency."""
        ids = self._words[0][places]
        pairs = [zip(*self._profiles_of(ids, kind), strict=True) for kind in self._kinds]
        values = []
        for done, profiles in enumerate(zip(*pairs, strict=True)):
            if not done % 20:
                self.sides.selections[0].progress("Comparing the two sides", done / len(ids))
            by_kind = zip(profiles, self._kinds, strict=True)
            values.append(self._combined([self._score(a, b, kind) for (a, b), kind in by_kind]))
        return np.array(values)

    @cached_property
    def _words(self) -> tuple[Ints, Ints]:
        """The common ids of the words on both sides, rarest first, and their two frequencies."""
        streams = (profiler.stream for profiler in self._profilers("related"))
        counts = np.array([self.sides.aligned(n, s.frequencies) for n, s in enumerate(streams)])
        ids = np.flatnonzero(counts.all(axis=0))
        ids = ids[np.argsort(counts[:, ids].prod(axis=0), kind="stable")]
        return ids, counts[:, ids]

    def _passing(self, min_documents: int, names: bool) -> Bools:
        """A row for each side, of the common ids that may be listed."""
        passing: Bools = self.sides.documents() >= min_documents
        return passing if names else passing & ~self.sides.names(self._settings)

    def _peers(self, products: Ints) -> Ints:
        """A row of places for each product of two frequencies. A small vocabulary has fewer."""
        known = self._words[1].prod(axis=0)
        count = min(max(len(known) // 10, _FEWEST_PEERS), _MOST_PEERS, len(known))
        middles = (known.searchsorted(products) + known.searchsorted(products, "right")) // 2
        firsts: Ints = np.clip(middles - count // 2, 0, len(known) - count)
        return firsts[:, None] + np.arange(count)

    def _profilers(self, kind: Kind) -> list[Profiler]:
        return [side.profiler(kind) for side in self.similarities]

    def _profiles(self, word: str, kind: Kind) -> tuple[Profile, Profile]:
        profiles, errors = [], {}
        self._profilers(kind)  # The paper has no slots, and that is not the word's fault.
        for side, similarity in zip(self.sides.described, self.similarities, strict=True):
            try:
                profiles.append(similarity.profile(word, kind))
            except QueryError as error:
                errors[side.name] = error
        if not profiles:
            raise next(iter(errors.values()))
        if errors:
            raise QueryError(f"“{word}” is on one side only: it is missing from {min(errors)}.")
        return profiles[0], profiles[1]

    def _profiles_of(self, ids: Ints, kind: Kind) -> Iterator[Iterator[Profile]]:
        for side, profiler in enumerate(self._profilers(kind)):
            lemmas = self.sides.own(side, ids).tolist()
            yield profiler.make_all(map(lemma_target, [profiler.stream] * len(lemmas), lemmas))

    def _score(self, a: Profile, b: Profile, kind: Kind) -> float:
        a, b = _comparable(self._profilers(kind), a, b)
        return pair_score(a, b, self._smaller.profiler(kind).parameters, scaled=True)

    def _combined(self, scores: Sequence[float]) -> float:
        """A word that has not moved is both related to itself and alike, as a synonym is."""
        related, *alike = scores
        return synonymy(related, alike[0], self._smaller.parameters.power) if alike else related

    def _steps(self, word: Moved, scores: dict[Kind, float], peers: int) -> tuple[Calculation, ...]:
        formula, meaning = f"{word.similarity:.4f}", "the word's score with itself, from 0 to 1"
        if "alike" in scores:
            power = self._smaller.parameters.power
            root = "" if power == 1 else f"^(1/{power:g})"
            formula = f"({scores['related']:.4f}{root} + {scores['alike']:.4f}) / 2"
            formula = f"({formula})^{power:g}" if root else formula
            meaning = "the mean of related and alike, for the word with itself across the sides"
        return (
            Calculation("similarity", formula, word.similarity, meaning),
            Calculation(
                "shift",
                f"({word.usual:.4f} − {word.similarity:.4f}) / {word.spread:.4f}",
                word.score,
                f"the median of {peers} words of like frequency, less that, over their spread",
            ),
        )


@cached_table
def _similarities_from(shifter: Shifter, first: int) -> Arrays:
    return {"similarities": shifter.similarities_of(slice(first, None))}


def _documents(side: Similarity, word: str) -> int:
    starts = side.stream.index.document_starts
    return len(unique(containing(starts, side.target(word).hits.starts)))


def _standing(own: Floats, peers: Floats) -> tuple[Floats, Floats, Floats]:
    """(median − own) / spread, with that median and spread of each row of peers.

    Both come from quartiles, so that a few peers that have moved do not hide another.
    """
    low, usual, high = np.quantile(peers, (0.25, 0.5, 0.75), axis=1)
    spread = np.maximum((high - low) / _QUARTILES_APART, _LEAST_SPREAD)
    return (usual - own) / spread, usual, spread


def _comparable(profilers: list[Profiler], a: Profile, b: Profile) -> tuple[Profile, Profile]:
    """The same, with ids that mean the same in both. Two corpora agree only in their spelling."""
    if profilers[0].stream.index is profilers[1].stream.index:
        return a, b
    _, ids = np.unique(profilers[0].spell(a.ids) + profilers[1].spell(b.ids), return_inverse=True)

    def renumbered(profile: Profile, own: Ints) -> Profile:
        order = np.argsort(own)
        counts, weights = profile.counts[order], profile.weights[order]
        return replace(profile, parts=a.parts, ids=own[order], counts=counts, weights=weights)

    return renumbered(a, ids[: len(a.ids)]), renumbered(b, ids[len(a.ids) :])


class _TwoLists:
    """A neighbour of either list is on a side if its weight there is positive, listed or not.

    One meeting can give a high weight, so `only` and `shared` rank by fb · weight. The words
    that are `hidden` on a side are not listed.
    """

    def __init__(
        self, profilers: Sequence[Profiler], profiles: Sequence[Profile], hidden: Sequence[set[str]]
    ) -> None:
        self._hidden = hidden
        self._positive: list[dict[str, Neighbour]] = []
        self._lists: list[list[str]] = []
        for profiler, profile in zip(profilers, profiles, strict=True):
            found = neighbours_at(profiler, profile, np.arange(len(profile.ids)))
            self._positive.append({neighbour.word: neighbour for neighbour in found})
            self._lists.append(profiler.spell(profile.ids[profiler.shown(profile)]))

    def listed(self, side: int) -> list[ListEntry]:
        """X or Y. An entry is `one_sided` if the other side has it, but below the cut."""
        own, in_both = self._positive[side], set(self._lists[1 - side])
        below = self._positive[1 - side].keys() - in_both
        return [
            ListEntry(**vars(own[word]), shared=word in in_both, one_sided=word in below)
            for word in self._lists[side]
            if word not in self._hidden[side]
        ]

    def only(self, side: int) -> list[Neighbour]:
        words = set(self._lists[side]) - self._positive[1 - side].keys() - self._hidden[side]
        return sorted(map(self._positive[side].__getitem__, words), key=_rank)

    def shared(self) -> list[Shared]:
        """By the weaker of the two sides."""
        first, second = self._positive
        words = {*self._lists[0], *self._lists[1]} & first.keys() & second.keys()
        words -= self._hidden[0] | self._hidden[1]
        pairs = sorted(((first[w], second[w]) for w in words), key=lambda p: max(map(_rank, p)))
        return [
            Shared(x.word, x.count, x.pmi, x.weight, y.count, y.pmi, y.weight) for x, y in pairs
        ]


def _rank(neighbour: Neighbour) -> tuple[float, str]:
    return -neighbour.count * neighbour.weight, neighbour.word

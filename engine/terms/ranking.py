"""Every candidate's score, keyness and C-value, and the orders of the list."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from engine.arrays import Arrays, Bools, Floats, Hashes, Ints, blocks, ranges, unique
from engine.cache.tables import Tables, cached_table
from engine.concordance.word_order import word_ranks
from engine.counts.candidates import Candidates
from engine.counts.sequences import Sequences, best_first
from engine.index.selection import Selection
from engine.papers import kit
from engine.terms.cut import phrase_density, threshold
from engine.terms.keyness import keyness, per_million, reference_rates
from engine.terms.measures import Measures
from engine.terms.termhood import Termhood
from engine.terms.variants import Rows, merged_rows, separate_rows


def cvalue(words: Ints, total: Ints, nested: Ints, hosts: Ints) -> Floats:
    """log2(words + 1) · (total − the mean frequency of the longer noun phrases that hold it).

    The phrase occurs `nested` times in all inside those `hosts`.
    """
    value: Floats = np.log2(words + 1) * (total - nested / np.maximum(hosts, 1))
    return value


@dataclass(frozen=True, eq=False)
class Ranking:
    """Arrays are indexed by candidate. The fields are all that they depend on."""

    candidates: Candidates
    method: str
    default_stops: bool
    reference: Selection | None

    @property
    def tables(self) -> Tables:
        return self.candidates.tables

    @property
    def paper(self) -> bool:
        return self.method == "paper"

    @cached_property
    def rows(self) -> Rows:
        return separate_rows(self.candidates) if self.paper else merged_rows(self.candidates)

    @cached_property
    def termhood(self) -> Termhood:
        measures = Measures(self.candidates, self.rows, self._rates, self.default_stops)
        return Termhood(measures, self.threshold)

    @cached_property
    def threshold(self) -> float:
        """The score that a term needs under `refined`."""
        phrases = self.candidates.phrases
        return threshold(phrases.selection.word_count, phrase_density(phrases))

    @cached_property
    def scores(self) -> Floats:
        return kit.score(self.rows.alone) if self.paper else _term_scores(self)["scores"]

    def ordered(self, order: str, wanted: Bools | None = None) -> Ints:
        """The rows, or those `wanted`, in one of the orders."""
        ids = _term_order(self, order)["ids"]
        return ids if wanted is None else ids[wanted.take(ids)]

    def keyness(self, ids: Ints) -> Floats:
        """The mean keyness of each candidate's words."""
        selection, lemmas = self.candidates.selection, self.candidates.lemmas(ids)
        here = per_million(selection, selection.lemma_counts[lemmas.units])
        words = keyness(here, self._rates[lemmas.units])
        return np.add.reduceat(words, lemmas.starts[:-1]) / lemmas.lengths

    def cvalue(self, ids: Ints) -> Floats:
        words = self.candidates.sequences.lengths_of(ids)
        return cvalue(words, self.rows.total[ids], *self.candidates.nesting(ids))

    @cached_property
    def _rates(self) -> Floats:
        return reference_rates(self.candidates.selection, self.reference)


class Nesting:
    """Every shorter run of words inside the `accepted` rows, by its hash."""

    def __init__(self, ranking: Ranking, accepted: Bools) -> None:
        self._ranking, rows = ranking, ranking.rows
        ids = np.flatnonzero(ranking.candidates.sequences.lengths > 1)
        holders = rows.main_of(ids)
        ids, holders = ids[accepted[holders]], holders[accepted[holders]]
        terms = ranking.candidates.sequences[ids]
        hashes, owners = [np.empty(0, np.uint64)], [holders[:0]]
        for length in range(1, int(terms.lengths.max(initial=0))):
            longer = np.flatnonzero(terms.lengths > length)
            runs = terms.lengths_of(longer) - length + 1
            starts = ranges(terms.starts[longer], runs)
            hashes.append(
                self._hashed(Sequences.cut(terms.units, starts, np.full(len(starts), length)))
            )
            owners.append(np.repeat(holders[longer], runs))
        order = np.argsort(every := np.concatenate(hashes))
        self._hashes, self._holders = every[order], np.concatenate(owners)[order]

    def in_terms(self, ids: Ints) -> Ints:
        """How many other terms hold each of these rows, in any of its variants."""
        members, mains = self._ranking.rows.members(ids)
        hashes = self._hashed(self._ranking.candidates.sequences[np.concatenate((ids, members))])
        low, high = (self._hashes.searchsorted(hashes, side) for side in ("left", "right"))
        which = np.repeat(np.concatenate((np.arange(len(ids)), mains)), high - low)
        holders = self._holders[ranges(low, high - low)]
        pairs = unique((which.astype(np.int64) << 32 | holders)[holders != ids[which]])
        return np.bincount(pairs >> 32, minlength=len(ids))

    def _hashed(self, sequences: Sequences) -> Hashes:
        """The paper keeps spellings apart."""
        spellings = self._ranking.candidates.spellings
        if self._ranking.paper:
            return sequences.hashes(np.arange(1, len(spellings.by_unit) + 1, dtype=np.uint64))
        return spellings.of_sequences(sequences)


@cached_table
def _term_scores(ranking: Ranking) -> Arrays:
    # A copy does the work, so that the measures behind the scores are let go.
    count, progress = len(ranking.candidates), ranking.candidates.index.progress
    return {"scores": replace(ranking).termhood.scores(count, progress)}


@cached_table
def _term_order(ranking: Ranking, order: str) -> Arrays:
    """Ties go to the higher score, then the higher total, then the shorter phrase."""
    progress = ranking.candidates.selection.progress
    progress("Sorting terms", 0.0)
    if order == "score":
        ids = ranking.rows.ids()
        ids = ids[best_first(ranking.rows.total[ids])]
        return {"ids": ids[best_first(ranking.scores[ids])]}
    ids = ranking.ordered("score")
    if order == "alphabetical":
        phrases = ranking.candidates.sequences[ids]
        ranked = replace(phrases, units=word_ranks(ranking.candidates.index)[phrases.units])
        return {"ids": ids[ranked.alphabetical()]}
    values = np.empty(len(ids), np.float32)
    for block in blocks(len(ids)):
        progress("Sorting terms", block.start / len(ids))
        values[block] = _column(ranking, order, ids[block])
    return {"ids": ids[best_first(values)]}


def _column(ranking: Ranking, order: str, ids: Ints) -> Floats | Ints:
    if order == "keyness":
        return ranking.keyness(ids)
    if order == "cvalue":
        return ranking.cvalue(ids)
    return (ranking.rows.alone if order == "alone" else ranking.rows.total)[ids]

"""The phrases that could be terms, with their counts. No stop list or factor bears on them."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from itertools import chain

import numpy as np

from engine.arrays import (
    Arrays,
    Bools,
    Hashes,
    Ints,
    among,
    pack_counts,
    ranges,
    ranks,
    running_starts,
    starts_of,
    unpack_counts,
)
from engine.cache.tables import cached_table
from engine.counts.candidate_table import buckets_of, candidate_table
from engine.counts.linked_phrases import Construction
from engine.counts.ngrams import NgramTrie
from engine.counts.noun_phrases import Ngram, NounPhrases
from engine.counts.sequences import Sequences
from engine.counts.spellings import Spellings
from engine.counts.units import typed_words, unit_of
from engine.index.hits import Hits
from engine.index.selection import Selection


class Candidates:
    """Every raw noun phrase, and every repeated n-gram in one that could be a noun phrase itself.

    Those are the first `len(ngram)` candidates, and all that the paper has. If they are `wide`,
    the linked phrases follow, and last the adjectives and verbs, each of which has a `lemma`.
    A single word then counts only its uses in its own word class.
    """

    def __init__(self, selection: Selection, wide: bool) -> None:
        self.selection, self.index, self.tables = selection, selection.index, selection.tables
        self.cache_key = selection, wide
        self.phrases = NounPhrases(selection)
        self.ngrams = NgramTrie(self.phrases)
        # Tables are built from `NgramTrie` of their own, so that what those unpack is let go.
        self.spellings = Spellings(NgramTrie(self.phrases))
        self.keys = self.spellings.keys
        self._arrays = arrays = candidate_table(NgramTrie(self.phrases), wide)
        self.sequences = Sequences(arrays["units"], running_starts(arrays["lengths"]))
        self.pattern: Ints = arrays["pattern"]
        self.alone = unpack_counts(arrays, "alone")
        self.total = unpack_counts(arrays, "total")
        self.ngram: Ints = np.flatnonzero(np.unpackbits(arrays["is_chosen"])).astype(np.int32)
        self.lemma: Ints = arrays["lemma"]
        self.namesakes: Ints = arrays["namesakes"]
        """The candidates that share their key with another, in the order of their hashes."""

    def __len__(self) -> int:
        return len(self.total)

    def key_hashes(self, ids: Ints) -> Hashes:
        hashes = self.spellings.of_sequences(self.sequences[ids])
        rows = self._with_lemma(ids)[0]
        hashes[rows] = self._arrays["lemma_hashes"][ids[rows] - len(self)]
        return hashes

    def of_ngrams(self, ngrams: Ints) -> Ints:
        """Those of these n-grams that are candidates, as candidates."""
        ngrams = ngrams[among(ngrams, self.ngram)].astype(self.ngram.dtype)
        return np.searchsorted(self.ngram, ngrams)

    def with_keys(self, keys: Iterable[str]) -> Ints:
        """The candidates that have these keys, in any spelling."""
        return self._looked_up(self.spellings.of_keys(list(keys)))[1]

    def spellings_of(self, text: str) -> tuple[Ngram, Ints]:
        """The units of a typed phrase, and the candidates that have its key.

        Its hyphens are taken for spaces if the text has it only so.
        """
        words = typed_words(self.index, text)
        ways = [words, parts] if (parts := self.keys.parts(words)) != words else [words]
        for way in ways:
            units = tuple(unit_of(self.selection, word) for word in way)
            ngram = self.ngrams.find(units)
            own = self.of_ngrams(np.array([] if ngram is None else [ngram], np.int32))
            key = self.keys.of_words(way)
            hashes = self.key_hashes(own) if len(own) else self.spellings.of_keys([key])
            if len(ids := np.sort(self._looked_up(hashes)[1])) or ngram is not None:
                break
        return units, ids

    def with_hashes(self, hashes: Hashes) -> Ints:
        """A candidate whose key has each of these hashes, or -1."""
        ids, (which, found) = np.full(len(hashes), -1, np.int32), self._looked_up(hashes)
        ids[which] = found
        return ids

    def _looked_up(self, hashes: Hashes) -> tuple[Ints, Ints]:
        """For each candidate with one of these hashes, which one it has, and its id."""
        starts, buckets = self._bucket_starts, buckets_of(hashes, len(self))
        sizes = starts[buckets + 1] - starts[buckets]
        ids = self._arrays["by_key"][ranges(starts[buckets], sizes)]
        which = np.repeat(np.arange(len(hashes)), sizes)
        same = self.key_hashes(ids) == hashes[which]
        return which[same], ids[same]

    @cached_property
    def _bucket_starts(self) -> Ints:
        return running_starts(unpack_counts(self._arrays, "bucket_sizes"))

    def words(self, ids: Ints) -> list[list[str]]:
        """The singulars of each candidate, or the lemma of an adjective or a verb."""
        words = self.keys.words(self.sequences[ids])
        for row, lemma in self.dictionary_forms(ids).items():
            words[row] = [lemma if self.index.preprocessed else lemma.lower()]
        return words

    def dictionary_forms(self, ids: Ints) -> dict[int, str]:
        """The lemma of each adjective or verb that goes by it, under its place among `ids`."""
        rows, lemmas = self._with_lemma(ids)
        kept = ~self._arrays["as_written"][ids[rows] - len(self)]
        return dict(zip(rows[kept].tolist(), self.index.lemmas.take(lemmas[kept]), strict=True))

    def lemmas(self, ids: Ints) -> Sequences:
        """The lemmas of each candidate's words."""
        sequences = self.sequences[ids]
        lemmas = self.index.word_lemma[sequences.units]
        rows, own = self._with_lemma(ids)
        lemmas[sequences.starts[rows]] = own
        return Sequences(lemmas, sequences.starts)

    def _with_lemma(self, ids: Ints) -> tuple[Ints, Ints]:
        rows = np.flatnonzero(ids >= len(self) - len(self.lemma))
        return rows, self.lemma[ids[rows] - len(self)]

    def nesting(self, ids: Ints) -> tuple[Ints, Ints]:
        """How often each candidate occurs inside longer NPs, and at how many distinct places.

        The hosts of a linked phrase are not told apart, so each occurrence counts as one.
        """
        nested, plain = self.total[ids] - self.alone[ids], ids < len(self.ngram)
        places, hosts = self.ngrams.place_counts(self.ngram[ids[plain]]), nested.copy()
        hosts[plain] = places - (self.alone[ids[plain]] > 0)
        return nested, np.minimum(hosts, nested)

    @cached_property
    def hosts(self) -> Ints:
        """For each candidate, the total of the commonest that holds it and one word more."""
        return unpack_counts(_hosts(self), "total")

    def holding(self, ngram: Sequence[int]) -> Ints:
        """The candidates that hold this n-gram."""
        words = np.arange(len(self.index.words))
        return self.sequences.holding([words == unit for unit in ngram])

    def word_mask(self, listed: Collection[str]) -> Bools:
        """Marks the units that have these words as their singular, in any spelling."""
        words, language = list(listed), self.index.language
        if language.modifiers_agree:
            # A listed word may count as another lemma: *onderstaande* as *onderstaan*.
            forms = chain.from_iterable(map(language.terminology.other_inflections, listed))
            words += [self.keys.singular(form) for form in forms if form in self.index.words]
        hashes = self.spellings.of_keys(self.keys.of_each(words))
        return among(self.spellings.by_unit, np.sort(hashes))

    def hits(self, ids: Ints, alone: bool) -> Hits:
        """Every occurrence of these candidates, in corpus order."""
        which, starts = self.occurrences(ids)
        hits = Hits(starts, starts + self.sequences.lengths_of(ids)[which])
        if alone:
            hits = hits[ranges(np.searchsorted(which, np.arange(len(ids))), self.alone[ids])]
        return hits[np.lexsort((hits.ends, hits.starts))]

    def occurrences(self, ids: Ints) -> tuple[Ints, Ints]:
        """For each occurrence, which of `ids` it belongs to and where it starts.

        They come candidate by candidate, those alone first.
        """
        is_plain = ids < len(self.ngram)
        plain, others = np.flatnonzero(is_plain), np.flatnonzero(~is_plain)
        which, starts = self._in_noun_phrases(ids[plain])
        if not len(others):
            return which, starts
        others = others[np.argsort(ids[others], kind="stable")]
        positions = self._positions(ids[others])
        which = np.concatenate((plain[which], np.repeat(others, self.total[ids[others]])))
        order = np.argsort(which, kind="stable")
        return which[order], np.concatenate((starts, positions))[order]

    def telling_starts(self, ids: Ints) -> tuple[Ints, Ints]:
        """Where these ascending candidates stand alone, or else anywhere; and how often."""
        plain, others = np.split(ids, [np.searchsorted(ids, len(self.ngram))])
        counts = np.where(self.alone[ids], self.alone[ids], self.total[ids])
        starts = self._in_noun_phrases(plain, only_alone=self.alone[plain] > 0)[1]
        kept = ranges(starts_of(self.total[others])[:-1], counts[len(plain) :])
        return np.concatenate((starts, self._positions(others)[kept])), counts

    def _in_noun_phrases(self, ids: Ints, only_alone: Bools | bool = False) -> tuple[Ints, Ints]:
        which, starts = self.ngrams.occurrences(self.ngram[ids], only_alone)
        if (is_phrase := self.sequences.lengths_of(ids) > 1).all():
            return which, starts
        kept = is_phrase[which] | self.counts_as_noun(starts)
        return which[kept], starts[kept]

    def counts_as_noun(self, positions: Ints) -> Bools:
        """Which of these words of noun phrases add to the total of an n-gram of one word."""
        counted: Bools = self._arrays["noun_forms"][self.index.tokens[positions]]
        return counted

    def _positions(self, ids: Ints) -> Ints:
        """Every occurrence of these candidates, which ascend and are no n-grams."""
        lemmas = self._with_lemma(ids)[1]
        linked = ids[: len(ids) - len(lemmas)]
        offsets = ranges(self._linked_starts[linked - len(self.ngram)], self.total[linked])
        stored = self._arrays["positions"][offsets]
        uses = self.selection.positions_of_each(lemmas)
        uses = uses[self._arrays["content_forms"][self.index.tokens[uses]]]
        return np.concatenate((stored, uses))

    @cached_property
    def _linked_starts(self) -> Ints:
        return running_starts(self.total[len(self.ngram) :])


@cached_table
def alone_in_any_spelling(candidates: Candidates) -> Arrays:
    """By noun phrase, the `counts` alone of all the candidates that have its key."""
    ids, counts = candidates.namesakes, np.array(candidates.phrases.counts)
    key = ranks(candidates.key_hashes(ids))
    whole = (ids < len(candidates.ngram)) & (candidates.alone[ids] > 0)
    places = candidates.ngrams.first_places(candidates.ngram[ids[whole]])
    counts[candidates.phrases.phrase_at[places]] = np.bincount(key, candidates.alone[ids])[
        key[whole]
    ]
    return {"counts": counts}


@cached_table
def _hosts(candidates: Candidates) -> Arrays:
    """A phrase is the host of a noun only if it holds that word as a noun."""
    ngrams = NgramTrie(candidates.phrases)
    hosts, of_modifiers = np.zeros((2, len(ngrams)), np.int32)
    totals = candidates.total[: len(candidates.ngram)]
    recurring = (ngrams.lengths[candidates.ngram] > 1) & (totals > 1)
    longer, totals = candidates.ngram[recurring], totals[recurring]
    for start in (0, 1):
        places, lengths = ngrams.first_places(longer) + start, ngrams.lengths[longer] - 1
        held = ngrams.at(places, lengths)
        counts = (lengths > 1) | candidates.counts_as_noun(ngrams.phrases.first_positions(places))
        np.maximum.at(hosts, held[counts], totals[counts])
        np.maximum.at(of_modifiers, held, totals)
    totals = np.zeros(len(candidates), np.int32)
    totals[: len(candidates.ngram)] = hosts[candidates.ngram]
    adjectives = np.flatnonzero(candidates.pattern == Construction.ADJECTIVE)
    totals[adjectives] = of_modifiers[candidates.sequences[adjectives].first]
    return pack_counts("total", np.minimum(totals, candidates.total))

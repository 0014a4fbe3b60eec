"""Which candidates share a row: the spellings of one key, and an acronym with its long form."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Arrays, Ints, among, ranges
from engine.cache.tables import cached_table
from engine.counts.acronyms import acronym_definitions, defined_acronyms
from engine.counts.candidates import Candidates
from engine.counts.linked_phrases import Construction
from engine.counts.sequences import Sequences
from engine.index.index import containing
from engine.terms.contexts import batches

# An acronym that is far commoner than its long form and seldom defined has other meanings.
_MAX_ACRONYM_RATIO = 60


@dataclass(frozen=True, eq=False)
class Rows:
    """A row is named by its *main* candidate, and the counts there cover its variants too.

    `variants[i]` is listed under `mains[i]`; both are sorted by main.
    """

    alone: Ints
    total: Ints
    variants: Ints
    mains: Ints
    acronyms: Ints

    def ids(self) -> Ints:
        return np.delete(np.arange(len(self.total), dtype=np.int32), self.variants)

    def main_of(self, ids: Ints) -> Ints:
        """The row that each of these candidates belongs to."""
        rows, inside = ids.astype(np.int32), among(ids, self._ascending[0])
        rows[inside] = self._ascending[1][self._ascending[0].searchsorted(rows[inside])]
        return rows

    @cached_property
    def _ascending(self) -> tuple[Ints, Ints]:
        order = np.argsort(self.variants)
        return self.variants[order], self.mains[order]

    def members(self, ids: Ints) -> tuple[Ints, Ints]:
        """The variants of these rows, and which of `ids` each belongs to."""
        ids = ids.astype(self.mains.dtype)
        low, high = (np.searchsorted(self.mains, ids, side) for side in ("left", "right"))
        return self.variants[ranges(low, high - low)], np.repeat(np.arange(len(ids)), high - low)

    def with_variants(self, row: int) -> Ints:
        ids = np.array([row], np.int32)
        return np.append(ids, self.members(ids)[0])


def separate_rows(candidates: Candidates) -> Rows:
    """A row for each n-gram, as the paper has it."""
    none = np.empty(0, np.int32)
    return Rows(candidates.alone, candidates.total, none, none, none)


def merged_rows(candidates: Candidates) -> Rows:
    """A row for each key, which acronyms join."""
    merged = _merged_rows(candidates)
    alone, total = candidates.alone.copy(), candidates.total.copy()
    for counts in (alone, total):
        np.add.at(counts, merged["mains"], counts[merged["variants"]])
    return Rows(alone, total, **merged)


@cached_table
def _merged_rows(candidates: Candidates) -> Arrays:
    main = _commonest_with_key(candidates)
    acronyms = _join_acronyms(candidates, main)
    variants = np.flatnonzero(main != np.arange(len(main), dtype=np.int32)).astype(np.int32)
    variants = variants[np.lexsort((-candidates.total[variants], main[variants]))]
    return {"variants": variants, "mains": main[variants], "acronyms": acronyms}


def _commonest_with_key(candidates: Candidates) -> Ints:
    main = np.arange(len(candidates), dtype=np.int32)
    ids, hashes = candidates.namesakes, candidates.key_hashes(candidates.namesakes)
    words = candidates.sequences.lengths[ids]
    # On a tie, separate words lead a hyphenated spelling.
    ids = ids[np.lexsort((ids, ~words, -candidates.total[ids], hashes))]
    main[ids] = ids[np.searchsorted(hashes, hashes)]
    return main


def _join_acronyms(candidates: Candidates, main: Ints) -> Ints:
    """Lists each acronym under its long form, if the text gives it one sense. Returns those."""
    selection = candidates.selection
    found = acronym_definitions(selection)
    shorts = _spanning(candidates, found["short"], found["short"] + 1)
    longs = _spanning(candidates, found["start"], found["end"])
    known = (shorts >= 0) & (longs >= 0)
    meanings: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for short, long in zip(main[shorts[known]].tolist(), main[longs[known]].tolist(), strict=True):
        meanings[short][long] += 1
    totals, joined = np.bincount(main, candidates.total), {}
    rivals = [long for counts in meanings.values() if len(counts) > 1 for long in counts]
    pieces = dict(zip(rivals, _content_pieces(candidates, np.array(rivals, int)), strict=True))
    for short, counts in meanings.items():
        long, *others = (id for id, _ in counts.most_common())
        is_usual = totals[short] <= _MAX_ACRONYM_RATIO * counts[long] * totals[long]
        if is_usual and all(all(map(_same_stem, pieces[long], pieces[id])) for id in others):
            joined[short] = long
    rows = [short for short, long in joined.items() if long not in joined]
    acronyms = np.flatnonzero(np.isin(main, rows)).astype(np.int32)
    defined = np.sort(defined_acronyms(selection)["units"])
    is_word = ~among(candidates.sequences[acronyms].first, defined)
    is_word |= candidates.pattern[acronyms] == Construction.VERB
    acronyms = acronyms[~np.isin(main[acronyms], main[acronyms[is_word]])]
    main[acronyms] = [joined[short] for short in main[acronyms].tolist()]
    return acronyms


def _content_pieces(candidates: Candidates, ids: Ints) -> list[list[str]]:
    keys = candidates.spellings.standard(list(map(candidates.keys.joined, candidates.words(ids))))
    minor = candidates.index.language.stop_words
    return [[piece for piece in key.split() if piece not in minor] for key in keys]


def _same_stem(word: str, other: str) -> bool:
    """One long form may be worded in two ways: *ribosome entry site*, *ribosomal entry site*."""
    stem = math.ceil(2 / 3 * min(len(word), len(other)))
    return word[:stem] == other[:stem]


def _spanning(candidates: Candidates, starts: Ints, ends: Ints) -> Ints:
    """A candidate with the key of each of these spans, or -1."""
    forms = Sequences.cut(candidates.index.tokens, starts, ends - starts)
    units = Sequences(candidates.phrases.form_unit[forms.units], forms.starts)
    return candidates.with_hashes(candidates.spellings.of_sequences(units))


def documents_of(candidates: Candidates, rows: Rows, ids: Ints) -> Ints:
    """How many documents hold each of these rows."""
    counts, document_starts = np.zeros(len(ids), np.int32), candidates.index.document_starts
    for batch in batches(rows.total[ids]):
        members, mains = rows.members(ids[batch])
        which, starts = candidates.occurrences(np.concatenate((ids[batch], members)))
        row = np.concatenate((np.arange(len(batch)), mains))[which]
        pairs = np.sort(row << 32 | containing(document_starts, starts))
        counts[batch] = np.bincount(
            pairs[np.diff(pairs, prepend=-1) > 0] >> 32, minlength=len(batch)
        )
    return counts

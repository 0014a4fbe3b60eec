"""Phrases beyond one noun phrase: *barrier to entry*, *quantity demanded*, *Henry IV*."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from engine.arrays import Arrays, Bools, Hashes, Ints, among, blocks, ranges, starts_of
from engine.counts.acronyms import acronym_definitions
from engine.counts.noun_phrases import Ngram, NounPhrases
from engine.counts.sequences import Sequences
from engine.counts.spellings import Spellings
from engine.counts.surroundings import follows, form_mask, opens_sentence, positions_of
from engine.counts.units import seen_words
from engine.index.index import Index
from engine.languages.tags import NOUNS, Tag, tag_mask
from engine.languages.tokens import Shape

MAX_LINKED_WORDS = 10


class Construction(IntEnum):
    """How a candidate is built."""

    NOUN_PHRASE = 0
    GENITIVE = 1
    PREPOSITION = 2
    PARTICIPLE = 3
    NUMERAL = 4
    NAME = 5
    LONG_FORM = 6
    ADJECTIVE = 7
    VERB = 8


class _Spans(NamedTuple):
    starts: Ints
    ends: Ints
    pattern: Construction
    alone: bool = True


def linked_phrases(phrases: NounPhrases, spellings: Spellings, compounds: Hashes) -> Arrays:
    """The distinct linked phrases, with the `positions` of each: those alone come first.

    One stands alone where it is made of whole noun phrases, and is nested where it has only the
    head of one. Seen once, it is left out unless it is a name or the long form of an acronym, or
    has one of the sorted hashes of `compounds`, as *cost of living* has that of *cost-of-living*.
    """
    index, seen = phrases.selection.index, seen_words(phrases.selection)
    starts, lengths, alone, patterns = _occurrences(phrases)
    sequences = Sequences.cut(index.tokens, starts, lengths)
    sequences = Sequences(phrases.form_unit[sequences.units], sequences.starts)
    phrases.tables.release_memory()
    # Only the words seen draw a number, so that other documents have no say in the order.
    scattered = np.zeros(len(seen), np.uint64)
    scattered[seen] = np.random.default_rng(0).integers(2**64, size=seen.sum(), dtype=np.uint64)
    hashes = sequences.hashes(scattered)
    order = np.argsort(hashes, kind="stable")
    firsts = np.flatnonzero(np.diff(hashes[order], prepend=~hashes[order[:1]]))
    total, pattern = (
        np.diff(firsts, append=len(order)),
        np.maximum.reduceat(patterns[order], firsts),
    )
    kept = (total > 1) | (pattern >= Construction.NAME)
    kept |= among(spellings.of_sequences(sequences)[order[firsts]], compounds)
    distinct = sequences[order[firsts[kept]]]
    return {
        "units": distinct.units,
        "lengths": distinct.lengths,
        "alone": np.add.reduceat(alone[order], firsts, dtype=np.int32)[kept],
        "total": total[kept].astype(np.int32),
        "pattern": pattern[kept],
        "positions": starts[order[np.repeat(kept, total)]],
    }


def _occurrences(phrases: NounPhrases) -> tuple[Ints, Ints, Bools, Ints]:
    """The start, length, standing and pattern of each, those alone first. None comes twice."""
    before, after = _extents(phrases)
    phrases.tables.release_memory()
    found = [*_joined(phrases, before, after), *_trailing(phrases, before, after)]
    del before, after
    phrases.tables.release_memory()
    found += _long_forms(phrases)
    phrases.tables.release_memory()
    found.sort(key=lambda spans: (not spans.alone, -spans.pattern))
    sizes = [len(spans.starts) for spans in found]
    starts = np.concatenate([spans.starts for spans in found], dtype=np.int32)
    lengths = np.concatenate([spans.ends for spans in found], dtype=np.int32) - starts
    alone = np.repeat([spans.alone for spans in found], sizes)
    patterns = np.repeat(np.array([spans.pattern for spans in found], np.uint8), sizes)
    del found
    kept = np.zeros(len(starts), bool)
    for length in range(1, MAX_LINKED_WORDS + 1):
        same = np.flatnonzero(lengths == length)
        kept[same[np.unique(starts[same], return_index=True)[1]]] = True
    return starts[kept], lengths[kept], alone[kept], patterns[kept]


def _joined(phrases: NounPhrases, before: Ints, after: Ints) -> Iterator[_Spans]:
    """Two noun phrases with a link between them. A name is the longest chain with capitals."""
    index, language = phrases.selection.index, phrases.selection.index.language
    links = positions_of(phrases.selection, form_mask(index, language.terminology.links))
    links = links[(before[links] > 0) & ~opens_sentence(index, links)]
    right = links + 1 + follows(index, links + 1, _between(index))
    kept = (after[right] > 0) & ~opens_sentence(index, right)
    links, right = links[kept], right[kept]
    starts, ends, forms = links - before[links], right + after[right], index.tokens[links]

    named = form_mask(index, language.name_links)[forms]
    named[named] = _is_name(index, starts[named], links[named])
    named[named] = _is_name(index, right[named], ends[named])
    chained = np.flatnonzero(starts[named][1:] == right[named][:-1])
    yield _Spans(
        np.delete(starts[named], chained + 1), np.delete(ends[named], chained), Construction.NAME
    )

    genitive = form_mask(index, language.terminology.genitives)[forms]
    is_noun = tag_mask(NOUNS)
    for pattern, chosen in (
        (Construction.GENITIVE, genitive),
        (Construction.PREPOSITION, ~genitive),
    ):
        chosen = chosen & ~named
        yield _Spans(starts[chosen], ends[chosen], pattern)
        head = chosen & is_noun[index.tags[links - 1]]
        yield _Spans(links[head] - 1, ends[head], pattern, alone=False)
        if language.head_first:
            head = chosen & is_noun[index.tags[right]]
            yield _Spans(starts[head], right[head] + 1, pattern, alone=False)


def _between(index: Index) -> Bools:
    """What may part a link from its noun phrase: *age of the Sun*, *law of diminishing returns*."""
    forms = form_mask(index, index.language.definite_articles)
    if not index.language.head_first:
        forms |= _participles(index)
    return forms


def _participles(index: Index) -> Bools:
    forms: Bools = index.form_is_participle & (index.form_tag == Tag.VERB) & ~index.form_is_stop
    return forms


def _trailing(phrases: NounPhrases, before: Ints, after: Ints) -> Iterator[_Spans]:
    """A noun phrase and then a participle or an adjective with no object, or a naming numeral."""
    index = phrases.selection.index
    tags, is_noun = index.form_tag, tag_mask(NOUNS)
    adjectives = tags == Tag.ADJECTIVE
    participles = _participles(index) | adjectives
    numerals = (tags == Tag.NUMBER) & (index.form_shape == Shape.UPPER)
    opens_object = np.isin(tags, (Tag.DETERMINER, Tag.NUMBER, Tag.PRONOUN))
    for pattern, forms in (
        (Construction.PARTICIPLE, participles),
        (Construction.NUMERAL, numerals),
    ):
        last = positions_of(phrases.selection, forms)
        last = last[(before[last] > 0) & ~opens_sentence(index, last)]
        goes_on = (after[last + 1] > 0) & ~opens_sentence(index, last + 1)
        if pattern == Construction.NUMERAL:
            # The numeral one may be tagged as a pronoun: *population I star*.
            first = positions_of(phrases.selection, form_mask(index, "i"))
            first = first[(before[first] > 0) & (after[first + 1] > 0)]
            first = first[~opens_sentence(index, first) & ~opens_sentence(index, first + 1)]
            inner = np.append(last[goes_on], first)
            yield _Spans(inner - before[inner], inner + 1 + after[inner + 1], pattern)
        last = last[~goes_on & ~follows(index, last + 1, opens_object)]
        # Two adjectives go together: *GDP per capita*.
        ends = last + 1 + follows(index, last + 1, adjectives) * adjectives[index.tokens[last]]
        yield _Spans(last - before[last], ends, pattern)
        head = is_noun[index.tags[last - 1]]
        yield _Spans(last[head] - 1, ends[head], pattern, alone=False)


def _long_form_units(phrases: NounPhrases) -> dict[Ngram, int]:
    """The units of each phrase that the text gives an acronym, and one place where it does."""
    index, found = phrases.selection.index, acronym_definitions(phrases.selection)
    spans = map(slice, found["start"].tolist(), found["end"].tolist())
    return {tuple(phrases.form_unit[index.tokens[span]].tolist()): span.start for span in spans}


def _long_forms(phrases: NounPhrases) -> Iterator[_Spans]:
    """Every use of an acronym's long form that no noun phrase holds: *research and development*."""
    selection, index = phrases.selection, phrases.selection.index
    form_unit = phrases.form_unit
    for units, start in _long_form_units(phrases).items():
        if len(units) > 1 and not len(phrases.places(units)):
            lemmas = index.form_lemma[index.tokens[start : start + len(units)]]
            counts = selection.lemma_counts[lemmas]
            rarest = int(np.argmin(np.where(counts > 0, counts, selection.size)))
            starts = selection.positions(int(lemmas[rarest])) - rarest
            for offset, unit in enumerate(units):
                starts = starts[form_unit[index.tokens.take(starts + offset, mode="clip")] == unit]
                starts = starts[~opens_sentence(index, starts + offset)] if offset else starts
            yield _Spans(starts, starts + len(units), Construction.LONG_FORM)


def _extents(phrases: NounPhrases) -> tuple[Ints, Ints]:
    """By position: the lengths of the noun phrases that end just before it and start there."""
    index = phrases.selection.index
    before, after = np.zeros((2, len(index.tokens) + 3), np.uint8)
    lengths = np.repeat(phrases.all_lengths(), phrases.counts)
    for block in blocks(len(lengths)):
        index.progress("Linking noun phrases", block.start / len(lengths))
        starts = phrases.occurrences[block]
        before[starts + lengths[block]] = after[starts] = lengths[block]
    return before, after


def _is_name(index: Index, starts: Ints, ends: Ints) -> Bools:
    """Whether every word of each span has a capital that marks a name."""
    forms = index.tokens[ranges(starts, ends - starts)]
    marked = index.form_shape[forms] != Shape.LOWER
    if index.language.capitalises_nouns:
        marked &= index.form_tag[forms] != Tag.NOUN
    return np.logical_and.reduceat(marked, starts_of(ends - starts)[:-1])

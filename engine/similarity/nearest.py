"""`similar` and `thesaurus`: one word's score with the whole vocabulary."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from string import ascii_letters
from typing import Annotated, TypedDict, Unpack

import numpy as np

from engine.arrays import Arrays, Bools, Floats, Ints, starts_of
from engine.asking.declaring import Argument, Option, rows, with_shared_options
from engine.asking.opened import OpenCorpus, kept
from engine.cache.tables import cached_table
from engine.counts.stream import Stream
from engine.counts.usage import PARTS, are_names, stray_lemmas
from engine.counts.windows import Target, lemma_target
from engine.errors import QueryError
from engine.index.flags import Flag
from engine.index.typed import Lemma
from engine.index.word_classes import CLASSES
from engine.languages.tokens import Shape
from engine.results.columns import WordRows
from engine.similarity.notes import delta_notes, word_notes
from engine.similarity.opposites import opposed_lemmas, opposition
from engine.similarity.profiler import Profiler
from engine.similarity.profiles import Profile
from engine.similarity.refined import candidate_floor
from engine.similarity.results.pairs import Kind
from engine.similarity.results.rankings import (
    Filters,
    SimilarClass,
    SimilarResult,
    SimilarWord,
    Thesaurus,
)
from engine.similarity.score import score
from engine.similarity.similarity import similarity_of
from engine.similarity.table import MAX_TERMS, ProfileTable, tabulate
from engine.similarity.targets import find_target
from engine.similarity.uses import head_for, ways_to_ask

MAX_WORDS = 50_000
"""Only the commonest words are candidates. A word's row in a table must fit 16 bits."""


_SHARD_ENTRIES = 16_000_000
_CLASS_SHARE = 0.25
_LETTERS = ascii_letters + "αβγδεζηθικλμνξπρστυφχψω"


_Related = Annotated[
    Kind | None,
    Option("words of the same topic, and not words that are alike", "related", sets="related"),
]


class _FilterOptions(TypedDict, total=False):
    word_class: Annotated[SimilarClass, Option("only words, and uses, of this class", "class")]
    min_count: Annotated[int, Option("only words seen at least N times")]
    min_spread: Annotated[int, Option("only words found in at least N hundredths of the corpus")]
    names: Annotated[bool | None, Option("list names too, as is done for a name")]
    terms: Annotated[bool | None, Option("list terms of several words too, as is done for a term")]


@with_shared_options(Filters())
def similar(
    corpus: OpenCorpus,
    word: str,
    *,
    limit: Annotated[int, rows()] = 20,
    kind: _Related = None,
    **options: Unpack[_FilterOptions],
) -> SimilarResult:
    """The words most like a word, or most related to it."""
    filters = _checked(corpus, Filters(**options))
    return vocabulary_of(corpus, kind).nearest(similarity_of(corpus).target(word), limit, filters)


@with_shared_options(Filters())
def thesaurus(
    corpus: OpenCorpus,
    words: Annotated[Collection[str], Argument("WORD …", rest=True)] = (),
    *,
    limit: Annotated[int, Option("how many of the commonest words; 0 for all")] = 200,
    each: Annotated[int, Option("how many similar words for each")] = 8,
    kind: _Related = None,
    **options: Unpack[_FilterOptions],
) -> Thesaurus:
    """The nearest words of each word, or of the commonest."""
    filters = _checked(corpus, Filters(**options))
    vocabulary, stream = vocabulary_of(corpus, kind), similarity_of(corpus).stream
    heads = list(words) or vocabulary.words[: limit or None].tolist()
    entries, notes = [], []
    for done, head in enumerate(heads):
        corpus.index.progress("Writing the thesaurus", done / len(heads))
        try:
            target = (
                find_target(stream, head) if isinstance(head, str) else lemma_target(stream, head)
            )
            entries.append(vocabulary.nearest(target, each, filters))
        except QueryError as error:
            notes.append(str(error))
    return Thesaurus(tuple(entries), tuple(notes))


def vocabulary_of(corpus: OpenCorpus, kind: Kind | None) -> "ProfiledVocabulary":
    """By default, of the words that are alike. Its first question profiles all of them."""
    kind = kind or ("related" if corpus.settings.method == "paper" else "alike")
    made = _vocabularies(corpus)
    if kind not in made:
        made[kind] = ProfiledVocabulary(
            similarity_of(corpus).profiler(kind), partial(_terms, corpus)
        )
    return made[kind]


@kept
def _vocabularies(corpus: OpenCorpus) -> dict[Kind, "ProfiledVocabulary"]:
    return {}


@kept
def _terms(corpus: OpenCorpus) -> Sequence[str]:
    if not corpus.index.is_tagged:
        return common_pairs(similarity_of(corpus).stream)
    return corpus.origin.common_terms(corpus)


def _checked(corpus: OpenCorpus, filters: Filters) -> Filters:
    if filters.word_class != "any" and not corpus.index.is_tagged:
        raise QueryError("This corpus has no parts of speech, so it has no word classes.")
    if filters.min_spread > PARTS:
        raise QueryError(f"The spread counts hundredths of the corpus: give 0 to {PARTS}.")
    return replace(filters, min_count=int(filters.min_count), min_spread=int(filters.min_spread))


class ProfiledVocabulary:
    """The words seen at least `floor` times. Names and terms are profiled only if asked for."""

    def __init__(self, profiler: Profiler, find_terms: Callable[[], Sequence[str]]) -> None:
        self._profiler, self._find_terms = profiler, find_terms
        self._stream = stream = profiler.stream
        frequencies = stream.frequencies[stream.by_frequency]
        first_left_out = int(frequencies[MAX_WORDS]) if len(frequencies) > MAX_WORDS else 0
        self.floor = max(first_left_out + 1, candidate_floor(stream.tokens, profiler.parameters))
        common = stream.by_frequency[: np.count_nonzero(frequencies >= self.floor)]
        self.words = common[~np.isin(common, stray_lemmas(stream)["strays"])]

    @property
    def common_words(self) -> Ints:
        """Those that are not names."""
        return self.words[~self._names[self.words]]

    def nearest(self, target: Target, limit: int, filters: Filters) -> SimilarResult:
        """Best first, and alphabetical among equals. Words that score 0 are left out."""
        target = head_for(self._stream, target, filters.word_class)
        profile = self._profiler(target)
        parameters, filters = self._profiler.parameters, self._filled_in(filters, profile)
        terms, term_tables = self._terms if filters.terms else ([], [])
        tables = [*self._word_tables, *(self._name_tables if filters.names else ()), *term_tables]

        def column(of: Callable[[ProfileTable], Floats | Ints | Bools], kind: type) -> Ints:
            return np.concatenate([np.empty(0, kind), *map(of, tables)])

        scores = column(lambda table: score(profile, table, parameters).values, float)
        passes = column(lambda table: _passes(table, filters), bool)
        ids, lemmas = column(lambda table: table.words, int), self._stream.index.lemmas
        ids[ids < 0] = len(lemmas) + np.arange(len(terms))
        nested = (n for n, term in enumerate(terms, len(lemmas)) if _are_nested(term, target))
        own = [*profile.parts, *nested]
        best = _best(np.where(passes & ~np.isin(ids, own), scores, 0), ids, limit)
        classes = column(lambda table: table.classes.argmax(axis=1), int)
        opposed = opposed_lemmas(self._stream, target, ids[best])
        for place in np.flatnonzero(ids[best] >= len(lemmas)).tolist():
            term = terms[ids[best[place]] - len(lemmas)]
            opposed[place] = opposition(self._stream, target, term) is not None
        columns = {
            "score": scores[best],
            "frequency": column(lambda table: table.frequencies, int)[best],
            "word_class": np.array(CLASSES)[classes[best]],
            "spread": column(lambda table: table.spreads, int)[best],
            "opposed": opposed,
        }

        def spell(ids: Ints) -> list[str]:
            size = len(lemmas)
            return [Lemma(lemmas[id]) if id < size else terms[id - size].word for id in ids]

        notes = word_notes(profile) + delta_notes(parameters, self._stream.tokens, profile)
        if not len(best) and len(profile.listed):
            which = "other word" if passes.all() else "word that passes the filters"
            notes += (f"No {which} has a neighbour in common with “{profile.word}”.",)
        return SimilarResult(
            profile.word,
            profile.frequency,
            WordRows(SimilarWord, spell, ids[best], columns),
            int(passes.sum()),
            max(self.floor, filters.min_count),
            parameters,
            notes,
            filters,
            ways_to_ask(self._stream, target),
        )

    def _filled_in(self, filters: Filters, profile: Profile) -> Filters:
        is_paper = self._profiler.parameters.method == "paper"
        names, terms = filters.names, filters.terms
        if names is None:
            names = is_paper or bool(self._names[list(profile.parts)].all())
        if terms is None:
            terms = profile.lemma is None and not is_paper
        return replace(filters, names=bool(names), terms=bool(terms))

    @cached_property
    def _names(self) -> Bools:
        """A single letter is a name too, as the f of a formula is."""
        names = are_names(self._stream, np.arange(len(self._stream.frequencies)))
        names[[id for id in map(self._stream.index.lemmas.find, _LETTERS) if id is not None]] = True
        return names

    @cached_property
    def _word_tables(self) -> list[ProfileTable]:
        return self._shards(self.common_words)

    @cached_property
    def _name_tables(self) -> list[ProfileTable]:
        return self._shards(self.words[self._names[self.words]])

    @cached_property
    def _terms(self) -> tuple[list[Target], list[ProfileTable]]:
        """Those that are frequent enough, alphabetically, and their table."""
        profiler, terms, found = self._profiler, self._find_terms(), {}
        for done, term in enumerate(sorted(terms)):
            self._stream.index.progress("Profiling the terms", done / len(terms))
            with suppress(QueryError):  # Similarity drops a term that has only its stop words.
                target = find_target(self._stream, term)
                if target.lemma is None and target.frequency >= self.floor:
                    found[target.parts] = replace(target, word=term)
        profiles = map(profiler.make, found.values())
        tables = [ProfileTable(profiler, tabulate(profiler, profiles))] if found else []
        return list(found.values()), tables

    def _shards(self, words: Ints) -> list[ProfileTable]:
        """Several tables bound the memory of a build, and let a cancelled one resume."""
        # A word's distinct neighbours grow more slowly than its occurrences. So does its cost.
        parameters = self._profiler.parameters
        counted = self._stream.frequencies[words].clip(max=parameters.sample or self._stream.tokens)
        work = starts_of((2.0 * parameters.alpha * counted) ** 0.9)
        firsts = np.unique(work[:-1] // _SHARD_ENTRIES, return_index=True)[1].tolist()
        shards = map(slice, firsts, [*firsts[1:], len(words)])
        tables = (_profiles(self._profiler, words[each], work[each] / work[-1]) for each in shards)
        return [ProfileTable(self._profiler, arrays) for arrays in tables]


def _passes(table: ProfileTable, filters: Filters) -> Bools:
    passes = (table.frequencies >= filters.min_count) & (table.spreads >= filters.min_spread)
    if filters.word_class != "any":
        passes &= table.classes[:, CLASSES.index(filters.word_class)] >= _CLASS_SHARE
    return passes


def _are_nested(a: Target, b: Target) -> bool:
    """Whether one holds the other, so that they would share their very occurrences."""
    short, long = sorted((a.parts, b.parts), key=len)
    return any(long[at : at + len(short)] == short for at in range(len(long)))


def _best(scores: Floats | Ints, ids: Ints, limit: int) -> Ints:
    found = np.flatnonzero(scores > 0)
    if 0 < limit < len(found):
        found = found[scores[found] >= np.partition(scores[found], -limit)[-limit] * (1 - 1e-6)]
    # Equal scores can differ in their last bits, having been summed in another order.
    mantissas, exponents = np.frexp(scores[found])
    rounded = np.ldexp(mantissas.round(11), exponents)
    return found[np.lexsort((ids[found], -rounded))[: limit or None]]


@cached_table
def _profiles(profiler: Profiler, words: Ints, done: Floats) -> Arrays:
    """`done` is how far the whole build has come at each word."""

    def targets() -> Iterator[Target]:
        for word, progress in zip(words.tolist(), done.tolist(), strict=True):
            profiler.stream.index.progress("Profiling the vocabulary", progress)
            yield lemma_target(profiler.stream, word)

    return tabulate(profiler, profiler.make_all(targets()))


def common_pairs(stream: Stream) -> list[str]:
    """Two content words in one sentence, side by side or parted by one function word.

    They stand in for terms where there are no tags. Each is as mostly written, commonest first.
    """
    found = _common_pairs(stream, MAX_TERMS)
    pairs = map(stream.index.text, found["starts"].tolist(), found["ends"].tolist())
    return [find_target(stream, pair).word for pair in pairs]


@cached_table
def _common_pairs(stream: Stream, limit: int) -> Arrays:
    index, size = stream.index, len(stream.index.lemmas) + 1
    positions = np.concatenate([np.empty(0, int), *stream.position_blocks()], dtype=np.int32)
    firsts, lasts = positions[:-1], positions[1:]
    joined = (lasts - firsts <= 2) & (index.form_shape[index.tokens[firsts + 1]] < Shape.NUMBER)
    joined &= (index.flags[firsts + 1] | index.flags[lasts]) & int(Flag.SENTENCE) == 0
    firsts, lasts = firsts[joined], lasts[joined]
    keys = np.zeros(len(firsts), np.int64)
    for at in (firsts, firsts + 1, lasts):
        keys = keys * size + index.form_lemma[index.tokens[at]]
    keys = 2 * keys + (lasts - firsts - 1)
    _, places, counts = np.unique(keys, return_index=True, return_counts=True)
    best = places[np.argsort(-counts, kind="stable")[:limit]]
    return {"starts": firsts[best], "ends": lasts[best] + 1}

"""Finds a word or a phrase. `*` and `?` are wildcards.

A query is a row of *parts*: its tokens, cut at their hyphens. The corpus may write several parts
as one token (*decision-making*), or one part as several (*do* + *n't*, in a tagged file). Each way
to write a stretch of parts is a `_Spelling`, and a hit is a chain of spellings over them all.

A *search* finds what was typed, also inside a token. A *phrase* is whole tokens, in any inflection.
A class belongs to a whole token, so *care/noun* is never found inside one.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fnmatch import translate

import numpy as np

from engine.arrays import Bools, Ints, unique
from engine.counts.slots import Slot, WordHits
from engine.counts.spans import running_words
from engine.counts.surroundings import is_glued
from engine.counts.word_parts import Stretches, WordParts
from engine.errors import QueryError
from engine.index.hits import Hits, merged
from engine.index.index import Index, containing
from engine.index.selection import Selection
from engine.index.strings import Strings
from engine.index.typed import capitals_matter, inflected_forms, searched_forms
from engine.index.word_classes import in_class, names_a_class, split_class, typed_forms
from engine.languages.segmenting import has_unspaced_letter
from engine.languages.tokens import MAX_WORD_LENGTH, Shape, is_note_mark
from engine.reading.aside import Reason

MAX_QUERY_WORDS = 200
MAX_GAP = 16

_INNER_HYPHEN = re.compile(r"(?<=\w)[-‐‑–](?=\w)")
_MAX_MERGED_PARTS = 8

_Meaning = Callable[[Index, str], Bools]
"""The forms that one typed word stands for."""


@dataclass(frozen=True)
class _Spelling:
    """The parts from `first` up to `end`, as one token or as several with no space between."""

    first: int
    end: int
    slots: tuple[Slot, ...]

    @property
    def count(self) -> int:
        return min(slot.count for slot in self.slots)

    def hits(self) -> Hits:
        rarest = min(range(len(self.slots)), key=lambda place: self.slots[place].count)
        starts = self.slots[rarest].positions() - rarest
        if len(self.slots) > 1:
            starts = starts[self.stands_at(starts)]
        return Hits(starts, starts + len(self.slots))

    def stands_at(self, starts: Ints) -> Bools:
        index = self.slots[0].selection.index
        stands: Bools = (starts >= 0) & (starts + len(self.slots) <= len(index.tokens))
        for place, slot in enumerate(self.slots):
            at = starts[stands] + place
            stands[stands] = slot.accepts(at) & (is_glued(index, at) if place else True)
        return stands


def search_hits(selection: Selection, text: str, *, with_aside: bool = False) -> Hits:
    """Each run of these words inside one sentence, hyphenated, spaced or contracted."""
    parts = _parts_of(selection.index, text)
    hits = _hits(selection.index, len(parts), _searched(selection, parts))
    return hits if with_aside else selection.index.counted(hits)


def lazy_search_hits(selection: Selection, text: str) -> Hits | WordHits:
    """As `search_hits` with what is set aside. Those of one token are found only when read."""
    parts = _parts_of(selection.index, text)
    spellings = _searched(selection, parts)
    if selection.is_whole and len(parts) == len(spellings) == len(spellings[0].slots) == 1:
        return WordHits(spellings[0].slots[0])
    return _hits(selection.index, len(parts), spellings)


def phrase_hits(selection: Selection, text: str) -> Hits:
    """Each use of a term: these words and no more, in any inflection, hyphenated or spaced."""
    parts = _parts_of(selection.index, text)
    spellings = _spellings(selection, parts, inflected_forms)
    return selection.index.counted(_hits(selection.index, len(parts), spellings))


def whole_tokens(index: Index, text: str, is_cut: Callable[[str], bool]) -> list[list[str]] | None:
    """The ways to write a phrase, as a typed word for each token, or None if that will not do."""
    try:
        parts = _parts_of(index, text)
    except QueryError:
        return []
    if len(parts) > _MAX_MERGED_PARTS or names_a_class(text) or "*" in text or "?" in text:
        return None
    if index.preprocessed:
        return [parts]
    if any(map(is_cut, parts)):
        return None
    onwards: dict[int, list[list[str]]] = {len(parts): [[]]}
    for first in reversed(range(len(parts))):
        tokens = (first + 1, parts[first]), *_joined(index, parts, first)
        onwards[first] = [[token, *rest] for end, token in tokens for rest in onwards[end]]
    return onwards[0]


def is_ever_cut(selection: Selection, part: str) -> bool:
    """Whether the text writes this part of a query as several tokens."""
    return any(len(_Spelling(0, 1, slots).hits()) for slots in _as_tokens(selection, part))


def _hits(index: Index, size: int, spellings: list[_Spelling]) -> Hits:
    covering = [[s for s in spellings if s.first <= place < s.end] for place in range(size)]
    rarest = min(covering, key=lambda choices: sum(spelling.count for spelling in choices))
    if size == len(rarest) == 1:
        return rarest[0].hits()
    hits = _distinct([_chains(index, spelling, spellings, size) for spelling in rarest])
    sentences = containing(index.sentence_starts, hits.starts)
    return hits[hits.ends <= index.sentence_starts[sentences + 1]]


def missing_words(selection: Selection, text: str, *, in_search: bool = False) -> list[str]:
    """The words of a phrase or a search that the selection lacks, wildcards aside."""
    index = selection.index
    if not text.split():
        return []
    pairs = [(form, part) for form in _forms(index, text) for part in _parts(index, form)]
    parts = [part for _, part in pairs]
    spellings = (
        _searched(selection, parts) if in_search else _spellings(selection, parts, inflected_forms)
    )
    selected = (s for s in spellings if all(len(slot.positions()) for slot in s.slots))
    present = {place for spelling in selected for place in range(spelling.first, spelling.end)}
    absent = (form for place, (form, _) in enumerate(pairs) if place not in present)
    return [form for form in dict.fromkeys(absent) if not _is_pattern(index, form)]


def _slot(selection: Selection, form: str, meaning: _Meaning) -> Slot:
    """What a typed word means, or every word that fits a wildcard."""
    index = selection.index
    if _is_pattern(index, form):
        is_word = running_words(index) | index.form_is_aside_word
        pattern, word_class = split_class(index, form)
        fits = _fitting(index.words, index.word_of(pattern))
        return Slot(selection, fits[index.form_word] & is_word & in_class(index, word_class))
    ids = np.flatnonzero(forms := meaning(index, form))
    is_mark = (index.form_shape[ids] == Shape.OTHER) & ~index.form_is_aside_word[ids]
    if not (index.preprocessed or is_mark.all()):
        forms[ids[is_mark]] = False
    return Slot(selection, forms)


def _fitting(words: Strings, wildcard: str) -> Bools:
    """A flag for each word. Only those that start as the wildcard does are tried."""
    ids = words.starting_with(re.split(r"[*?]", wildcard)[0])
    tried = words.take(ids) if len(ids) < len(words) else words.tolist()
    matches = re.compile(translate(wildcard.replace("[", "[[]"))).match
    fits = np.zeros(len(words), bool)
    fits[ids.start : ids.stop] = list(map(bool, map(matches, tried)))
    return fits


def _parts_of(index: Index, text: str) -> list[str]:
    return [part for form in _forms(index, text) for part in _parts(index, form)]


def _forms(index: Index, text: str) -> list[str]:
    def stays_whole(chunk: str) -> bool:
        return _is_pattern(index, chunk) or index.word_of(chunk) in index.language.clitics

    if any(map(stays_whole, text.split())):
        split = ([c] if stays_whole(c) else typed_forms(index, c) for c in text.split())
        forms = [form for forms in split for form in forms]
    else:
        forms = typed_forms(index, text)
    if not forms:
        raise QueryError("Give a word or a phrase to look for.")
    if sum(len(_parts(index, form)) for form in forms) > MAX_QUERY_WORDS:
        raise QueryError(f"A query may have at most {MAX_QUERY_WORDS} words.")
    return forms


def _is_pattern(index: Index, chunk: str) -> bool:
    return ("*" in chunk or "?" in chunk) and not (index.preprocessed and chunk in index.words)


def _parts(index: Index, form: str) -> list[str]:
    return [form] if index.preprocessed or _is_pattern(index, form) else _INNER_HYPHEN.split(form)


def _searched(selection: Selection, parts: list[str]) -> list[_Spelling]:
    """The spellings of a search. Those of one token that cover the same parts become one."""
    spellings = _spellings(selection, parts, searched_forms)
    if selection.index.preprocessed:
        return spellings
    single: dict[tuple[int, int], Bools] = {}
    for each in (*spellings, *_inside_tokens(selection, parts)):
        if len(each.slots) == 1:
            covered = each.first, each.end
            forms = each.slots[0].forms
            single[covered] = forms | single[covered] if covered in single else forms
    joined = (_Spelling(*covered, (Slot(selection, forms),)) for covered, forms in single.items())
    return [*joined, *(each for each in spellings if len(each.slots) > 1)]


def _inside_tokens(selection: Selection, parts: list[str]) -> Iterator[_Spelling]:
    """Only a search's first word may have more of its token before it, and its last after it."""
    index = selection.index
    table = WordParts(index)
    found = [_stretches(index, table, part) for part in parts]
    for first, stretches in enumerate(found):
        stretches = stretches[stretches.opens] if first else stretches
        for end in range(first + 1, min(len(parts), first + _MAX_MERGED_PARTS) + 1):
            fitting = stretches if end == len(parts) else stretches[stretches.closes]
            if len(fitting):
                forms = np.zeros(len(index.forms), bool)
                forms[fitting.forms] = True
                yield _Spelling(first, end, (Slot(selection, forms),))
            if end < len(parts):
                stretches = stretches.then(found[end])


def _stretches(index: Index, table: WordParts, part: str) -> Stretches:
    word = index.word_of(part)
    if _is_pattern(index, part):
        return table.named(np.flatnonzero(_fitting(table.names, word)), as_written=True)
    name = table.names.find(word)
    found = table.named(np.array([] if name is None else [name], np.int64))
    if capitals_matter(index, part):
        return found[np.array([part in form for form in index.forms.take(found.forms)], bool)]
    return found


def _spellings(selection: Selection, parts: list[str], meaning: _Meaning) -> list[_Spelling]:
    """The spellings of whole tokens that the index has."""
    index = selection.index
    slots = (_slot(selection, part, meaning) for part in parts)
    found = [_Spelling(at, at + 1, (slot,)) for at, slot in enumerate(slots)]
    if not index.preprocessed:
        for at, part in enumerate(parts):
            for end, token in _joined(index, parts, at):
                found.append(_Spelling(at, end, (_slot(selection, token, meaning),)))
            found += (_Spelling(at, at + 1, cut) for cut in _as_tokens(selection, part))
    return [spelling for spelling in found if spelling.count]


def _joined(index: Index, parts: list[str], first: int) -> Iterator[tuple[int, str]]:
    """The parts from `first` up to some end, joined by hyphens or beside a symbol: *tcp/ip*."""
    joined = parts[first]
    for end, part in enumerate(parts[first + 1 : first + _MAX_MERGED_PARTS], first + 2):
        is_hyphenated = joined[-1] not in "./&_" and part[0].isalnum()
        joined += "-" if is_hyphenated and not has_unspaced_letter(joined[-1] + part[0]) else ""
        if _is_pattern(index, part) or not index.words.has_prefix(index.word_of(joined)):
            return
        joined += part
        if part[-1].isalnum() or index.word_of(joined) in index.words:
            yield end, joined


def _as_tokens(selection: Selection, part: str) -> Iterator[tuple[Slot, ...]]:
    """The ways to spell a part with two or three tokens: *do* + *n't*, *I* + */* + *O*."""
    index, word = selection.index, selection.index.word_of(part)

    def cuts(rest: str, most: int) -> Iterator[tuple[int, ...]]:
        for size in range(1 if most > 1 else len(rest), len(rest) + 1):
            if (id := index.words.find(rest[:size])) is not None:
                tails = cuts(rest[size:], most - 1) if rest[size:] else [()]
                yield from ((id, *tail) for tail in tails)

    # Only a tagged file cuts a word between two letters.
    may_be_cut = len(word) <= MAX_WORD_LENGTH and (not word.isalnum() or len(index.annotations) > 1)
    if may_be_cut and split_class(index, part)[1] == "any":
        for ids in cuts(word, 2 if word.isalnum() else 3):
            if len(ids) > 1:
                yield tuple(Slot(selection, index.form_word == id) for id in ids)


def _chains(index: Index, anchor: _Spelling, spellings: list[_Spelling], size: int) -> Hits:
    """Grow the hits of one spelling to the end of the query, and then to its start."""
    hits = anchor.hits()
    up_to = {anchor.end: hits}
    for end in range(anchor.end + 1, size + 1):
        last = (s for s in spellings if s.end == end and s.first in up_to)
        up_to[end] = _distinct([h for s in last for h in _grown(index, up_to[s.first], s, 1)])
    back_to = {anchor.first: up_to[size]}
    for first in reversed(range(anchor.first)):
        last = (s for s in spellings if s.first == first and s.end in back_to)
        back_to[first] = _distinct([h for s in last for h in _grown(index, back_to[s.end], s, -1)])
    return back_to[0]


def _grown(index: Index, hits: Hits, spelling: _Spelling, step: int) -> Iterator[Hits]:
    """The hits that this spelling follows (step 1) or precedes (-1), with the spelling added."""
    width = len(spelling.slots)
    for gap in range(MAX_GAP):
        if step > 0:
            beside, grown = hits.ends + gap, Hits(hits.starts, hits.ends + gap + width)
        else:
            beside, grown = hits.starts - gap - 1, Hits(hits.starts - gap - width, hits.ends)
        yield grown[spelling.stands_at(beside if step > 0 else grown.starts)]
        edges = hits.ends - 1 if step > 0 else hits.starts
        hits = hits[is_passed_over(index, beside, edges)]
        if index.preprocessed or not len(hits):
            return


def is_passed_over(index: Index, positions: Ints, beside: Ints) -> Bools:
    """Which positions may lie between two words of a phrase, one of which is at `beside`."""
    passed: Bools = index.form_shape[index.tokens.take(positions, mode="clip")] == Shape.OTHER
    if len(marks := positions[passed]):
        passed[passed] = _parts_no_words(index, marks) | _interrupts(index, marks, beside[passed])
    return passed


def _parts_no_words(index: Index, positions: Ints) -> Bools:
    """Which positions hold a citation mark, or a hyphen with no space on either side."""
    forms = index.tokens.take(positions, mode="clip")
    symbols = unique(forms[index.form_shape[forms] == Shape.OTHER])
    written = index.forms.take(symbols)
    marks = symbols[[is_note_mark(form) is not None for form in written]]
    hyphens = symbols[[index.word_of(form) == "-" for form in written]]
    joining = np.isin(forms, hyphens) & is_glued(index, positions) & is_glued(index, positions + 1)
    # Two hyphens in a row are a dash.
    for side in (-1, 1):
        joining &= index.tokens.take(positions + side, mode="clip") != forms
    return np.isin(forms, marks) | joining


def _interrupts(index: Index, positions: Ints, beside: Ints) -> Bools:
    """Which positions hold a stage direction or a time, beside a token that is counted."""
    own, other = (index.form_aside[index.tokens.take(p, mode="clip")] for p in (positions, beside))
    found: Bools = np.isin(own, (Reason.DIRECTION, Reason.TIME)) & (other == 0)
    return found


def _distinct(parts: list[Hits]) -> Hits:
    """One hit for each start, the shortest, in corpus order."""
    hits = merged(parts)
    if len(parts) > 1:
        hits = hits[np.lexsort((hits.ends, hits.starts))]
    return hits[np.diff(hits.starts, prepend=-1) != 0]

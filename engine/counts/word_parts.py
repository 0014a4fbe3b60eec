"""The words inside a token: *care* in *health-care*, *not* in *won't*, *rain* in *#rain*."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import count

import numpy as np

from engine.arrays import Arrays, Bools, Ints, ranges, starts_of
from engine.cache.tables import cached_table
from engine.counts.sequences import sorted_order
from engine.index.index import Index
from engine.index.strings import Strings, pack_strings
from engine.languages.facts import Language
from engine.languages.segmenting import has_unspaced_letter
from engine.languages.tokens import Shape

_JOINTS = re.compile(r"[-/#@]|(?<=^.)\.$")  # The last is the stop of an initial.
_COLUMNS = {"forms": "i4", "starts": "u1", "ends": "u1", "closes": "?", "is_written": "?"}
_FORMS_TO_A_REPORT = 20_000
_PLACES = 128
"""More than a token can have parts. A *place* in a form is `form · _PLACES + parts before it`."""


@dataclass(frozen=True, eq=False)
class Stretches:
    """Stretch i runs from the place `starts[i]` to `ends[i]`, and `closes` its token or not."""

    starts: Ints
    ends: Ints
    closes: Bools

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, chosen: Ints | Bools) -> "Stretches":
        return Stretches(self.starts[chosen], self.ends[chosen], self.closes[chosen])

    @property
    def forms(self) -> Ints:
        return self.starts // _PLACES

    @property
    def opens(self) -> Bools:
        return np.equal(self.starts % _PLACES, 0)

    def then(self, others: "Stretches") -> "Stretches":
        """Each of these, run on through each of the `others` that starts where it ends."""
        others = others[np.argsort(others.starts)]
        first = others.starts.searchsorted(self.ends)
        counts = others.starts.searchsorted(self.ends, "right") - first
        following = others[ranges(first, counts)]
        return Stretches(self.starts.repeat(counts), following.ends, following.closes)


class WordParts:
    """Every part of every token that has several. `names` are their spellings and lemmas."""

    def __init__(self, index: Index) -> None:
        self._table = _word_parts(index)
        self.names = Strings(self._table, "names")

    def named(self, names: Ints, as_written: bool = False) -> Stretches:
        table = self._table
        firsts = table["name_starts"][names]
        rows = ranges(firsts, table["name_starts"][names + 1] - firsts)
        if as_written:
            rows = rows[table["is_written"][rows]]
        forms = table["forms"][rows].astype(np.int64) * _PLACES
        return Stretches(
            forms + table["starts"][rows], forms + table["ends"][rows], table["closes"][rows]
        )


@cached_table
def _word_parts(index: Index) -> Arrays:
    language = index.language
    words = index.words.tolist()
    is_compound = np.array([not word.isalnum() or bool(language.segmenter) for word in words])
    is_compound[[id for id in map(index.words.find, language.short_forms) if id is not None]] = True
    is_word = (index.form_shape != Shape.OTHER) | index.form_is_aside_word
    forms = np.flatnonzero(is_compound[index.form_word] & is_word)
    words = index.words.take(index.form_word[forms])
    lemmas = index.lemmas.take(index.form_lemma[forms])
    pieces, named, facts = cache(partial(_pieces, language)), [], list[int]()
    for done, (form, word, lemma) in enumerate(zip(forms.tolist(), words, lemmas, strict=True)):
        if done and done % _FORMS_TO_A_REPORT == 0:
            index.progress("Listing the parts of words", done / len(forms))
        for name, *part in _parts(pieces, word, lemma.lower()):
            named.append(name)
            facts += form, *part
    names = sorted(set(named))
    numbers = np.fromiter(map(dict(zip(names, count())).__getitem__, named), np.int32)
    columns = np.array(facts, np.int32).reshape(-1, len(_COLUMNS))[sorted_order(numbers)].T
    return {
        **pack_strings("names", names),
        "name_starts": starts_of(np.bincount(numbers)).astype(np.int32),
        **{name: each.astype(_COLUMNS[name]) for name, each in zip(_COLUMNS, columns, strict=True)},
    }


def _parts(
    pieces_of: Callable[[str], list[Sequence[str]]], word: str, lemma: str
) -> Iterator[tuple[str, int, int, bool, bool]]:
    """Each name of each part: its start and end, whether it is last, and whether it is written."""
    segments, lemmas = (list(filter(None, _JOINTS.split(each))) for each in (word, lemma))
    if len(lemmas) != len(segments):
        lemmas = segments
    start = 0
    for number, (segment, own_lemma) in enumerate(zip(segments, lemmas, strict=True), 1):
        pieces, is_last = pieces_of(segment), number == len(segments)
        end = start + len(pieces)
        if len(pieces) > 1:
            yield segment, start, end, is_last, True
        for place, names in enumerate(pieces, start):
            # An ending is left out of a lemma, which is therefore that of the first piece.
            for name in (*names, own_lemma) if place == start and own_lemma not in names else names:
                yield name, place, place + 1, is_last and place + 1 == end, name == names[0]
        start = end


def _pieces(language: Language, word: str) -> list[Sequence[str]]:
    """The words that a contraction is made of, each with its spelling first."""
    if language.segmenter and has_unspaced_letter(word):
        return [[part] for part in language.segmenter.parts(word)]
    if word in language.short_forms:
        return [piece.split("/") for piece in language.short_forms[word].split()]
    for ending in language.clitics:
        if ending != word and word.endswith(ending):
            last = language.short_forms.get(ending, ending).split("/")
            return [*_pieces(language, word.removesuffix(ending)), *[last] * (ending != "'")]
    return [[piece] for piece in word.split("'") if piece] or [[word]]

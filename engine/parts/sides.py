"""The two sides of a comparison, which are two selections or a selection and a second corpus."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

import numpy as np

from engine.arrays import Arrays, Bools, Ints, unique
from engine.asking.declaring import Option
from engine.asking.opened import OpenCorpus, kept
from engine.cache.tables import cached_table
from engine.concordance.kwic import with_translations
from engine.concordance.results.lines import Concordance
from engine.counts.stream import Stream
from engine.counts.usage import are_names, forms_in_class
from engine.errors import QueryError
from engine.index.conditions import all_except
from engine.index.hits import Hits
from engine.index.index import containing
from engine.index.selection import Selection
from engine.index.typed import Lemma
from engine.parts.results import Side
from engine.settings import Settings
from engine.wording import counted

Names = Annotated[bool, Option("leave out names", "no-names")]

SideLetter = Literal["a", "b"]
"""Side "a" is the selection."""

_REST = "the rest"


@dataclass(frozen=True, eq=False)
class Sides:
    """`described` names them. A *common id* stands for the same lemma on both sides."""

    selections: tuple[Selection, Selection]
    described: tuple[Side, Side]

    @property
    def notes(self) -> tuple[str, ...]:
        a, b = self.selections
        both = len(np.intersect1d(a.documents, b.documents)) if a.index is b.index else 0
        return (f"The two sides have {counted(both, 'document')} in common.",) if both else ()

    @property
    def members(self) -> tuple[Bools, ...]:
        """Which documents of the first side's corpus are on each side."""
        index = self.selections[0].index
        every = np.arange(len(index.documents))
        return tuple(np.isin(every, s.documents) & (s.index is index) for s in self.selections)

    @property
    def size(self) -> int:
        """The number of common ids."""
        return len(self.selections[0].index.lemmas) + len(self._alignment[1])

    def common(self, side: int, lemmas: Ints) -> Ints:
        """The common ids of a side's lemmas. Those of the first side are its own."""
        return self._alignment[0][lemmas] if side else lemmas

    def own(self, side: int, ids: Ints) -> Ints:
        """A side's lemmas for some common ids, or −1 for one that its corpus lacks."""
        return self.aligned(side, np.arange(len(self.selections[side].index.lemmas)) + 1)[ids] - 1

    def aligned(self, side: int, by_lemma: Ints) -> Ints:
        """A side's figure for each lemma, by common id."""
        values = np.zeros(self.size, np.int64)
        values[self.common(side, np.arange(len(by_lemma)))] = by_lemma
        return values

    def documents(self, word_class: str = "any") -> Ints:
        """A row for each side, of how many of its documents use each common id in a class."""
        tables = (_lemma_documents(selection, word_class) for selection in self.selections)
        return np.array([self.aligned(n, table["documents"]) for n, table in enumerate(tables)])

    def names(self, settings: Settings) -> Bools:
        """Which common ids are names. If the sides differ, the one with more uses decides."""
        votes = np.zeros(self.size, np.int64)
        for side, selection in enumerate(self.selections):
            stream, uses = Stream(selection, settings), selection.lemma_counts
            named = are_names(stream, np.arange(len(uses))) & (2 * stream.frequencies > uses)
            votes += self.aligned(side, np.where(named, uses, -uses))
        return votes > 0

    def spell(self, ids: Ints) -> list[str]:
        lemmas, further = self.selections[0].index.lemmas, self._alignment[1]
        return [
            Lemma(lemmas[id] if id < len(lemmas) else further[id - len(lemmas)])
            for id in ids.tolist()
        ]

    @cached_property
    def _alignment(self) -> tuple[Ints, list[str]]:
        """The common id of each lemma of the second side, and those that only it has."""
        first, second = (selection.index.lemmas for selection in self.selections)
        if first is second:
            return np.arange(len(first)), []
        ids = {lemma: id for id, lemma in enumerate(first.tolist())}
        common = [ids.setdefault(lemma, len(ids)) for lemma in second.tolist()]
        return np.array(common, np.int64), list(ids)[len(first) :]


@kept
def sides_of(corpus: OpenCorpus) -> Sides:
    """The other side is `against`, or else the reference, or else the rest."""
    selection, reference = corpus.selection, corpus.reference
    where, against = corpus.settings.where, corpus.settings.against
    names = where or "the corpus", against or _REST
    if against is None and reference is not None:
        other, names = reference, (names[0], "the reference")
    elif where is None and against is None:
        raise QueryError(
            "There is only one side to compare. Choose some documents, as with "
            "--where 'year>=1945', or a second corpus with --reference CORPUS."
        )
    else:
        other = selection.where(against) if against else _rest(selection, where)
        if where is None:
            selection, names = _rest(other, against), (_REST, names[1])
        where, against = where or all_except(str(against)), against or all_except(str(where))
    a, b = (
        Side(name, condition, len(each.documents), each.word_count)
        for name, condition, each in zip(names, (where, against), (selection, other), strict=True)
    )
    for side in (a, b):
        if not side.words:
            raise QueryError(f"One side has no words: {side.name}.")
    return Sides((selection, other), (a, b))


def _rest(selection: Selection, condition: str | None) -> Selection:
    if selection.is_whole:
        raise QueryError(f"Every document has “{condition}”, so none is left to compare with.")
    return selection.where(all_except(str(condition)))


def lines_on(
    corpus: OpenCorpus, side: SideLetter, title: str, hits: Hits, query: str | None = None
) -> Concordance:
    """Lines carry their query only if asking it of this corpus would find them again."""
    number = "ab".index(side)
    selection = sides_of(corpus).selections[number]
    title = f"{title} in {sides_of(corpus).described[number].name}"
    found = Concordance(
        title, selection, hits, query=query if selection is corpus.selection else None
    )
    return with_translations(corpus, found) if selection.index is corpus.index else found


@cached_table
def _lemma_documents(selection: Selection, word_class: str) -> Arrays:
    index = selection.index
    lemma_of = np.where(forms_in_class(index, word_class), index.form_lemma, -1).astype(np.int64)
    documents, last = np.zeros(len(index.lemmas), np.int32), np.full(len(index.lemmas), -1)
    for block in selection.sentence_blocks():
        index.progress("Counting documents", block.start / len(index.tokens))
        lemmas = lemma_of.take(index.tokens[block])
        holders = containing(index.document_starts, np.arange(block.start, block.stop))
        lemmas, holders = np.divmod(unique((lemmas << 32 | holders)[lemmas >= 0]), 1 << 32)
        # A document may go on from the block before.
        np.add.at(documents, lemmas[holders != last[lemmas]], np.int32(1))
        np.maximum.at(last, lemmas, holders)
    return {"documents": documents}

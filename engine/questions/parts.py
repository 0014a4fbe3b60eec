"""Questions that compare parts of a corpus, and the lines behind their counts."""

from collections.abc import Collection
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from engine.asking.checking import checked
from engine.asking.opened import under_settings
from engine.concordance.queries import query_hits
from engine.concordance.results.lines import Concordance
from engine.errors import QueryError
from engine.index.hits import Hits
from engine.parts.results.documents import Division
from engine.parts.results.keywords import Keywords, WordClass
from engine.parts.results.shift import MIN_COUNT, Shift, Shifts
from engine.questions.documents import DocumentQuestions
from engine.similarity.results.pairs import Kind

# These are imported on use, so that other questions start no later for them.
if TYPE_CHECKING:
    from engine.parts.results.trend import Trend
    from engine.parts.shift import Shifter
    from engine.parts.sides import Sides


class PartQuestions(DocumentQuestions):
    """Side "a" is the selection. Side "b" is `against`, or else `reference`, or else the rest."""

    def division(self) -> Division:
        """Every document, selected or not, with the side that it is on."""
        every, settings = vars(self.with_settings(where=None).documents()), self.settings
        if not (settings.where or settings.against or settings.reference):
            return Division(**every, sides=(), members=(), notes=())
        try:
            sides = self._sides
        except QueryError as error:
            return Division(**every, sides=(), members=(), notes=(str(error),))
        return Division(**every, sides=sides.described, members=sides.members, notes=sides.notes)

    @checked
    def keywords(
        self,
        *,
        order: Literal["ll", "ratio"] = "ll",
        word_class: WordClass = "any",
        min_count: int = 1,
        limit: int = 0,
    ) -> Keywords:
        """The lemmas that either side uses more than the other, the most marked first."""
        from engine.parts.keywords import keywords

        return keywords(self._sides, order, word_class, min_count, limit)

    @checked
    def keyword_lines(
        self, word: str, *, side: Literal["a", "b"] = "a", word_class: WordClass = "any"
    ) -> Concordance:
        from engine.parts.keywords import keyword_hits

        selection = self._sides.selections["ab".index(side)]
        return self._lines_on(side, word, keyword_hits(selection, word, word_class), word)

    @checked
    def trend(
        self,
        queries: str | Collection[str],
        *,
        by: str | None = None,
        step: int = 0,
        limit: int = 0,
    ) -> "Trend":
        """The hits of each query for each value of a field, or for each `step` of its numbers."""
        from engine.parts.trend import trend

        listed = [queries] if isinstance(queries, str) else list(queries)
        return trend(self.selection, listed, by, step, limit)

    @checked
    def trend_lines(
        self, query: str, value: str, *, by: str | None = None, step: int = 0
    ) -> Concordance:
        from engine.parts.trend import group_of

        group = group_of(self.selection, by, value, step)
        return Concordance(f"{query} in {value}", group, query_hits(group, query))

    @checked
    def shift(
        self,
        word: str | None = None,
        *,
        kind: Kind = "related",
        min_count: int = MIN_COUNT,
        limit: int = 0,
    ) -> Shift | Shifts:
        """A word's neighbours on each side, or with no word, the words that moved most.

        `kind` chooses the neighbours to list, and `min_count` the words.
        """
        if word is None:
            return self._shifter.shifts(min_count, limit)
        return self._shifter.shift(word, kind, limit)

    @checked
    def shift_lines(
        self, word: str, neighbour: str | None = None, *, side: Literal["a", "b"] = "a"
    ) -> Concordance:
        """The uses of a word on one side, or its meetings there with a neighbour."""
        from engine.similarity.targets import find_target

        similarity = self._shifter.similarities["ab".index(side)]
        if neighbour is None:
            return self._lines_on(
                side, word, find_target(similarity.profiler().stream, word).hits, word
            )
        return self._lines_on(side, f"{word} + {neighbour}", similarity.pair_hits(word, neighbour))

    def _lines_on(self, side: str, title: str, hits: Hits, query: str | None = None) -> Concordance:
        """Lines carry their query only if asking it of this corpus would find them again."""
        number = "ab".index(side)
        selection = self._sides.selections[number]
        title = f"{title} in {self._sides.described[number].name}"
        return Concordance(
            title, selection, hits, query=query if selection is self.selection else None
        )

    @cached_property
    def _sides(self) -> "Sides":
        from engine.parts.sides import sides_of

        return sides_of(self.selection, self.settings, self._reference)

    @under_settings
    def _shifter(self) -> "Shifter":
        from engine.parts.shift import Shifter

        return Shifter(self._sides, self._in_force)

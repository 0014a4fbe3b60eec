"""The word list, with keyness."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, overload

from engine.results.base import Result, Row
from engine.results.lazy import LazyRows
from engine.terms.results.listing import PREVIEW_ROWS
from engine.wording import counted

WORD_ORDERS = ("keyness", "frequency", "documents", "dp", "alphabetical")
WORD_LEVELS = ("lemma", "word", "form")
"""A word is a spelling in lower case, and a form keeps its capitals."""
LISTED_CLASSES = ("any", "noun", "name", "verb", "adjective", "adverb")


@dataclass(frozen=True)
class Word:
    """A lemma, word or form, with its occurrences in a million words here and in the reference.

    `dp` is Gries's deviation of proportions: 0 if it is spread as evenly as the words are, and near
    1 if it is all in one small part.
    """

    word: str
    count: int
    per_million: float
    reference_per_million: float
    keyness: float
    documents: int
    dp: float


@dataclass(frozen=True, eq=False)
class WordList(Result):
    """A lazy list of `Word`. `reference` names what keyness was measured against."""

    words: LazyRows[Word]
    full_length: int
    order: str
    reference: str
    by: str = "lemma"
    word_class: str = "any"

    def __len__(self) -> int:
        return len(self.words)

    @overload
    def __getitem__(self, chosen: int) -> Word: ...
    @overload
    def __getitem__(self, chosen: slice) -> list[Word]: ...
    def __getitem__(self, chosen: int | slice) -> Word | list[Word]:
        return self.words[chosen]

    def __iter__(self) -> Iterator[Word]:
        return iter(self.words)

    def summary(self) -> str:
        shown = f"{len(self):,} of " if len(self) < self.full_length else ""
        noun = "word" if self.word_class == "any" else self.word_class
        size = counted(self.full_length, noun if self.by == "lemma" else f"{noun} form")
        return f"{shown}{size} by {self.order}, against {self.reference}"

    def rows(self) -> list[Row]:
        return [dict(vars(word)) for word in self]

    def preview_rows(self) -> list[Row]:
        return [dict(vars(word)) for word in self[:PREVIEW_ROWS]]

    def to_dict(self) -> dict[str, Any]:
        return {
            "order": self.order,
            "reference": self.reference,
            "by": self.by,
            "word_class": self.word_class,
            "count": self.full_length,
            "words": self.rows(),
        }

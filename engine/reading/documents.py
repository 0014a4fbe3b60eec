"""What reading hands to indexing."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

PAGE_BREAK = "\f"
OMISSION = " … "
"""Stands for code or a formula inside a sentence, so that its neighbours form no phrase."""


@dataclass(frozen=True)
class ReadOptions:
    """How files become text. `column` picks the text of a table, by name or counting from 1.

    `language` is the corpus's code. It picks one side of a translation file, and judges hyphens.
    While it is only a guess, such a file `reads_source` instead.
    """

    encoding: str | None = None
    column: str | int | None = None
    preprocessed: bool = False
    language: str = "en"
    reads_source: bool = False


class TaggedToken(NamedTuple):
    """A token as an annotated file gives it. An empty lemma or tag means that it gives none."""

    form: str
    lemma: str
    upos: str
    xpos: str
    space_after: bool


Sentence = tuple[TaggedToken, ...]


class Segment(NamedTuple):
    """So many `lines` of a document, and their `translations` by the code of each language."""

    lines: int
    translations: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Document:
    """Either `text`, a paragraph or heading to a line, or `sentences` that are already tagged.

    `fields` are what its file says about it, such as the other columns of its row. If it is
    `paged`, a PAGE_BREAK in its text stands where each page after the first starts. `language`
    is the code that a translation file declares for it, and its `segments` cover all of its lines.
    """

    name: str
    text: str = ""
    sentences: tuple[Sentence, ...] = ()
    fields: Mapping[str, str] = field(default_factory=dict)
    paged: bool = False
    language: str = ""
    segments: tuple[Segment, ...] = ()

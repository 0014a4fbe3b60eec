"""What reading hands to indexing."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ReadOptions:
    """How files become text. `column` picks the field of CSV, TSV or JSON Lines."""

    encoding: str | None = None
    column: str | None = None
    preprocessed: bool = False


@dataclass(frozen=True)
class TaggedToken:
    """A token as an annotated file gives it. An empty lemma or tag means that it gives none."""

    form: str
    lemma: str
    upos: str
    xpos: str
    space_after: bool


@dataclass(frozen=True)
class Document:
    """Either `text`, a paragraph or heading to a line, or `sentences` that are already tagged."""

    name: str
    text: str = ""
    sentences: tuple[tuple[TaggedToken, ...], ...] = ()

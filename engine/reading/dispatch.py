"""Which reader a file gets. Each is imported on first use, so that plain text starts quickly."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from importlib import import_module

from engine.errors import CorpusError
from engine.languages.language import Language
from engine.reading.documents import Document
from engine.reading.file import File
from engine.reading.kinds import REFUSALS
from engine.reading.repair.prose import repaired


def extract(kind: str, file: File) -> list[Document]:
    """The documents in a file that hold any text, each with the field `file`."""
    if not file.data:
        raise CorpusError("it is empty")
    if kind in REFUSALS:
        raise CorpusError(REFUSALS[kind])
    if kind == "mail" and file.options.preprocessed and file.name.lower().endswith(".txt"):
        kind = "text"
    kind = kind or ("text" if file.options.column is None else "delimited")
    found = [each for each in reader(kind)(file) if each.sentences or _has_text(each.text)]
    if not found:
        raise CorpusError("it is empty" if kind == "text" else "it holds no text")
    language = None if file.options.preprocessed else file.language
    return [_finished(document, file.name, language) for document in found]


@cache
def reader(kind: str) -> Callable[[File], list[Document]]:
    read: Callable[[File], list[Document]] = import_module(f"engine.reading.formats.{kind}").read
    return read


def _has_text(text: str) -> bool:
    return bool(text) and not text.isspace()


def _finished(document: Document, name: str, language: Language | None) -> Document:
    """What is done for every format. With no language the text is kept as it is.

    A column or an attribute that is itself named `file` becomes `own_file`.
    """
    text = document.text
    if language:
        text = repaired(text, language, has_labels=not document.segments)
    fields = {"file": name, **document.fields}
    if "file" in document.fields:
        fields |= {"file": name, "own_file": document.fields["file"]}
    return replace(document, text=text, fields=fields)

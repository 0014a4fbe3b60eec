"""Which reader a file gets. Each is imported on first use, so that plain text starts quickly."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module

from engine.errors import CorpusError
from engine.languages.language import Language
from engine.reading import packing
from engine.reading.documents import Document
from engine.reading.file import File
from engine.reading.repair.prose import repaired

# A kind is the name of its reader in `formats`, unless it is refused.
_SUFFIXES = {
    "text": ".txt .text",
    "markdown": ".md .markdown .mdown .mkd .mdx .rmd .qmd",
    "html": ".html .htm .xhtml .shtml",
    "xml": ".xml .tei .nxml .tmx .xlf .xliff .sdlxliff .mqxliff .mxliff",
    "pdf": ".pdf",
    "docx": ".docx .docm .dotx",
    "pptx": ".pptx .pptm .ppsx",
    "epub": ".epub",
    "subtitles": ".srt .vtt",
    "tagged": ".vrt .vert",
    "delimited": ".csv .tsv .tab",
    "xlsx": ".xlsx .xlsm",
    "json_lines": ".jsonl .ndjson .json",
    "conllu": ".conllu .conll",
    "unsupported": ".doc .rtf .odt .ods .odp .xls .ppt .pages .tex .ps",
    "code": ".css .js .mjs .ts .py .ipynb .java .cpp .rs .sh .bat .php .sql .svg .yaml .yml .toml "
    ".ini .bib .dtd .xsd .xsl",
}
_REFUSALS = {
    "unsupported": "its format is not supported. Save it as text, DOCX, PPTX, XLSX or HTML",
    "code": "its name marks it as code. Rename it to .txt to read it as text",
}
_KINDS = {suffix: kind for kind, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
# For pipes and other names that say nothing.
_OPENINGS = {
    "html": rb"\s*(<\?xml[^>]*>\s*)?<(?i:!doctype html|html[\s>])",
    "xml": rb"\s*<(\?xml|tmx|xliff)\s",
    "subtitles": rb"WEBVTT\s|\s*\d+\s+\d+:\d\d:\d\d[,.]\d+ *-->",
    "json_lines": rb'\s*\{\s*"[^"\n]+"\s*:',
    "conllu": rb"(#.*\n)*1(-\d)?(\t[^\t\n]+){9}\n",
    "unsupported": rb"\{\\rtf",
}
_OPENING_BYTES = 4096
_MAIN_PARTS = {
    "docx": "word/document.xml",
    "pptx": "ppt/presentation.xml",
    "xlsx": "xl/workbook.xml",
    "epub": "META-INF/container.xml",
}


def kind_of(name: str, data: bytes) -> str:
    """The format of a file, by its suffix or else by how it starts."""
    if re.match(rb"%PDF-\d", data):
        return "pdf"
    if kind := _KINDS.get(name[name.rfind(".") :].lower()):
        return kind
    opening = data[:_OPENING_BYTES].removeprefix(b"\xef\xbb\xbf")
    if opening.startswith(b"PK\x03\x04") and not name.lower().endswith(".zip"):
        return _packaged_kind(data)
    return next((kind for kind, start in _OPENINGS.items() if re.match(start, opening)), "")


def _packaged_kind(data: bytes) -> str:
    """Empty for any other zip archive."""
    with suppress(CorpusError), packing.open_package(data, "", "") as archive:
        names = set(archive.namelist())
        return next((kind for kind, part in _MAIN_PARTS.items() if part in names), "")
    return ""


def extract(kind: str, file: File) -> list[Document]:
    """The documents in a file that hold any text, each with the field `file`."""
    if not file.data:
        raise CorpusError("it is empty")
    if kind in _REFUSALS:
        raise CorpusError(_REFUSALS[kind])
    kind = kind or ("text" if file.options.column is None else "delimited")
    found = [each for each in _reader(kind)(file) if each.sentences or _has_text(each.text)]
    if not found:
        raise CorpusError("it is empty" if kind == "text" else "it holds no text")
    language = None if file.options.preprocessed else file.language
    return [_finished(document, file.name, language) for document in found]


@cache
def _reader(kind: str) -> Callable[[File], list[Document]]:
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
        text = repaired(text, language)
    fields = {"file": name, **document.fields}
    if "file" in document.fields:
        fields |= {"file": name, "own_file": document.fields["file"]}
    return Document(document.name, text, document.sentences, fields, document.paged)

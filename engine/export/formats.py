"""The formats of an export, and which one a file's name asks for."""

from pathlib import Path

from engine.errors import ExportError
from engine.export.document import Document
from engine.export.text import storable, to_delimited, to_json, to_markdown
from engine.export.xlsx import to_xlsx
from engine.reading.own_files import PAGE_MARK
from engine.results.base import EXPORT_FORMATS
from engine.results.typeset import Typeset

_OTHER_ENDINGS = {"markdown": "md", "htm": "html", "tab": "tsv"}


def format_of(path: Path, given: str | None = None) -> str:
    if given is not None:
        if given not in EXPORT_FORMATS:
            raise ExportError(
                f"The format must be one of {', '.join(EXPORT_FORMATS)}, not “{given}”."
            )
        return given
    ending = path.suffix.lower().removeprefix(".")
    if (name := _OTHER_ENDINGS.get(ending, ending)) not in EXPORT_FORMATS:
        endings = ", ".join(f".{name}" for name in EXPORT_FORMATS)
        raise ExportError(f"End the name “{path.name}” in one of {endings}, or use --as.")
    return name


def render(document: Document, format: str) -> bytes:
    data = _rendered(document, format)
    return data + f"\n{PAGE_MARK}\n".encode() if format in ("html", "md") else data


def _rendered(document: Document, format: str) -> bytes:
    if format == "json":
        return to_json(document)
    if isinstance(result := document.result, Typeset) and format in ("html", "md"):
        return storable(result.to_html() if format == "html" else result.to_markdown()).encode()
    if format == "tbx" and not document.has_terms:
        raise ExportError("TBX holds terms. Export `terms` or `glossary`, or use another format.")
    if not document.length:
        raise ExportError(f"There are no rows to export: {document.title}")
    if format == "tbx":
        from engine.export.tbx import to_tbx

        return to_tbx(document)
    if format == "html":
        from engine.export.html import to_html

        return to_html(document)
    if format in ("csv", "tsv"):
        return to_delimited(document, "," if format == "csv" else "\t")
    return to_markdown(document) if format == "md" else to_xlsx(document)

"""The formats of an export, and which one a file's name asks for."""

from pathlib import Path

from explorer.export.document import Document
from explorer.export.saving import ExportError
from explorer.export.text import to_delimited, to_json, to_markdown
from explorer.export.xlsx import to_xlsx

FORMATS = ("csv", "tsv", "json", "md", "xlsx", "tbx")

_OTHER_ENDINGS = {"markdown": "md", "tab": "tsv"}


def format_of(path: Path) -> str:
    ending = path.suffix.lower().removeprefix(".")
    if (name := _OTHER_ENDINGS.get(ending, ending)) not in FORMATS:
        endings = ", ".join(f".{name}" for name in FORMATS)
        raise ExportError(f"End the name “{path.name}” in one of {endings}, or use --as.")
    return name


def render(document: Document, format: str) -> bytes:
    if format == "json":
        return to_json(document)
    if format == "tbx" and not document.has_terms:
        raise ExportError("TBX holds terms. Export `terms` or `glossary`, or use another format.")
    if not document.length:
        raise ExportError(f"There are no rows to export: {document.title}")
    if format == "tbx":
        from explorer.export.tbx import to_tbx

        return to_tbx(document)
    if format in ("csv", "tsv"):
        return to_delimited(document, "," if format == "csv" else "\t")
    return to_markdown(document) if format == "md" else to_xlsx(document)

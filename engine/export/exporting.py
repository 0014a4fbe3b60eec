"""Writing a result to a file."""

import os
from collections.abc import Collection
from pathlib import Path

from engine.asking.opened import OpenCorpus
from engine.errors import ExportError
from engine.export.about import about, check_exportable
from engine.export.document import Export, for_a_client
from engine.export.saving import check_target, check_unread, save_file
from engine.export.text import storable, to_delimited, to_html, to_json, to_markdown
from engine.export.xlsx import to_xlsx
from engine.glossary.results import GlossaryList
from engine.glossary.review import review_of
from engine.glossary.store import glossary_of
from engine.reading import own_files
from engine.reading.own_files import PAGE_MARK
from engine.results.base import EXPORT_FORMATS, Result
from engine.results.messages import Done
from engine.results.typeset import Typeset
from engine.terms.results import TermList
from engine.wording import counted

_OTHER_ENDINGS = {"markdown": "md", "htm": "html", "tab": "tsv"}


def export(
    corpus: OpenCorpus,
    result: Result,
    path: str | os.PathLike[str],
    *,
    format: str | None = None,
    force: bool = False,
) -> Done:
    """Write a result in the `format` that the file's name gives, whole or not at all.

    A list of terms carries the decisions on them. Only `force` replaces a file, and never one
    that is being read.
    """
    target, format = check_export(corpus, path, format=format, force=force)
    check_exportable(result)
    remark = ""
    if isinstance(result, TermList | GlossaryList):
        review_of(corpus).current()
        result, remark = for_a_client(result, review_of(corpus))
    facts = about(result, corpus)
    document = Export(result, facts, review_of(corpus), corpus.index.progress)
    save_file(target, data := _render(document, format), force)
    own_files.Exports().add(data)
    facts = {"file": str(target), "format": format, "rows": document.length}
    is_pages = isinstance(result, Typeset) and format in ("html", "md")
    what = f"“{document.title}”" if is_pages else counted(document.length, "row")
    what = "a figure" if format == "svg" else what
    return Done(f"Wrote {what} to {target}.{remark}", facts)


def check_export(
    corpus: OpenCorpus,
    path: str | os.PathLike[str],
    *,
    format: str | None = None,
    force: bool = False,
    reading: Collection[str] = (),
) -> tuple[Path, str]:
    """Raise now what `export` would of this file, or give its full path and its format.

    `reading` names files that the caller reads itself, and that must not be replaced either.
    """
    target = Path(os.path.expanduser(path))  # noqa: PTH111 (Path's raises on an unknown user)
    format = _format_of(target, format)
    is_own = os.path.realpath(target) == os.path.realpath(glossary_of(corpus.origin).path)
    if is_own or own_files.holds_decisions(target):
        raise ExportError(f"{target} holds your decisions. Export to another file.")
    check_unread(target, [*corpus.opener.files_read, *reading])
    check_target(target, force)
    return target, format


def _format_of(path: Path, given: str | None = None) -> str:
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


def _render(document: Export, format: str) -> bytes:
    data = _rendered(document, format)
    return data + f"\n{PAGE_MARK}\n".encode() if format in ("html", "md") else data


def _rendered(document: Export, format: str) -> bytes:
    if format == "json":
        return to_json(document)
    if isinstance(result := document.result, Typeset) and format in ("html", "md"):
        return storable(result.to_html() if format == "html" else result.to_markdown()).encode()
    if format == "tbx" and not document.has_terms:
        raise ExportError("TBX holds terms. Export `terms` or `glossary`, or use another format.")
    if not document.length:
        raise ExportError(f"There are no rows to export: {document.title}")
    if format == "svg":
        from engine.export.svg import to_svg

        return to_svg(document)
    if format == "tbx":
        from engine.export.tbx import to_tbx

        return to_tbx(document)
    if format == "html":
        return to_html(document)
    if format in ("csv", "tsv"):
        return to_delimited(document, "," if format == "csv" else "\t")
    return to_markdown(document) if format == "md" else to_xlsx(document)

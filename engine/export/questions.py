"""Writing a result to a file."""

import os
from collections.abc import Collection
from pathlib import Path

from engine.asking.opened import OpenCorpus
from engine.errors import ExportError
from engine.export.about import about, check_exportable
from engine.export.document import Document, for_a_client
from engine.export.formats import format_of, render
from engine.export.saving import check_target, check_unread, save_file
from engine.glossary.questions import glossary_of, review_of
from engine.glossary.results import GlossaryList
from engine.reading import own_files
from engine.results.base import Result
from engine.results.messages import Done
from engine.results.typeset import Typeset
from engine.similarity.questions import similarity_of
from engine.terms.results.listing import TermList
from engine.wording import counted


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
    facts = about(
        result, corpus.opener.label, corpus.selection, corpus.settings, similarity_of(corpus)
    )
    document = Document(result, facts, review_of(corpus), corpus.index.progress)
    save_file(target, data := render(document, format), force)
    own_files.Exports().add(data)
    facts = {"file": str(target), "format": format, "rows": document.length}
    is_pages = isinstance(result, Typeset) and format in ("html", "md")
    what = f"“{document.title}”" if is_pages else counted(document.length, "row")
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
    format = format_of(target, format)
    is_own = os.path.realpath(target) == os.path.realpath(glossary_of(corpus.origin).path)
    if is_own or own_files.holds_decisions(target):
        raise ExportError(f"{target} holds your decisions. Export to another file.")
    check_unread(target, [*corpus.opener.files_read, *reading])
    check_target(target, force)
    return target, format

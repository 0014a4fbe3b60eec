"""Writing a result to a file, and looking after the cache."""

import os
from collections.abc import Collection
from datetime import datetime
from pathlib import Path

from engine.asking.checking import checked
from engine.errors import ExportError, QueryError
from engine.glossary.results import GlossaryList
from engine.questions.glossary import GlossaryQuestions
from engine.reading import own_files
from engine.results.base import Result
from engine.results.messages import Done, Listing
from engine.results.typeset import Typeset
from engine.terms.results.listing import TermList
from engine.wording import counted


class StorageQuestions(GlossaryQuestions):
    @checked
    def export(
        self,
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
        from engine.export.about import about, check_exportable
        from engine.export.document import Document, for_a_client
        from engine.export.formats import render
        from engine.export.saving import save_file

        target, format = self.check_export(path, format=format, force=force)
        check_exportable(result)
        remark = ""
        if isinstance(result, TermList | GlossaryList):
            self._review.current()
            result, remark = for_a_client(result, self._review)
        facts = about(result, self._opener.label, self.selection, self._in_force, self._similarity)
        document = Document(result, facts, self._review, self._index.progress)
        save_file(target, data := render(document, format), force)
        own_files.Exports().add(data)
        facts = {"file": str(target), "format": format, "rows": document.length}
        is_pages = isinstance(result, Typeset) and format in ("html", "md")
        what = f"“{document.title}”" if is_pages else counted(document.length, "row")
        return Done(f"Wrote {what} to {target}.{remark}", facts)

    @checked
    def check_export(
        self,
        path: str | os.PathLike[str],
        *,
        format: str | None = None,
        force: bool = False,
        reading: Collection[str] = (),
    ) -> tuple[Path, str]:
        """Raise now what `export` would of this file, or give its full path and its format.

        `reading` names files that the caller reads itself, and that must not be replaced either.
        """
        from engine.export.formats import format_of
        from engine.export.saving import check_target, check_unread

        target = Path(os.path.expanduser(path))  # noqa: PTH111 (Path's raises on an unknown user)
        format = format_of(target, format)
        is_own = os.path.realpath(target) == os.path.realpath(self.decisions_path)
        if is_own or own_files.holds_decisions(target):
            raise ExportError(f"{target} holds your decisions. Export to another file.")
        check_unread(target, [*self._opener.files_read, *reading])
        check_target(target, force)
        return target, format

    def cache(self) -> Listing:
        """The corpora in the cache, the most recently used first."""
        store = self._opener.store
        records = store.records()
        rows = [
            {
                "entry": key[:8],
                "corpus": record.label,
                "bytes": record.size,
                "last used": f"{datetime.fromtimestamp(record.used):%Y-%m-%d %H:%M}",
            }
            for key, record in sorted(records.items(), key=lambda item: -item[1].used)
        ]
        total = sum(record.size for record in records.values())
        title = f"{total / 1e6:,.1f} MB of {store.max_bytes / 1e6:,.0f} MB in {store.folder}"
        return Listing(title, "entries", rows, is_local=True)

    @checked
    def clear_cache(self, entry: str | None = None) -> Done:
        """Remove one entry, by its key or its corpus's name, or else all."""
        store = self._opener.store
        records = store.records()
        chosen = [key for key, record in records.items() if entry in (None, key[:8], record.label)]
        if entry and not chosen:
            raise QueryError(f"The cache has no entry “{entry}”. `cache` lists them.")
        store.remove(chosen)
        freed = sum(records[key].size for key in chosen)
        return Done(f"Cleared {freed / 1e6:,.1f} MB.", {"entries": len(chosen), "bytes": freed})

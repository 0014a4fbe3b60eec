"""Opens an index from the cache, or builds it."""

import os
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from engine.arrays import Arrays
from engine.cache import keys, word_lists
from engine.cache.store import Store
from engine.cache.tables import Tables
from engine.errors import CorpusError
from engine.index.copies import copies_warning
from engine.index.fields import Fields
from engine.index.index import Index
from engine.index.selection import Selection
from engine.languages.language import Language
from engine.languages.tagger.external import spacy_models
from engine.progress import Progress, Warn
from engine.reading.documents import ReadOptions
from engine.reading.sources import Source, content_digest, find_sources
from engine.settings import DateOrder
from engine.wording import printable


def open_index(
    names: Sequence[str | os.PathLike[str]],
    options: ReadOptions,
    language: Language | None,
    store: Store,
    rebuild: bool,
    progress: Progress,
    warn: Warn,
    tagger: str = "builtin",
    found: Sequence[tuple[Source, str]] = (),
) -> Index:
    """With no `language`, it is found, and is stored with the index.

    `found` has the sources of `names` with their digests, if known: a pipe is read only once.
    """
    word_lists.cache_folder = store.folder
    found = found or _with_digests(find_sources(names, warn))
    sources, content = [source for source, _ in found], [(s.name, digest) for s, digest in found]
    reading = [options, language and language.code, tagger]
    entry = keys.digest([content, *reading, keys.code_version()])
    tables = Tables(store, entry, label_of(names))
    if rebuild:
        store.remove([entry])

    def build() -> Arrays:
        from engine.index.build import build_index  # A warm start has no need of the readers.

        arrays = build_index(sources, options, language, tagger, progress)
        # Otherwise the new text would be stored under the old text's key.
        if _with_digests(sources) != list(found):
            raise CorpusError("The corpus changed while it was being read. Please try again.")
        return arrays

    index = Index(tables.get("index", None, build), tables, options.preprocessed, tagger, progress)
    # Which of spaCy's models matter depends on the language, so they cannot be part of the key.
    if not rebuild and index.spacy_models != spacy_models(tagger, index.language):
        return open_index(names, options, language, store, True, progress, warn, tagger, found)
    for warning in index.warnings:
        warn(warning)
    return index


class Opener:
    """Opens one corpus under each tagger that is asked for, and its reference corpora, once."""

    def __init__(
        self,
        given: Sequence[str | Source],
        options: ReadOptions,
        language: Language | None,
        store: Store,
        rebuild: bool,
        progress: Progress,
        warn: Warn,
        metadata: str | None = None,
    ) -> None:
        """The table `metadata` may lie in a folder of the corpus, and is then no part of it."""
        in_memory = [name for name in given if isinstance(name, Source)]
        names = [name if isinstance(name, str) else name.name for name in given]
        listed = in_memory or find_sources(names, warn)
        table = (os.path.realpath(metadata),) if metadata else None
        sources = [source for source in listed if source.paths != table] or listed
        self.label, self.store, self.warn = label_of(names), store, warn
        self.options = options
        # The text that is open, whatever becomes of its files while the user decides on it.
        self.found = _with_digests(sources)
        self.files_read = {path for source in sources for path in source.paths}
        self.indexes: list[Index] = []

        def index(tagger: str) -> Index:
            arguments = names, options, language, store, rebuild, progress, warn
            now = _with_digests(sources) if self.indexes else self.found
            self.indexes.append(open_index(*arguments, tagger, now))
            return self.indexes[-1]

        def reference(name: str) -> Selection:
            plain = ReadOptions(preprocessed=options.preprocessed)
            found = _with_digests(find_sources([name], warn))
            self.files_read.update(path for source, _ in found for path in source.paths)
            arguments = plain, self.indexes[0].language, store, False, progress, warn
            return Selection(open_index([name], *arguments, found=found))

        self.index, self.reference = cache(index), cache(reference)
        self._whole = cache(self._with_fields)
        self._is_opening = True
        self.selection = lru_cache(8)(self._select)

    def _select(
        self, tagger: str, metadata: str | None, where: str | None, dates: DateOrder | None
    ) -> Selection:
        whole = self._whole(tagger, metadata, dates)
        chosen = whole.where(where) if where else whole
        if self._is_opening:
            self._is_opening = False
            if warning := copies_warning(whole.index, chosen.documents, whole.fields.duplicate):
                self.warn(warning)
        return chosen

    def _with_fields(self, tagger: str, metadata: str | None, dates: DateOrder | None) -> Selection:
        index, table = self.index(tagger), {}
        if metadata is not None:
            from engine.reading.metadata import read_metadata

            table = read_metadata(metadata, index.document_facts.column("file")[0], self.warn)
            self.files_read.add(os.path.realpath(metadata))
        return Selection(index, fields=Fields(index, table, dates, self.warn))


def _with_digests(sources: Sequence[Source]) -> list[tuple[Source, str]]:
    return [(source, content_digest(source)) for source in sources]


def label_of(names: Sequence[str | os.PathLike[str]]) -> str:
    """A short name for a corpus: its first file or folder, and how many more there are."""
    first = "standard input" if names[0] == "-" else Path(names[0]).absolute().name
    return printable(first if len(names) == 1 else f"{first} and {len(names) - 1} more")

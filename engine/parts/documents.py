"""The size of the corpus, and its documents."""

from typing import Annotated

from engine.arrays import Ints, unique
from engine.asking.declaring import rows
from engine.asking.opened import OpenCorpus
from engine.errors import QueryError
from engine.index.selection import Selection, document_sizes
from engine.parts.results import Division, DocumentEntry, DocumentList, Stats
from engine.parts.sides import sides_of
from engine.results.lazy import LazyRows
from engine.similarity.similarity import similarity_of


def stats(corpus: OpenCorpus) -> Stats:
    """The size of the corpus."""
    selection, stream = corpus.selection, similarity_of(corpus).stream
    return Stats(
        corpus=corpus.opener.label,
        language=corpus.index.language.name,
        documents=len(selection.documents),
        sentences=selection.sentence_count,
        words=selection.word_count,
        tokens=stream.tokens,
        types=stream.types,
        aside=selection.words_aside(),
    )


def documents(corpus: OpenCorpus, *, limit: Annotated[int, rows()] = 0) -> DocumentList:
    """The documents, with their sizes and fields."""
    selection, fields = corpus.selection, corpus.selection.fields
    sizes = document_sizes(corpus.index)["words"]

    def entries(ids: Ints) -> list[DocumentEntry]:
        names = corpus.index.documents.take(ids)
        return list(map(DocumentEntry, names, sizes[ids].tolist(), map(fields.of, ids.tolist())))

    listed = LazyRows(selection.documents, entries)
    where = corpus.settings.where
    varied = _varied(selection)
    return DocumentList(
        listed.first(limit), fields.names, varied, len(listed), selection.word_count, where
    )


def division(corpus: OpenCorpus) -> Division:
    """Every document, selected or not, with the side that it is on."""
    every, settings = vars(documents(corpus.with_settings(where=None))), corpus.settings
    if not (settings.where or settings.against or settings.reference):
        return Division(**every, sides=(), members=(), notes=())
    try:
        sides = sides_of(corpus)
    except QueryError as error:
        return Division(**every, sides=(), members=(), notes=(str(error),))
    return Division(**every, sides=sides.described, members=sides.members, notes=sides.notes)


def _varied(selection: Selection) -> tuple[str, ...]:
    """The fields with the fewest values come first, since they divide a corpus into parts."""
    fields = selection.fields
    columns = map(fields.column, fields.names)
    sizes = {each.name: len(unique(each.places[selection.documents])) for each in columns}
    varied = (name for name, size in sizes.items() if size > 1)
    return tuple(sorted(varied, key=lambda name: (name in ("file", fields.duplicate), sizes[name])))

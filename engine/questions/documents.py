"""Questions about the documents of a corpus."""

from engine.arrays import Ints
from engine.asking.checking import checked
from engine.asking.opened import OpenCorpus
from engine.index.selection import document_sizes
from engine.parts.results.documents import DocumentEntry, DocumentList
from engine.results.lazy import LazyRows


class DocumentQuestions(OpenCorpus):
    @checked
    def documents(self, *, limit: int = 0) -> DocumentList:
        """The selected documents, each with its size and its fields."""
        selection, fields = self.selection, self.selection.fields
        sizes = document_sizes(self._index)["words"]

        def entries(ids: Ints) -> list[DocumentEntry]:
            names = self._index.documents.take(ids)
            return list(
                map(DocumentEntry, names, sizes[ids].tolist(), map(fields.of, ids.tolist()))
            )

        listed = LazyRows(selection.documents, entries)
        where = self.settings.where
        return DocumentList(
            listed.first(limit), fields.names, len(listed), selection.word_count, where
        )

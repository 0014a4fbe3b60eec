"""Questions about the company that a word keeps, and the lines behind each count."""

from collections.abc import Collection

from engine.asking.checking import checked
from engine.asking.opened import OpenCorpus
from engine.concordance import collocates, frequencies
from engine.concordance.results.frequencies import (
    LEVELS,
    MEASURES,
    SPAN,
    Collocates,
    Ngrams,
    Sketch,
    Tally,
)
from engine.concordance.results.lines import Concordance
from engine.errors import QueryError


class CompanyQuestions(OpenCorpus):
    @checked
    def collocates(
        self,
        query: str,
        *,
        left: int = SPAN,
        right: int = SPAN,
        order: str = "logdice",
        min_count: int = 1,
        min_documents: int = 1,
        limit: int = 0,
    ) -> Collocates:
        """The lemmas within so many running words of a query's hits, in the same sentence."""
        _require("order", order, MEASURES)
        return collocates.collocates(
            self.selection, query, left, right, order, min_count, min_documents, limit
        )

    @checked
    def collocate_lines(
        self, query: str, lemma: str, *, left: int = SPAN, right: int = SPAN
    ) -> Concordance:
        pairs = collocates.collocate_pairs(self.selection, query, lemma, left, right)
        title = f"{query} + {lemma} within {left} left and {right} right"
        return Concordance(title, self.selection, pairs)

    @checked
    def lemma_lines(self, lemma: str) -> Concordance:
        """The lines behind a collocate's frequency."""
        hits = collocates.lemma_hits(self.selection, lemma)
        return Concordance(lemma, self.selection, hits, query=lemma)

    @checked
    def sketch(self, query: str, *, min_count: int = 1, limit: int = 0) -> Sketch:
        """A word's partners in each grammatical relation. The `limit` is for each relation."""
        return collocates.sketch(self.selection, query, min_count, limit)

    @checked
    def sketch_lines(self, query: str, relation: str, lemma: str | None = None) -> Concordance:
        hits = collocates.sketch_hits(self.selection, query, relation, lemma)
        return self.lines(" ".join(filter(None, [f"{query} ({relation})", lemma])), hits)

    @checked
    def tally(self, query: str, *, by: str = "word", limit: int = 0) -> Tally:
        """What a query matches, commonest first."""
        _require("by", by, LEVELS)
        return frequencies.tally(self.selection, query, by, limit)

    @checked
    def tally_lines(self, query: str, tokens: Collection[str], *, by: str = "word") -> Concordance:
        _require("by", by, LEVELS)
        hits = frequencies.tally_hits(self.selection, query, list(tokens), by)
        return self.lines(f"{query} as “{' '.join(tokens)}”", hits)

    @checked
    def ngrams(
        self,
        n: int,
        *,
        containing: str | None = None,
        by: str = "word",
        min_count: int = 1,
        min_documents: int = 1,
        limit: int = 0,
    ) -> Ngrams:
        """Each run of n words that no punctuation parts, or those `containing` a query's hit."""
        _require("by", by, LEVELS)
        return frequencies.ngrams(
            self.selection, n, containing, by, min_count, min_documents, limit
        )

    @checked
    def ngram_lines(
        self, tokens: Collection[str], *, containing: str | None = None, by: str = "word"
    ) -> Concordance:
        _require("by", by, LEVELS)
        hits = frequencies.hits_of_ngram(self.selection, list(tokens), containing, by)
        return self.lines(" ".join(tokens), hits)


def _require(name: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise QueryError(f"{name} must be one of {', '.join(choices)}, not “{value}”.")

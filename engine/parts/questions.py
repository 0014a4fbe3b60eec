"""Questions about documents, and about two sides of a corpus.

Side "a" is the selection. Side "b" is `against`, or else `reference`, or else the rest.
"""

from collections.abc import Collection
from typing import Annotated, Literal

from engine.arrays import Ints
from engine.asking.declaring import Argument, Option, rows
from engine.asking.opened import OpenCorpus, kept
from engine.concordance.queries import query_hits
from engine.concordance.results.lines import Concordance
from engine.errors import QueryError
from engine.index.hits import Hits
from engine.index.selection import document_sizes
from engine.parts import keywords as keyness
from engine.parts import sides as dividing
from engine.parts import trend as trends
from engine.parts.keywords import keyword_hits
from engine.parts.results.documents import Division, DocumentEntry, DocumentList
from engine.parts.results.keywords import Keywords, WordClass
from engine.parts.results.shift import MIN_COUNT, Shift, Shifts
from engine.parts.results.stats import Stats
from engine.parts.results.trend import Trend
from engine.parts.shift import Shifter
from engine.parts.sides import Sides
from engine.parts.trend import group_of
from engine.results.lazy import LazyRows
from engine.similarity.questions import Alike, similarity_of
from engine.similarity.targets import find_target


def stats(corpus: OpenCorpus) -> Stats:
    """The size of the corpus."""
    selection, similarity = corpus.selection, similarity_of(corpus)
    return Stats(
        corpus=corpus.opener.label,
        language=corpus.index.language.name,
        documents=len(selection.documents),
        sentences=selection.sentence_count,
        words=selection.word_count,
        tokens=similarity.tokens,
        types=similarity.types,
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
    return DocumentList(listed.first(limit), fields.names, len(listed), selection.word_count, where)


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


def keywords(
    corpus: OpenCorpus,
    *,
    order: Annotated[Literal["ll", "ratio"], Option("by G², or by log ratio", "sort")] = "ll",
    word_class: Annotated[WordClass, Option("count only uses in this class", "class")] = "any",
    min_count: Annotated[int, Option("only words seen N times on either side")] = 1,
    limit: Annotated[int, rows(40)] = 0,
) -> Keywords:
    """The words that the selected documents, or the others, use more."""
    return keyness.keywords(sides_of(corpus), order, word_class, min_count, limit)


def keyword_lines(
    corpus: OpenCorpus, word: str, *, side: Literal["a", "b"] = "a", word_class: WordClass = "any"
) -> Concordance:
    selection = sides_of(corpus).selections["ab".index(side)]
    return _lines_on(corpus, side, word, keyword_hits(selection, word, word_class), word)


def trend(
    corpus: OpenCorpus,
    queries: Annotated[str | Collection[str], Argument("QUERY...", rest=True)],
    *,
    by: Annotated[
        str | None, Option("the field; otherwise year, date, folder or file", value="FIELD")
    ] = None,
    step: Annotated[int, Option("put N numbers in each group: 10 gives decades")] = 0,
    limit: Annotated[int, rows()] = 0,
) -> Trend:
    """A chart of how often each query is found, by year or another field."""
    listed = [queries] if isinstance(queries, str) else list(queries)
    return trends.trend(corpus.selection, listed, by, step, limit)


def trend_lines(
    corpus: OpenCorpus, query: str, value: str, *, by: str | None = None, step: int = 0
) -> Concordance:
    group = group_of(corpus.selection, by, value, step)
    return Concordance(f"{query} in {value}", group, query_hits(group, query))


def shift(
    corpus: OpenCorpus,
    word: Annotated[str | None, Argument("W", rest=True)] = None,
    *,
    kind: Alike = "related",
    min_count: Annotated[int, Option("list words seen N times on each side")] = MIN_COUNT,
    limit: Annotated[int, rows(25)] = 0,
) -> Shift | Shifts:
    """A word's neighbours on two sides, or the words that moved most."""
    if word is None:
        return shifter_of(corpus).shifts(min_count, limit)
    return shifter_of(corpus).shift(word, kind, limit)


def shift_lines(
    corpus: OpenCorpus, word: str, neighbour: str | None = None, *, side: Literal["a", "b"] = "a"
) -> Concordance:
    """The uses of a word on one side, or its meetings there with a neighbour."""
    similarity = shifter_of(corpus).similarities["ab".index(side)]
    if neighbour is None:
        return _lines_on(
            corpus, side, word, find_target(similarity.profiler().stream, word).hits, word
        )
    return _lines_on(corpus, side, f"{word} + {neighbour}", similarity.pair_hits(word, neighbour))


def _lines_on(
    corpus: OpenCorpus, side: str, title: str, hits: Hits, query: str | None = None
) -> Concordance:
    """Lines carry their query only if asking it of this corpus would find them again."""
    number = "ab".index(side)
    selection = sides_of(corpus).selections[number]
    title = f"{title} in {sides_of(corpus).described[number].name}"
    return Concordance(
        title, selection, hits, query=query if selection is corpus.selection else None
    )


@kept
def sides_of(corpus: OpenCorpus) -> Sides:
    return dividing.sides_of(corpus.selection, corpus.settings, corpus.reference)


@kept
def shifter_of(corpus: OpenCorpus) -> Shifter:
    return Shifter(sides_of(corpus), corpus.settings)

"""The concordance: the corpus lines of a query."""

from dataclasses import replace
from functools import partial
from typing import Annotated

import numpy as np

from engine.arrays import Bools
from engine.asking.declaring import Option, Query
from engine.asking.opened import OpenCorpus
from engine.concordance.queries import is_cql, line_hits, near_pairs, why_no_hits
from engine.concordance.results.lines import MAX_WIDTH, ORDERS, WIDTH, Concordance, Found
from engine.counts.slots import Slot
from engine.counts.spans import Pairs, running_words
from engine.errors import CorpusError, QueryError
from engine.index import suggestions
from engine.index.hits import Hits
from engine.index.selection import Selection


def kwic(
    corpus: OpenCorpus,
    text: Query,
    *,
    near: Annotated[
        str | None, Option("only with this word inside the window: the lines of fb", value="WORD")
    ] = None,
    within: Annotated[int | None, Option("two words at most N running words apart")] = None,
    order: Annotated[str, Option(f"one of {', '.join(ORDERS)}", "sort", "ORDER")] = "corpus",
    sample: Annotated[int, Option("only N lines, drawn at random")] = 0,
    seed: Annotated[int, Option("the same seed draws the same sample")] = 1,
    width: Annotated[int, Option("tokens of context on each side")] = WIDTH,
    limit: Annotated[
        int, Option("show at most N rows, or the sample; 0 shows all", printed=25)
    ] = 0,
) -> Concordance:
    """The corpus lines for words, with * and ? as wildcards, or for CQL.

    `near` with no distance gives exactly the lines that fb counts.
    """
    if width > MAX_WIDTH:
        raise QueryError(f"The width may be at most {MAX_WIDTH:,} tokens.")
    selection = corpus.selection
    hits: Found
    if near is None:
        title, hits = text, line_hits(selection, text)
    elif within is not None:
        title = f"{text} + {near} within {within}"
        hits = near_pairs(selection, text, near, within)
    elif is_cql(text) or is_cql(near):
        raise QueryError("With a CQL query, say how near: add --within N.")
    else:
        from engine.similarity.similarity import similarity_of

        title, hits = f"{text} + {near}", similarity_of(corpus).pair_hits(text, near)
    queries = () if len(hits) else filter(None, (text, near))
    notes = tuple(note for query in queries for note in why_no_hits(selection, query))
    query = text if near is None else None
    found = Concordance(title, selection, hits, limit, notes=notes, query=query, width=width)
    return with_translations(corpus, found).sampled(sample, seed).sorted_by(order)


def lines(corpus: OpenCorpus, title: str, hits: Hits | Pairs) -> Concordance:
    """The corpus lines at some `hits` that another result holds."""
    return with_translations(corpus, Concordance(title, corpus.selection, hits))


def lemma_lines(corpus: OpenCorpus, lemma: str) -> Concordance:
    """The lines behind a collocate's frequency."""
    return replace(lines(corpus, lemma, lemma_hits(corpus.selection, lemma)), query=lemma)


def with_translations(corpus: OpenCorpus, found: Concordance) -> Concordance:
    """The lines are worth having without their translations, so a fault in those is a note."""
    if not (corpus.index.translations.targets or corpus.given.target):
        return found
    from engine.translations.aligned import aligned_of
    from engine.translations.renderings import translation_at

    try:
        notes = aligned_of(corpus).notes
    except (QueryError, CorpusError) as error:
        return replace(found, notes=(*found.notes, str(error)))
    return replace(found, notes=(*found.notes, *notes), translator=partial(translation_at, corpus))


def completions(corpus: OpenCorpus, prefix: str, *, limit: int = 10) -> tuple[str, ...]:
    """The commonest words that start with `prefix`, with function words last."""
    found = suggestions.completions(corpus.index, prefix, 3 * limit)
    return tuple(sorted(found, key=corpus.index.language.stop_words.__contains__))[:limit]


def lemma_hits(selection: Selection, lemma: str, forms: Bools | None = None) -> Hits:
    """The uses of the lemma that is spelt exactly so, in some `forms` or else as any word."""
    index = selection.index
    own = np.equal(index.form_lemma, -1 if (id := index.lemmas.find(lemma)) is None else id)
    starts = Slot(selection, own & (running_words(index) if forms is None else forms)).positions()
    return Hits(starts, starts + 1)

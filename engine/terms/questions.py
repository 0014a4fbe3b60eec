"""The list of terms with its filters, and the paper's list of basic text units."""

import operator
from collections.abc import Callable
from dataclasses import replace
from itertools import repeat
from typing import Annotated, Literal

import numpy as np

from engine.arrays import Bools, Ints
from engine.asking.declaring import MinCount, MinDocuments, Option, Text, rows
from engine.asking.opened import OpenCorpus
from engine.counts.candidates import Candidates
from engine.counts.linked_phrases import Construction
from engine.index.word_classes import without_classes
from engine.similarity.table import MAX_TERMS
from engine.terms.contexts import contexts
from engine.terms.listing import taught_terms, terms_of
from engine.terms.ranking import Ranking
from engine.terms.results import (
    Length,
    Order,
    TermClass,
    TermList,
    TextUnits,
)
from engine.terms.rules import Fault
from engine.terms.variants import documents_of

_Words = Annotated[Length, Option("terms of one word, of several, or both")]


def prepare(corpus: OpenCorpus) -> None:
    terms(corpus, limit=1)[:]


def common_terms(corpus: OpenCorpus) -> list[str]:
    """Those that `similar` may list."""
    listing = terms_of(corpus)
    several = listing.ranking.candidates.sequences.lengths > 1
    return [each.term for each in listing.listed("frequency", False, several)[:MAX_TERMS]]


def terms(
    corpus: OpenCorpus,
    *,
    contains: Text = "",
    rejected: Annotated[bool, Option("go on through the rejected candidates", "all")] = False,
    order: Annotated[Order, Option("the order", "sort")] = "score",
    words: _Words = "all",
    word_class: Annotated[TermClass, Option("only terms of this word class", "class")] = "any",
    names: Annotated[bool, Option("leave out names", "no-names")] = True,
    code: Annotated[
        bool, Option("leave out what is written as code or as an address", "no-code")
    ] = True,
    min_count: MinCount = 0,
    min_documents: MinDocuments = 0,
    status: Annotated[
        Literal["all", "new", "accepted", "rejected"],
        Option("only what you have so decided, or not yet"),
    ] = "all",
    limit: Annotated[int, rows(50)] = 0,
) -> TermList:
    """The terms, best first; only those with TEXT, if it is given.

    `status` is the user's decision, and a decided row is listed whatever the method says.
    """
    listing = taught_terms(corpus)
    ranking = listing.ranking
    candidates = ranking.candidates
    wanted = _holding(ranking, contains) & of_length(candidates.sequences.lengths, words)
    if word_class == "noun":
        wanted &= candidates.pattern < Construction.ADJECTIVE
    elif word_class != "any":
        wanted &= candidates.pattern == Construction[word_class.upper()]
    for allowed, kind in ((names, "name"), (code, "code")):
        if not allowed:
            wanted &= contexts(candidates)[kind] <= 50
    if min_count or min_documents:
        wanted &= ranking.rows.total >= max(min_count, min_documents)
    if min_documents > 1:
        ids = np.flatnonzero(wanted)
        wanted[ids] = documents_of(candidates, ranking.rows, ids) >= min_documents
    filters = {
        "contains": contains,
        "words": words,
        "word_class": word_class,
        "names": names,
        "code": code,
        "min_count": min_count,
        "min_documents": min_documents,
        "status": status,
        "rejected": bool(rejected),
    }
    goes_on = bool(rejected) or status in ("accepted", "rejected")
    found = replace(listing.listed(order, goes_on, wanted), limit=limit, filters=filters)
    if status == "all":
        return found
    from engine.glossary.review import review_of

    return review_of(corpus).with_status(found, status)


def units(
    corpus: OpenCorpus,
    *,
    contains: Text = "",
    words: _Words = "all",
    limit: Annotated[int, rows(50)] = 0,
) -> TextUnits:
    """The basic text units, and the term space that they save.

    They are the paper's terms without rule 3, whichever method is set.
    """
    by_paper = terms_of(corpus.with_settings(method="paper"))
    ranking, ngrams = by_paper.ranking, by_paper.ranking.candidates.ngrams
    is_unit = np.isin(by_paper.rules.faults, (0, Fault.STOP_WORD))
    is_unit &= of_length(ranking.candidates.sequences.lengths, words)
    ids = by_paper.ordered("score", is_unit & _holding(ranking, contains))
    sized = of_length(ngrams.lengths, words)
    return TextUnits(
        units=replace(by_paper.term_list(ids, "score", False), limit=limit),
        count=int(is_unit.sum()),
        term_space=int(((ngrams.total > 0) & sized).sum()),
        noun_phrases=int(((ngrams.alone > 0) & sized).sum()),
    )


def of_length(lengths: Ints, words: Length) -> Bools:
    wanted: Bools = (words == "all") | ((lengths == 1) == (words == "single"))
    return wanted


def _holding(ranking: Ranking, text: str) -> Bools:
    """Marks the candidates that hold a text. A row holds it if any of its variants does."""
    candidates = ranking.candidates
    text = without_classes(candidates.index, text)
    wanted = np.full(len(candidates), not text.strip())
    if text.strip():
        wanted[candidates.sequences.holding(_pattern(candidates, text))] = True
        wanted[candidates.with_keys([candidates.keys.of_words(text.split())])] = True
        wanted[ranking.rows.mains[wanted[ranking.rows.variants]]] = True
    return wanted


def _pattern(candidates: Candidates, contains: str) -> list[Bools]:
    """For each typed word, the units that fit. The text may start and end inside a word."""
    index, pattern = candidates.index, []
    typed = [
        index.word_of(form).lower()
        for word in index.words_in(contains)
        for form in _forms(candidates, word)
    ]
    words = (
        [word.lower() for word in index.words.tolist()]
        if index.preprocessed
        else index.words.tolist()
    )
    for place, text in enumerate(typed):
        found = np.fromiter(map(_test(place, len(typed)), words, repeat(text)), bool)
        pattern.append(np.zeros(len(words), bool))
        pattern[-1][candidates.phrases.word_unit[found]] = True
    return pattern


def _forms(candidates: Candidates, word: str) -> list[str]:
    """An elision is a token of its own, but other marks may be part of a half-typed word."""
    forms = candidates.index.split(word)
    return (
        forms
        if forms and forms[0].lower().replace("’", "'") in candidates.index.language.elisions
        else [word]
    )


def _test(place: int, words: int) -> Callable[[str, str], bool]:
    """How a word of a phrase must relate to the typed word at this place."""
    if words == 1:
        return operator.contains
    return {0: str.endswith, words - 1: str.startswith}.get(place, operator.eq)

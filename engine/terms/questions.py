"""Questions about which phrases are terms."""

from dataclasses import replace
from typing import Annotated, Literal

from engine.asking.declaring import Argument, MinCount, MinDocuments, Option, Phrase, Text, rows
from engine.asking.opened import OpenCorpus, kept
from engine.concordance.kwic import lines
from engine.concordance.results.lines import Concordance
from engine.similarity.nearest import MAX_TERMS
from engine.terms.api import Terms
from engine.terms.results.listing import TermList, Verdict
from engine.terms.results.reports import Funnel, TermDetails, TextUnits
from engine.terms.results.wordlist import WordList

_Words = Annotated[
    Literal["all", "single", "multi"], Option("terms of one word, of several, or both")
]


@kept
def terms_of(corpus: OpenCorpus) -> Terms:
    return Terms(corpus.selection, corpus.settings, corpus.reference)


def prepare(corpus: OpenCorpus) -> None:
    terms_of(corpus).prepare()


def common_terms(corpus: OpenCorpus) -> list[str]:
    """Those that `similar` may list."""
    return [each.term for each in terms(corpus, limit=MAX_TERMS, order="frequency", words="multi")]


def terms(
    corpus: OpenCorpus,
    *,
    contains: Text = "",
    rejected: Annotated[bool, Option("go on through the rejected candidates", "all")] = False,
    order: Annotated[
        Literal["score", "keyness", "cvalue", "frequency", "alone", "alphabetical"],
        Option("the order", "sort"),
    ] = "score",
    words: _Words = "all",
    word_class: Annotated[
        Literal["any", "noun", "adjective", "verb"],
        Option("only terms of this word class", "class"),
    ] = "any",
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
    filters = {
        "contains": contains,
        "words": words,
        "word_class": word_class,
        "names": names,
        "code": code,
        "min_count": min_count,
        "min_documents": min_documents,
    }
    goes_on = bool(rejected) or status in ("accepted", "rejected")
    found = terms_of(corpus).terms(limit, rejected=goes_on, order=order, **filters)
    found = replace(found, filters={**filters, "status": status, "rejected": bool(rejected)})
    if status == "all":
        return found
    from engine.glossary.review import review_of

    return review_of(corpus).with_status(found, status)


def why(corpus: OpenCorpus, phrase: Phrase) -> Verdict:
    """Why a phrase is or is not a term."""
    return terms_of(corpus).why(phrase)


def term(corpus: OpenCorpus, phrase: Phrase, *, examples: int = 5, related: int = 8) -> TermDetails:
    """A term's examples, variants, and nested, containing and related terms."""
    return terms_of(corpus).details(phrase, examples, related)


def units(
    corpus: OpenCorpus,
    *,
    contains: Text = "",
    words: _Words = "all",
    limit: Annotated[int, rows(50)] = 0,
) -> TextUnits:
    """The basic text units, and the term space that they save."""
    return terms_of(corpus).units(limit, contains=contains, words=words)


def funnel(corpus: OpenCorpus, *, words: str = "multi") -> Funnel:
    """From raw noun phrases to terms: what each rule removes."""
    return terms_of(corpus).funnel(words)


def wordlist(
    corpus: OpenCorpus,
    *,
    contains: Annotated[str, Argument("TEXT")] = "",
    order: Annotated[
        Literal["keyness", "frequency", "documents", "dp", "alphabetical"],
        Option("the order", "sort"),
    ] = "keyness",
    by: Annotated[
        Literal["lemma", "word", "form"],
        Option("what makes tokens the same; a form keeps its case"),
    ] = "lemma",
    word_class: Annotated[
        Literal["any", "noun", "name", "verb", "adjective", "adverb"],
        Option("count only uses in this word class", "class"),
    ] = "any",
    limit: Annotated[int, rows(50)] = 0,
) -> WordList:
    """The words, with frequency, keyness and spread."""
    return terms_of(corpus).wordlist(order, contains, limit, by, word_class)


def word_lines(
    corpus: OpenCorpus, word: str, *, by: str = "lemma", word_class: str = "any"
) -> Concordance:
    """The lines behind a row of the word list."""
    return lines(corpus, word, terms_of(corpus).word_hits(word, by, word_class))


def term_lines(corpus: OpenCorpus, phrase: str, *, alone: bool = False) -> Concordance:
    """The lines behind a term's `total`, or behind its count `alone`."""
    title = f"{phrase} as a whole noun phrase" if alone else f"{phrase} in noun phrases"
    return lines(corpus, title, terms_of(corpus).hits(phrase, alone))

"""From a query, in plain words or in CQL, to its hits."""

import re

from engine.concordance.patterns import pattern_hits
from engine.counts.matches import lazy_search_hits, missing_words, search_hits
from engine.counts.slots import WordHits
from engine.counts.spans import MAX_SPAN, Pairs, Spans
from engine.errors import QueryError
from engine.index.hits import Hits
from engine.index.index import Index
from engine.index.selection import Selection
from engine.index.suggestions import only_aside, require_classes, unknown_word
from engine.index.typed import lemma_of
from engine.index.word_classes import names_a_class

_CQL_TOKEN = re.compile(r"\[(?:\s*+\]|[\s!(]*+\w++\s*+!?=)")
_MOST_NOTES = 3

# What people bring from other tools, and how it is said here.
_HINTS = {
    r"\b(?:word|lemma|tag|pos)\b\s*!?[=:\"]|\[\s*[A-Z]+\s*\]": (
        'In CQL each token stands in brackets, as in [tag="ADJ"] [lemma="war"].'
    ),
    r"\w_[A-Z]{2}|(?<!\S)_[A-Z]|\w/[A-Z]{3}|\{\w+\}|\b(?:ADJ|ADV|NOUN|PROPN|VERB)\b": (
        'A part of speech or a lemma is asked for in CQL, as in [lemma="war" & tag="NOUN"]. '
        "A word class may also follow its word, as in war/noun."
    ),
    r"\w\)?\s*\|\s*\(?\w|\.[*+]|\\[wdb.]|\w\[.+\]|\[.+\]\w|\^\w|\w\$|\(.+\)\?": (
        'A regular expression needs CQL, as in [word="nation.*|people"]. '
        "A plain query has only the wildcards * and ?."
    ),
    r"\"\s+\"": 'A CQL query needs at least one token in brackets, as in [word="cold"] "war".',
    r"^[?*]$": r'The mark itself is found with CQL, as in [word="\?"].',
}


def is_cql(query: str) -> bool:
    """A query is CQL if it has a token in brackets: `[]`, or `[name=…`."""
    return _CQL_TOKEN.search(query) is not None


def query_hits(selection: Selection, query: str) -> Hits:
    """The places that a query finds in a selection, in corpus order."""
    return selection.index.counted(_all_hits(selection, query))


def line_hits(selection: Selection, query: str) -> Hits | WordHits:
    """Those of a concordance, which has what is set aside too."""
    return _all_hits(selection, query) if is_cql(query) else lazy_search_hits(selection, query)


def _all_hits(selection: Selection, query: str) -> Hits:
    if not is_cql(query):
        return search_hits(selection, query, with_aside=True)
    from engine.concordance.cql import pattern_of  # The parser takes a while to load.

    return pattern_hits(selection, pattern_of(selection.index, query))


def near_pairs(selection: Selection, query: str, other: str, distance: int) -> Pairs:
    """Each time that the word `other` is at most `distance` running words from a hit."""
    if not 1 <= distance <= MAX_SPAN:
        raise QueryError(f"The distance must be from 1 to {MAX_SPAN} words.")
    index, partners = selection.index, query_hits(selection, other)
    single = partners.ends - partners.starts == 1
    if len(other.split()) > 1 and not (is_cql(other) and single.all()):
        raise QueryError(f"“{other}” is not a single word.")
    spans = Spans.around(index, query_hits(selection, query), distance, distance)
    return spans.pairs_with(partners.starts)


def why_no_hits(selection: Selection, query: str) -> tuple[str, ...]:
    """What a user may want to know about a query that found nothing."""
    index = selection.index
    if len(selection.aside_positions) and len(_all_hits(selection, query)):
        return () if len(query_hits(selection, query)) else (only_aside(query),)
    if is_cql(query):
        from engine.concordance.cql import unmet_tests

        return tuple(unmet_tests(index, query))[:_MOST_NOTES]
    try:
        require_classes(index, query)
    except QueryError as untagged:
        return (str(untagged),)
    for sign, hint in _HINTS.items():
        if re.search(sign, query) and not names_a_class(query):
            return (hint,)
    missing = missing_words(selection, query, in_search=True)
    return tuple(_why_missing(index, word) for word in missing[:_MOST_NOTES])


def _why_missing(index: Index, word: str) -> str:
    if len(search_hits(Selection(index), word, with_aside=True)):
        return f"“{word}” is not in the selected documents."
    if (lemma := lemma_of(index, word)) is not None:
        return f"“{word}” is not in this corpus. “{index.lemmas[lemma]}” finds its other forms."
    return str(unknown_word(index, word))

"""The words that the user keeps out of terms, or out of similarity."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.counts.matches import MAX_QUERY_WORDS
from engine.errors import QueryError
from engine.glossary.contents import StopKind
from engine.glossary.glossary import Glossary
from engine.index.index import Index
from engine.results.messages import Done, Listing

_LIST_NAMES: dict[StopKind, str] = {
    "stop_list": "the term stop list",
    "stop_words": "the stop words for similarity",
}


def add_stops(glossary: Glossary, index: Index, typed: Iterable[str], kind: StopKind) -> Done:
    words = [_stop_word(index, word, kind == "stop_words") for word in typed]
    stops = {(kind, word) for word in words}
    what = f"{in_quotes(words)} to {_LIST_NAMES[kind]}"
    glossary.change(lambda now: replace(now, stops=now.stops | stops), f"adding {what}")
    return Done(f"Added {what}.", {"words": words, "list": kind})


def remove_stops(glossary: Glossary, index: Index, typed: Iterable[str], kind: StopKind) -> Done:
    words = [_stop_word(index, word, False) for word in typed]
    # The file may have been edited, and hold a word in capitals.
    added = {_spelling(index, word): word for word in glossary.contents.words(kind)}
    if strangers := [word for word in words if word not in added]:
        raise QueryError(f"You have not added {in_quotes(strangers)} to {_LIST_NAMES[kind]}.")
    stops = {(kind, added[word]) for word in words}
    what = f"{in_quotes(words)} from {_LIST_NAMES[kind]}"
    glossary.change(lambda now: replace(now, stops=now.stops - stops), f"removing {what}")
    return Done(f"Removed {what}.", {"words": words, "list": kind})


def added_stops(glossary: Glossary) -> Listing:
    lists = {"terms": glossary.stop_list, "similarity": glossary.stop_words}
    rows = [{"word": word, "kept out of": use} for use in lists for word in sorted(lists[use])]
    return Listing(f"Stop words that you have added: {len(rows):,}", "words", rows)


def in_quotes(words: Iterable[str]) -> str:
    return ", ".join(f"“{word}”" for word in words)


def _stop_word(index: Index, typed: str, for_similarity: bool) -> str:
    spelling = _spelling(index, typed)
    forms = spelling.split()
    if not forms:
        raise QueryError(f"“{typed}” is not a word.")
    if for_similarity and index.preprocessed:
        raise QueryError("With --preprocessed, similarity drops no words.")
    if for_similarity and len(forms) > 1:
        raise QueryError(f"Similarity drops single words, and “{typed}” has {len(forms)}.")
    if len(forms) > MAX_QUERY_WORDS:
        raise QueryError(f"An entry of the stop list may have {MAX_QUERY_WORDS} words at most.")
    return spelling


def _spelling(index: Index, text: str) -> str:
    """As the index spells words: no capitals, and no punctuation."""
    forms = (f for f in index.split(text) if index.preprocessed or any(map(str.isalnum, f)))
    return " ".join(map(index.word_of, forms))

"""The words that the user keeps out of terms, or out of similarity."""

from collections.abc import Collection

from msgspec.structs import replace

from engine.asking.opened import OpenCorpus
from engine.counts.matches import MAX_QUERY_WORDS
from engine.errors import QueryError
from engine.glossary.model import StopKind
from engine.glossary.review import absence, in_quotes, review_of
from engine.index.index import Index
from engine.results.messages import Done, Listing

_LIST_NAMES: dict[StopKind, str] = {
    "stop_list": "the term stop list",
    "stop_words": "the stop words for similarity",
}


def stop(
    corpus: OpenCorpus, words: Collection[str], *, similarity: bool = False, remove: bool = False
) -> Done:
    """Keep words out of all terms, or drop them for `similarity`."""
    glossary, index = review_of(corpus).current(), corpus.index
    kind: StopKind = "stop_words" if similarity else "stop_list"
    spelt = [_stop_word(index, word, similarity and not remove) for word in words]
    facts = {"words": spelt, "list": kind}
    if not remove:
        stops, what = {(kind, word) for word in spelt}, f"{in_quotes(spelt)} to {_LIST_NAMES[kind]}"
        glossary.change(lambda now: replace(now, stops=now.stops | stops), f"adding {what}")
        return Done(f"Added {what}.{absence(corpus, ' '.join(spelt))}", facts)
    # The file may have been edited, and hold a word in capitals.
    added = {_spelling(index, word): word for word in glossary.contents.words(kind)}
    if strangers := [word for word in spelt if word not in added]:
        raise QueryError(f"You have not added {in_quotes(strangers)} to {_LIST_NAMES[kind]}.")
    stops = {(kind, added[word]) for word in spelt}
    what = f"{in_quotes(spelt)} from {_LIST_NAMES[kind]}"
    glossary.change(lambda now: replace(now, stops=now.stops - stops), f"removing {what}")
    return Done(f"Removed {what}.", facts)


def saved_stops(corpus: OpenCorpus) -> Listing:
    """The words that `stop` has added."""
    glossary = review_of(corpus).current()
    lists = {"terms": glossary.stop_list, "similarity": glossary.stop_words}
    rows = [{"word": word, "kept out of": use} for use in lists for word in sorted(lists[use])]
    return Listing(f"Stop words that you have added: {len(rows):,}", "words", rows)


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

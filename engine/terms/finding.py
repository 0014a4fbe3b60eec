"""From a typed phrase to its row, and to its occurrences."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Ints, unique
from engine.counts.candidates import Candidates
from engine.counts.linked_phrases import Construction
from engine.counts.units import typed_words
from engine.errors import QueryError
from engine.index.hits import NO_HITS, Hits
from engine.index.typed import inflected_forms
from engine.index.word_classes import a_class, in_class, split_class
from engine.terms.ranking import Ranking


@dataclass(frozen=True)
class Found:
    """A typed phrase, with its n-gram inside noun phrases and its row, where it has them."""

    words: list[str]
    units: tuple[int, ...]
    ngram: int | None
    row: int | None


def find(ranking: Ranking, phrase: str) -> Found:
    candidates = ranking.candidates
    words = typed_words(candidates.index, phrase)
    if not words:
        raise QueryError("Give a word or a phrase.")
    if ranking.paper:
        ngram = candidates.ngrams.find(units := candidates.phrases.units_of(phrase))
        ids = candidates.of_ngrams(np.array([] if ngram is None else [ngram], np.int32))
    else:
        units, ids = candidates.spellings_of(phrase)
        ngram = candidates.ngrams.find(units)
        if len(words) == 1:
            ids = _in_any_class(candidates, words[0], ids)
    found = Found(words, units, ngram, int(ranking.rows.main_of(ids[:1])[0]) if len(ids) else None)
    if len(words) == 1 and len(ids):
        _require_class(ranking, found, phrase.strip())
    return found


def _require_class(ranking: Ranking, found: Found, typed: str) -> None:
    """A spelling has one row, which must not pass for *grave/adjective* if it is the noun's."""
    index = ranking.candidates.index
    word, word_class = split_class(index, typed)
    if word_class == "any":
        return
    uses = index.tokens[hits_of(ranking, found, alone=False).starts]
    if 2 * in_class(index, word_class, uses).sum() < len(uses):
        raise QueryError(
            f"“{word}” has one row, and not as {a_class(word_class)}. Try kwic {typed}."
        )


def _in_any_class(candidates: Candidates, word: str, ids: Ints) -> Ints:
    """An adjective or a verb spelt just so, or else these candidates, or one that it inflects."""
    index, keys = candidates.index, candidates.keys
    exact = candidates.with_keys([keys.of_lemma(index.word_of(word))])
    if len(exact := exact[candidates.pattern[exact] >= Construction.ADJECTIVE]):
        return exact
    if not len(ids):
        lemmas = unique(index.form_lemma[inflected_forms(index, word)])
        ids = candidates.with_keys(map(keys.of_lemma, index.lemmas.take(lemmas)))
        ids = ids[candidates.pattern[ids] >= Construction.ADJECTIVE]
    return ids


def hits_of(ranking: Ranking, found: Found, alone: bool) -> Hits:
    if found.row is not None:
        return ranking.candidates.hits(ranking.rows.with_variants(found.row), alone)
    # Whatever stands alone has a row.
    return NO_HITS if alone else ranking.candidates.phrases.ngram_hits(found.units)

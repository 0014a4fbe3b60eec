"""Similarity within and between short texts."""

from itertools import combinations
from typing import Annotated

import numpy as np

from engine.asking.declaring import Argument, Text
from engine.asking.opened import OpenCorpus
from engine.counts.windows import lemma_target
from engine.errors import QueryError
from engine.index.typed import Lemma, lemma_of
from engine.similarity.notes import RARE
from engine.similarity.profiles import Profile
from engine.similarity.results.rankings import Link, OutlierResult, TextSimilarity, WordFit
from engine.similarity.score import pair_score
from engine.similarity.similarity import similarity_of

MAX_WORDS = 200

Words = dict[str, Profile | None]
"""The distinct content lemmas of a text, in order. One that the corpus lacks has no profile."""


def outlier(corpus: OpenCorpus, text: Text) -> OutlierResult:
    """The word that fits its context least.

    A word with no list is left out: knowing nothing of it is no evidence that it misfits.
    """
    words = _words(corpus, text)
    known = {word: profile for word, profile in words.items() if profile and len(profile.listed)}
    if len(known) < 3:
        raise QueryError("Give at least three different content words that recur in this corpus.")
    names = sorted(known)
    scores = np.zeros((len(names), len(names)))
    for i, j in combinations(range(len(names)), 2):
        scores[i, j] = scores[j, i] = _score(corpus, known[names[i]], known[names[j]])
    fits = [
        WordFit(
            word,
            float(row.sum()) / (len(names) - 1),
            names[row.argmax()] if row.any() else None,
            float(row.max()),
        )
        for word, row in zip(names, scores, strict=True)
    ]
    fits.sort(key=lambda each: each.fit)
    tie = np.isclose(fits[0].fit, fits[1].fit, rtol=1e-9, atol=0)
    return OutlierResult(None if tie else fits[0].word, tuple(fits), _notes(words, "left out"))


def textsim(
    corpus: OpenCorpus, a: Annotated[str, Argument('"A"')], b: Annotated[str, Argument('"B"')]
) -> TextSimilarity:
    """How alike two short texts are, word by word.

    Equal words pair up first, and then the rest greedily, the most similar first.
    """
    left, right = _words(corpus, a), _words(corpus, b)
    if not (left and right):
        raise QueryError("Each text needs a word that is not a stop word or a number.")
    links = [Link(word, word, 1.0) for word in left if word in right]
    free_a = {word: profile for word, profile in left.items() if word not in right}
    free_b = {word: profile for word, profile in right.items() if word not in left}
    offers = [
        (_score(corpus, first, second), x, y)
        for x, first in free_a.items()
        for y, second in free_b.items()
        if first and second
    ]
    for value, x, y in sorted(offers, key=lambda offer: (-offer[0], sorted(offer[1:]))):
        if value and x in free_a and y in free_b:
            links.append(Link(x, y, value))
            del free_a[x], free_b[y]
    total = (
        sum(link.score for link in links) * (len(left) + len(right)) / (2 * len(left) * len(right))
    )
    links += [Link(x, None, 0.0) for x in free_a] + [Link(None, y, 0.0) for y in free_b]
    notes = _notes(left | right, "matched only by spelling")
    return TextSimilarity(total, tuple(links), (len(left), len(right)), notes)


def _words(corpus: OpenCorpus, text: str) -> Words:
    index, windows = corpus.index, similarity_of(corpus).windows
    stream = windows.stream
    found: dict[str, int | None] = {}
    for form in dict.fromkeys(index.split(text)):
        lemma, word = lemma_of(index, form), index.word_of(form)
        if lemma is not None and stream.frequencies[lemma]:
            found[Lemma(index.lemmas[lemma])] = lemma
        elif lemma is not None and stream.is_content[lemma]:
            found[index.lemmas[lemma]] = None
        elif lemma is None and stream.would_keep(word):
            found[word] = None
        if len(found) > MAX_WORDS:
            raise QueryError(f"A text may have at most {MAX_WORDS} different content words.")
    return {
        word: None if lemma is None else windows(lemma_target(stream, lemma))
        for word, lemma in found.items()
    }


def _score(corpus: OpenCorpus, a: Profile, b: Profile) -> float:
    """A score between 0 and 1, for which `paper` is scaled as `refined` is."""
    return pair_score(a, b, similarity_of(corpus).parameters, scaled=True)


def _notes(words: Words, fate: str) -> tuple[str, ...]:
    unknown = [word for word, profile in words.items() if not (profile and len(profile.listed))]
    rare = [w for w, p in words.items() if p and p.frequency < RARE and w not in unknown]
    notes = {
        f"Too rare in this corpus to have a list, and so {fate}": unknown,
        f"Seen fewer than {RARE} times, which is little evidence": rare,
    }
    return tuple(f"{note}: {', '.join(found)}." for note, found in notes.items() if found)

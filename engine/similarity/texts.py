"""Similarity within and between short texts: the answers to `outlier` and `textsim`."""

from collections.abc import Callable
from itertools import combinations

import numpy as np

from engine.counts.stream import Stream
from engine.errors import QueryError
from engine.index.typed import Lemma, lemma_of
from engine.similarity.notes import RARE
from engine.similarity.profiles import Profile
from engine.similarity.results.texts import Link, OutlierResult, TextSimilarity, WordFit

MAX_WORDS = 200

Score = Callable[[Profile, Profile], float]
Words = dict[str, Profile | None]
"""The distinct content lemmas of a text, in order. One that the corpus lacks has no profile."""


def content_words(stream: Stream, text: str, profile: Callable[[int], Profile]) -> Words:
    index = stream.index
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
    return {word: None if lemma is None else profile(lemma) for word, lemma in found.items()}


def find_outlier(words: Words, score: Score) -> OutlierResult:
    """A word with no list is left out: knowing nothing of it is no evidence that it misfits."""
    known = {word: profile for word, profile in words.items() if profile and len(profile.listed)}
    if len(known) < 3:
        raise QueryError("Give at least three different content words that recur in this corpus.")
    names = sorted(known)
    scores = np.zeros((len(names), len(names)))
    for i, j in combinations(range(len(names)), 2):
        scores[i, j] = scores[j, i] = score(known[names[i]], known[names[j]])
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


def align_texts(a: Words, b: Words, score: Score) -> TextSimilarity:
    """Equal words pair up first, and then the rest greedily, the most similar first."""
    if not (a and b):
        raise QueryError("Each text needs a word that is not a stop word or a number.")
    links = [Link(word, word, 1.0) for word in a if word in b]
    free_a = {word: profile for word, profile in a.items() if word not in b}
    free_b = {word: profile for word, profile in b.items() if word not in a}
    offers = [
        (score(first, second), x, y)
        for x, first in free_a.items()
        for y, second in free_b.items()
        if first and second
    ]
    for value, x, y in sorted(offers, key=lambda offer: (-offer[0], sorted(offer[1:]))):
        if value and x in free_a and y in free_b:
            links.append(Link(x, y, value))
            del free_a[x], free_b[y]
    total = sum(link.score for link in links) * (len(a) + len(b)) / (2 * len(a) * len(b))
    links += [Link(x, None, 0.0) for x in free_a] + [Link(None, y, 0.0) for y in free_b]
    notes = _notes(a | b, "matched only by spelling")
    return TextSimilarity(total, tuple(links), (len(a), len(b)), notes)


def _notes(words: Words, fate: str) -> tuple[str, ...]:
    unknown = [word for word, profile in words.items() if not (profile and len(profile.listed))]
    rare = [w for w, p in words.items() if p and p.frequency < RARE and w not in unknown]
    notes = {
        f"Too rare in this corpus to have a list, and so {fate}": unknown,
        f"Seen fewer than {RARE} times, which is little evidence": rare,
    }
    return tuple(f"{note}: {', '.join(found)}." for note, found in notes.items() if found)

"""Similarity within and between short texts."""

from typing import Annotated

import numpy as np

from engine.arrays import Floats
from engine.asking.declaring import Argument, Text
from engine.asking.opened import OpenCorpus
from engine.counts.windows import Target, lemma_target
from engine.errors import QueryError
from engine.index.typed import lemma_of
from engine.index.word_classes import split_class, typed_forms
from engine.similarity.notes import RARE
from engine.similarity.profiler import Profiler
from engine.similarity.refined import evidence_factor, synonymy
from engine.similarity.results.rankings import (
    HALF_EVIDENCE,
    Link,
    OutlierResult,
    TextSimilarity,
    WordFit,
)
from engine.similarity.score import score
from engine.similarity.similarity import similarity_of
from engine.similarity.table import ProfileTable, tabulate
from engine.similarity.uses import in_one_class

MAX_WORDS = 200

Words = dict[str, Target | None]
"""The distinct content lemmas of a text, in order. One that the corpus lacks has no target."""


def outlier(corpus: OpenCorpus, text: Text) -> OutlierResult:
    """The word that fits its context least.

    A word with no list is left out: knowing nothing of it is no evidence that it misfits. A
    rare word scores low with anything, so its mean is drawn towards that of all the words.
    """
    words = _words(corpus, text)
    known = {word: each for word, each in words.items() if each and _has_list(corpus, each)}
    if len(known) < 3:
        raise QueryError("Give at least three different content words that recur in this corpus.")
    names = sorted(known)
    targets = [known[word] for word in names]
    scores = np.triu(_scores(similarity_of(corpus).windows, targets, targets), 1)
    scores += scores.T
    means = scores.sum(axis=1) / (len(names) - 1)
    uses = np.array([known[word].frequency for word in names])
    believed = evidence_factor(uses.astype(float), HALF_EVIDENCE)
    weighed = believed * means + (1 - believed) * means.mean()
    fits = [
        WordFit(
            word,
            float(means[n]),
            names[scores[n].argmax()] if scores[n].any() else None,
            float(scores[n].max()),
            int(uses[n]),
            float(weighed[n]),
        )
        for n, word in enumerate(names)
    ]
    fits.sort(key=lambda each: each.weighed)
    tie = np.isclose(fits[0].weighed, fits[1].weighed, rtol=1e-9, atol=0)
    notes = _notes(corpus, words, "left out")
    return OutlierResult(None if tie else fits[0].word, tuple(fits), notes)


def textsim(
    corpus: OpenCorpus, a: Annotated[str, Argument('"A"')], b: Annotated[str, Argument('"B"')]
) -> TextSimilarity:
    """How alike two short texts are, word by word.

    Equal words pair up first, and then the rest by an optimal assignment. A pair is scored
    as `choose` scores a synonym.
    """
    left, right = _words(corpus, a), _words(corpus, b)
    if not (left and right):
        raise QueryError("Each text needs a word that is not a stop word or a number.")
    links = [Link(word, word, 1.0) for word in left if word in right]
    free_a = {word: target for word, target in left.items() if word not in right}
    free_b = {word: target for word, target in right.items() if word not in left}
    links += _best_pairs(corpus, free_a, free_b)
    paired = {word for link in links for word in (link.a, link.b)}
    total = (
        sum(link.score for link in links) * (len(left) + len(right)) / (2 * len(left) * len(right))
    )
    links += [Link(x, None, 0.0) for x in free_a if x not in paired]
    links += [Link(None, y, 0.0) for y in free_b if y not in paired]
    notes = _notes(corpus, left | right, "matched only by spelling")
    return TextSimilarity(total, tuple(links), (len(left), len(right)), notes)


def _best_pairs(corpus: OpenCorpus, left: Words, right: Words) -> list[Link]:
    """Best first. Squaring the scores keeps a close pair from being split for two loose ones."""
    from scipy.optimize import linear_sum_assignment

    a, b = ([target for _, target in sorted(side.items()) if target] for side in (left, right))
    if not (a and b):
        return []
    similarity = similarity_of(corpus)
    parts = [_scores(similarity.windows, a, b)]
    scores = parts[0]
    if corpus.settings.method == "refined":
        parts.append(_scores(similarity.slots, a, b))
        scores = np.vectorize(synonymy)(*parts, similarity.parameters.power)
    links = [
        Link(a[i].word, b[j].word, *(float(each[i, j]) for each in (scores, *parts)))
        for i, j in zip(*linear_sum_assignment(scores**2, maximize=True), strict=True)
        if scores[i, j]
    ]
    return sorted(links, key=lambda link: -link.score)


def _scores(profiler: Profiler, rows: list[Target], columns: list[Target]) -> Floats:
    """Each between 0 and 1, for which `paper` is scaled as `refined` is."""
    table = ProfileTable(profiler, tabulate(profiler, map(profiler, columns)))
    return np.array([score(profiler(row), table, profiler.parameters, True).values for row in rows])


def _words(corpus: OpenCorpus, text: str) -> Words:
    index, stream = corpus.index, similarity_of(corpus).stream
    found: Words = {}
    for form in dict.fromkeys(typed_forms(index, text)):
        lemma, word = lemma_of(index, form), index.word_of(form)
        if lemma is not None and stream.frequencies[lemma]:
            target = in_one_class(stream, lemma_target(stream, lemma), split_class(index, form)[1])
            found[target.word] = target if target.frequency else None
        elif lemma is not None and stream.is_content[lemma]:
            found[index.lemmas[lemma]] = None
        elif lemma is None and stream.would_keep(index.word_of(split_class(index, form)[0])):
            found[word] = None
        if len(found) > MAX_WORDS:
            raise QueryError(f"A text may have at most {MAX_WORDS} different content words.")
    return found


def _has_list(corpus: OpenCorpus, target: Target | None) -> bool:
    return target is not None and len(similarity_of(corpus).windows(target).listed) > 0


def _notes(corpus: OpenCorpus, words: Words, fate: str) -> tuple[str, ...]:
    unknown = [word for word, target in words.items() if not _has_list(corpus, target)]
    rare = [w for w, p in words.items() if p and p.frequency < RARE and w not in unknown]
    notes = {
        f"Too rare in this corpus to have a list, and so {fate}": unknown,
        f"Seen fewer than {RARE} times, which is little evidence": rare,
    }
    return tuple(f"{note}: {', '.join(found)}." for note, found in notes.items() if found)

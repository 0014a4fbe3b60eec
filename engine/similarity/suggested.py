"""Words and pairs worth trying in a corpus, for the empty screen and the prompt."""

import re
from collections.abc import Iterator

import numpy as np

from engine.arrays import Arrays, Ints, unique
from engine.asking.opened import OpenCorpus
from engine.cache.tables import cached_table
from engine.counts.stream import Stream
from engine.counts.windows import Target, count_meetings, lemma_target
from engine.index.typed import lemmas_at
from engine.languages.segmenting import has_unspaced_letter
from engine.progress import Progress
from engine.settings import Settings
from engine.similarity.profiler import Profiler
from engine.similarity.profiles import Profile
from engine.similarity.refined import parameters_for
from engine.similarity.score import pair_score
from engine.similarity.similarity import similarity_of

_POOL = 120
_TOO_COMMON = 4_000
_FIXED_PHRASE = 0.1


def suggested_pairs(corpus: OpenCorpus, *, limit: int = 8) -> list[tuple[str, str]]:
    """High-scoring pairs of frequent, topical words. No word is offered twice.

    They are chosen with the defaults of `refined`, so that they stay put as settings change.
    """
    ids = _suggested_pairs(similarity_of(corpus).stream)["ids"]
    words = lemmas_at(corpus.index, ids)
    return list(zip(words[::2], words[1::2], strict=True))[: limit or None]


def content_words(corpus: OpenCorpus, prefix: str = "", *, limit: int = 10) -> tuple[str, ...]:
    """The commonest words that start with `prefix`, among those that similarity keeps."""
    lemmas, word = corpus.index.lemmas, corpus.index.word_of(prefix)
    spans = map(lemmas.starting_with, {word, word.upper(), word.capitalize()})
    ids = unique(np.concatenate([np.arange(span.start, span.stop) for span in spans]))
    counts = similarity_of(corpus).stream.frequencies[ids]
    best = np.argsort(-counts, kind="stable")[: limit or None]
    return tuple(lemmas.take(ids[best[counts[best] > 0]]))


@cached_table
def _suggested_pairs(stream: Stream) -> Arrays:
    parameters = parameters_for(Settings(), stream.tokens)
    profiler = Profiler(stream, parameters)
    pool = _topical_words(stream).tolist()
    targets, profiles = [], []
    for done, lemma in enumerate(pool):
        stream.index.progress("Choosing pairs", done / len(pool) / 2)
        targets.append(lemma_target(stream, lemma))
        profiles.append(profiler.make(targets[-1]))
    promising = _promising(profiles, stream.index.progress)
    scored = sorted((-pair_score(profiles[i], profiles[j], parameters), i, j) for i, j in promising)
    chosen: list[int] = []
    for score, i, j in scored:
        fresh = pool[i] not in chosen and pool[j] not in chosen
        if score and fresh and not _form_a_phrase(stream, targets[i], targets[j]):
            chosen += pool[i], pool[j]
    return {"ids": np.array(chosen, int)}


def _form_a_phrase(stream: Stream, a: Target, b: Target) -> bool:
    """*Black* and *hole* share their neighbours only because they share their sentences."""
    return count_meetings(stream, a, b, 1) > _FIXED_PHRASE * min(a.frequency, b.frequency)


def _topical_words(stream: Stream) -> Ints:
    """The frequent words whose occurrences cluster most, as the subjects of a text do."""
    common = stream.by_frequency[:20_000]
    counts = stream.frequencies[common]
    common = common[(counts > 1) & (counts <= _TOO_COMMON)][: 4 * _POOL]
    common = common[list(map(_is_plain, stream.index.lemmas.take(common)))]
    weights = []
    for lemma in common.tolist():
        positions = stream.selection.offsets(stream.positions(lemma))
        near = min(stream.selection.size / len(positions) / 8, 200)
        weights.append(np.sum(np.diff(positions) < near) / len(positions) * np.log(len(positions)))
    return common[np.argsort(-np.array(weights), kind="stable")[:_POOL]]


def _is_plain(word: str) -> bool:
    """The symbols of a formula cluster most of all, but would show a newcomer nothing."""
    is_long = len(word) > (1 if has_unspaced_letter(word) else 2)
    return is_long and word == word.lower() and not re.search(r"[\d_.]", word)


def _promising(profiles: list[Profile], progress: Progress) -> Iterator[tuple[int, int]]:
    """Each word with the three whose lists are most like its own."""
    lists = [set(profile.ids[profile.listed].tolist()) for profile in profiles]
    pairs: set[tuple[int, int]] = set()
    for i, own in enumerate(lists):
        progress("Choosing pairs", (1 + i / len(lists)) / 2)
        overlaps = {
            j: len(own & other) / len(own | other)
            for j, other in enumerate(lists)
            if own and j != i
        }
        best = sorted(overlaps, key=overlaps.__getitem__, reverse=True)[:3]
        new = {(min(i, j), max(i, j)) for j in best} - pairs
        pairs |= new
        yield from new

"""Pairs that the text sets against each other. Opposites are used alike, so no score tells them.

The evidence is a frame such as *X rather than Y* around the two words, or a negative prefix.
Each language lists its own.
"""

from collections.abc import Iterator
from itertools import product

import numpy as np

from engine.arrays import Arrays, Bools, Ints, among, ranges, unique
from engine.cache.tables import cached_table
from engine.counts.slots import Slot
from engine.counts.stream import Stream
from engine.counts.surroundings import form_mask
from engine.counts.usage import class_shares
from engine.counts.windows import Target, lemma_target
from engine.index.hits import NO_HITS, Hits
from engine.index.index import Index, containing
from engine.index.word_classes import CLASS_OF, CLASSES
from engine.languages.tags import UPOS
from engine.similarity.results.pairs import Opposition

_QUALITIES = [CLASSES.index("adjective"), CLASSES.index("adverb")]
_USES_PER_FRAME = 1_000
"""Common words meet in a frame by chance, so one is needed for so many uses of the rarer word."""


def opposition(stream: Stream, a: Target, b: Target) -> Opposition | None:
    """None unless there is evidence enough."""
    return _opposition(stream, a, b, _framed(stream, a))


def _opposition(stream: Stream, a: Target, b: Target, frames_of_a: Hits) -> Opposition | None:
    framed = _framed_with(frames_of_a, b)
    prefix, _ = _negation(stream, a, b)
    if not (prefix or len(framed) * _USES_PER_FRAME >= min(a.frequency, b.frequency)):
        return None
    if not len(framed):
        return Opposition(0, "", prefix)
    assert framed.partners is not None
    after = framed.partners > framed.starts
    starts = np.where(after, framed.starts, framed.partners + 1 - len(b.parts))
    ends = np.where(after, framed.partners + len(b.parts), framed.ends)
    shortest = int(np.argmin(ends - starts))
    example = stream.index.text(max(int(starts[shortest]), 0), int(ends[shortest]))
    return Opposition(len(framed), example, prefix)


def opposing_hits(stream: Stream, a: Target, b: Target) -> Hits:
    """The frames that hold both or, if there is none, the uses of the one that is negated."""
    framed = _framed_with(_framed(stream, a), b)
    return framed if len(framed) else _negation(stream, a, b)[1]


def opposed_lemmas(stream: Stream, target: Target, lemmas: Ints) -> Bools:
    """Which of these have an `opposition` with the target. Few need a close look."""
    index, framed = stream.index, _framed(stream, target)
    assert framed.partners is not None
    suspects = index.form_lemma[index.tokens[framed.partners]].tolist()
    if target.lemma is not None:
        word = index.lemmas[target.lemma]
        for prefix in _prefixes(index):
            found = map(index.lemmas.find, (prefix + word, word.removeprefix(prefix)))
            suspects += (id for id in found if id is not None)
    opposed = np.isin(lemmas, suspects)
    for place in np.flatnonzero(opposed).tolist():
        other = lemma_target(stream, int(lemmas[place]))
        opposed[place] = _opposition(stream, target, other, framed) is not None
    return opposed


def _prefixes(index: Index) -> list[str]:
    return sorted(index.language.negative_prefixes | index.language.negative_adjective_prefixes)


def _negation(stream: Stream, a: Target, b: Target) -> tuple[str, Hits]:
    """The prefix that makes one word of the other, and the uses of the word that has it."""
    index = stream.index
    if a.lemma is None or b.lemma is None:
        return "", NO_HITS
    words = (index.lemmas[a.lemma].lower(), a), (index.lemmas[b.lemma].lower(), b)
    (stem, plain), (longer, negated) = sorted(words, key=lambda each: len(each[0]))
    prefix = longer.removesuffix(stem)
    if prefix == longer or prefix not in _prefixes(index):
        return "", NO_HITS
    shared = class_shares(stream, plain) * class_shares(stream, negated)
    fits = prefix in index.language.negative_prefixes or shared.argmax() in _QUALITIES
    return (prefix.rstrip("-") + "-", negated.hits) if fits and shared.any() else ("", NO_HITS)


def _framed(stream: Stream, target: Target) -> Hits:
    """A hit for each frame that the target is in. Its partner is the other side's nearest token."""
    table, hits = _frames(stream.of_all_documents()), target.hits
    sides = []
    for side, edges in (("x", hits.ends - 1), ("y", hits.starts)):
        own = table[side]
        edges = edges.astype(own.dtype)
        first = own.searchsorted(edges)
        found = np.flatnonzero(own.take(first, mode="clip") == edges) if len(own) else first[:0]
        counts = own.searchsorted(edges[found], "right") - first[found]
        partners = table[f"{side}_partners"][ranges(first[found], counts)]
        sides.append((np.repeat(found, counts), partners))
    rows, partners = map(np.concatenate, zip(*sides, strict=True))
    order = np.lexsort((partners, rows))
    return Hits(hits.starts[rows[order]], hits.ends[rows[order]], partners[order])


def _framed_with(framed: Hits, other: Target) -> Hits:
    assert framed.partners is not None
    follows = among(framed.partners, other.hits.starts)
    precedes = among(framed.partners, other.hits.ends - 1)
    return framed[np.where(framed.partners > framed.starts, follows, precedes)]


@cached_table
def _frames(stream: Stream) -> Arrays:
    """The ascending positions of every X and of every Y, each with those of its partners.

    A frame lies within one sentence, so those of the whole corpus serve every selection.
    """
    index = stream.index
    pairs: list[Ints] = [np.empty((2, 0), np.int32)]
    for frame in index.language.contrast_frames:
        pairs += _filled(stream, frame.split())
    x, y = np.concatenate(pairs, axis=1, dtype=np.int64)
    x, y = np.array(np.divmod(unique(x << 32 | y), 1 << 32), np.int32)
    first, second, following = (index.tokens.take(at, mode="clip") for at in (x, y, y + 1))
    # In *cut costs or raise prices*, Y only opens the second choice. Unlike classes alone do not
    # show that, since the tagger often slips on *rise or fall*.
    opens = stream.is_content_form[following] | (index.form_upos[following] == UPOS.DET)
    opens &= CLASS_OF[index.form_upos[first]] != CLASS_OF[index.form_upos[second]]
    kept = ~opens & (index.form_lemma[first] != index.form_lemma[second])
    x, y = x[kept], y[kept]
    by_y = np.argsort(y, kind="stable")
    return {"x": x, "x_partners": y, "y": y[by_y], "y_partners": x[by_y]}


def _filled(stream: Stream, frame: list[str]) -> Iterator[Ints]:
    """Two rows, of the positions of X and Y in one frame. Either may have an article before it."""
    index = stream.index

    def slot(words: list[str]) -> Slot:
        return Slot(stream.selection, form_mask(index, words) & (index.form_aside == 0))

    x, y = frame.index("X"), frame.index("Y")
    slots = {place: slot(cue.split("/")) for place, cue in enumerate(frame) if place not in (x, y)}
    # Punctuation has no postings, so the search starts from the rarest cue that is a word.
    anchor = min(slots, key=lambda place: ("," in frame[place], slots[place].count))
    anchors, article = slots[anchor].positions(), slot(list(index.language.terminology.articles))
    slots[x] = slots[y] = Slot(stream.selection, stream.is_content_form)
    for before_x, before_y in product((0, 1) if x else (0,), (0, 1)):
        places = np.arange(len(frame))
        offsets = places + before_x * (places >= x) + before_y * (places >= y)
        tests = [(offsets[place], each) for place, each in slots.items()]
        tests += [(offsets[n] - 1, article) for n, has in ((x, before_x), (y, before_y)) if has]
        starts = anchors - offsets[anchor]
        starts = starts[(starts >= 0) & (starts + offsets[-1] < len(index.tokens))]
        for offset, each in tests:
            starts = starts[each.accepts(starts + offset)]
        sentences = containing(index.sentence_starts, starts)
        starts = starts[starts + offsets[-1] < index.sentence_starts[sentences + 1]]
        yield np.stack([starts + offsets[x], starts + offsets[y]])

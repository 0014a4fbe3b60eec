"""A reading for every token of a text."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, pairwise

import numpy as np

from engine.arrays import Ints, trim_heap
from engine.languages.tagger.builtin import BuiltinTagger
from engine.languages.tagger.corrections import Corrections
from engine.languages.tagger.external import ExternalTagger, load_tagger
from engine.languages.tagger.labels import label_readings
from engine.languages.tagger.network import network_for
from engine.languages.tagger.text import Text
from engine.languages.tags import ANY, UPOS
from engine.progress import Progress, cores

_LONGEST_SENTENCE = 1000


def tag_text(text: Text, given: Ints, tagger: str, progress: Progress) -> Ints:
    """`given` has, by form, the parts of speech that its file allows. They overrule any tagger.

    In a language that has no tagger, a token without a given tag reads as `UPOS.NONE`.
    """
    progress("Looking up words", 0.0)
    external = load_tagger(tagger, text.language)
    network = network_for(text.language)
    correct = Corrections(text)
    builtin = BuiltinTagger(network, text) if network else None
    trim_heap(text.tokens.nbytes)
    readings = np.empty(len(text.tokens), np.uint8)

    def allowed_in(block: slice, starts: Ints) -> Ints:
        progress("Tagging", block.start / len(readings))
        allowed = given.take(text.tokens[block])
        if external and (free := allowed == ANY).any():
            allowed[free] = _ask(external, text, block, starts, progress)[free]
        return allowed

    def tag(block: slice, starts: Ints, allowed: Ints) -> Ints:
        tokens = text.tokens[block].astype(np.intp)
        if builtin and network:
            found = network.readings.take(labels := builtin(block, starts, allowed))
        else:
            found = labels = np.where(allowed == ANY, UPOS.NONE, np.log2(allowed)).astype(np.uint8)
        corrected = found.copy()
        correct(tokens, starts, corrected)
        changed = np.flatnonzero((corrected != found) & (found != UPOS.NONE))
        changed = changed[given[tokens[changed]] >> corrected[changed] % len(UPOS) & 1 == 1]
        readings[block] = found
        readings[block][changed] = corrected[changed]
        return labels

    with ThreadPoolExecutor(cores()) as pool:
        for block, starts in text.blocks():
            parts = [(*part, allowed_in(*part)) for part in _shared_out(block, starts)]
            labels = np.concatenate(list(pool.map(tag, *zip(*parts, strict=True))))
            if builtin and block.stop < len(readings):
                builtin.remember(text.tokens[block], labels)
    builtin = None  # Its vectors are large.
    trim_heap(text.tokens.nbytes)
    for at, corrected in label_readings(text, readings):
        readings[at[given[text.tokens[at]] >> corrected % len(UPOS) & 1 == 1]] = corrected
    return readings


def _shared_out(block: slice, starts: Ints) -> Iterator[tuple[slice, Ints]]:
    """A part of a block for each core. No sentence's tags depend on the part that it is in."""
    bounds = np.append(starts, size := block.stop - block.start)
    cuts = np.searchsorted(bounds, np.linspace(0, size, cores() + 1)).tolist()
    for first, end in pairwise(sorted(set(cuts))):
        part = slice(block.start + int(bounds[first]), block.start + int(bounds[end]))
        yield part, starts[first:end] - starts[first]


def _ask(
    tagger: ExternalTagger, text: Text, block: slice, starts: Ints, progress: Progress
) -> Ints:
    forms = [text.forms[id] for id in text.tokens[block].tolist()]
    sentences = (
        forms[at : min(at + _LONGEST_SENTENCE, end)]
        for start, end in pairwise(chain(starts.tolist(), [len(forms)]))
        for at in range(start, end, _LONGEST_SENTENCE)
    )
    allowed: list[int] = []
    for tags in tagger(sentences):
        progress("Tagging", (block.start + len(allowed)) / len(text.tokens))
        allowed += tags
    return np.array(allowed)

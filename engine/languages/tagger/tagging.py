"""A reading for every token of a text."""

from concurrent.futures import ThreadPoolExecutor
from itertools import chain, islice, pairwise

import numpy as np

from engine.arrays import Ints
from engine.languages.tagger.builtin import BuiltinTagger
from engine.languages.tagger.corrections import Corrections
from engine.languages.tagger.external import ExternalTagger, load_tagger
from engine.languages.tagger.labels import label_readings
from engine.languages.tagger.network import network_for
from engine.languages.tagger.text import Text
from engine.languages.tags import ANY, UPOS
from engine.progress import Progress

_LONGEST_SENTENCE = 1000
_THREADS = 2


def tag_text(text: Text, given: Ints, tagger: str, progress: Progress) -> Ints:
    """`given` has, by form, the parts of speech that its file allows. They overrule any tagger.

    In a language that has no tagger, a token without a given tag reads as `UPOS.NONE`.
    """
    progress("Looking up words", 0.0)
    external = load_tagger(tagger, text.language)
    network = network_for(text.language)
    correct = Corrections(text)
    builtin = BuiltinTagger(network, text) if network else None
    readings = np.empty(len(text.tokens), np.uint8)

    def allowed_in(block: slice, starts: Ints) -> Ints:
        progress("Tagging", block.start / len(readings))
        allowed = given.take(text.tokens[block])
        if external and (free := allowed == ANY).any():
            allowed[free] = _ask(external, text, block, starts, progress)[free]
        return allowed

    def tag(block: slice, starts: Ints, allowed: Ints) -> Ints:
        tokens = text.tokens[block]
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

    remaining = text.blocks()
    with ThreadPoolExecutor(_THREADS) as pool:
        while batch := [(*b, allowed_in(*b)) for b in islice(remaining, _THREADS)]:
            found = list(pool.map(tag, *zip(*batch, strict=True)))
            for (block, _, _), labels in zip(batch, found, strict=True):
                if builtin:
                    builtin.remember(text.tokens[block], labels)
    for at, corrected in label_readings(text, readings):
        readings[at[given[text.tokens[at]] >> corrected % len(UPOS) & 1 == 1]] = corrected
    return readings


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

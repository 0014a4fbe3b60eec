"""The term stop list: words too general for a term. All but `PRINTED` are model-written."""

from collections.abc import Iterable

import numpy as np

from engine.arrays import Bools, Ints
from engine.terms.candidates import Candidates

PRINTED = frozenset(
    """across adding beginning being component consisting defining deriving drop entire example
    following importance important instance interesting kind one particular perspective present
    previous resulting sample serious simple simplest step the thing updating very whole""".split()
)
"""The part of its own list that Kit (1994) prints."""

POINTING = frozenset(
    """above above-mentioned aforementioned additional another appropriate aforesaid certain
    corresponding different earlier enough et few fewer former further given latter many more much
    next numerous other own preceding recent remaining respective same said several similar
    so-called subsequent such typical usual various""".split()
)
"""Modifiers that pick out or count things, and never name a kind of thing."""


def built_in(candidates: Candidates) -> frozenset[str]:
    """The built-in words that rule out any phrase that holds them."""
    settings = candidates.settings
    if not settings.default_stops or candidates.index.language.code != "en":
        return frozenset()
    return PRINTED | POINTING


def word_mask(candidates: Candidates, words: Iterable[str]) -> Bools:
    """Marks the units of these lower-case singular words."""
    index, phrases = candidates.index, candidates.phrases
    mask = np.zeros(len(index.words), bool)
    for word in words:
        # Where the corpus lacks a singular, its plural is the unit.
        if word in index.words or (f"{word}s" in index.words and word in index.lemmas):
            mask[[unit for unit in phrases.units_of(word) if unit >= 0]] = True
    return mask


def stopped_by_user(candidates: Candidates) -> Ints:
    """The candidates that hold a word, or a run of words, of the user's stop list."""
    entries = {candidates.phrases.units_of(entry) for entry in candidates.settings.stop_list}
    runs = [run for run in entries if run and min(run) >= 0]
    words = np.arange(len(candidates.index.words))
    patterns = [[words == unit for unit in run] for run in runs if len(run) > 1]
    if singles := [run[0] for run in runs if len(run) == 1]:
        patterns.append([np.isin(words, singles)])
    return np.concatenate([words[:0], *map(candidates.sequences.holding, patterns)])


def stopped_by_default(candidates: Candidates) -> Bools:
    """Which candidates the built-in list rules out. Linking words do not count."""
    stops = word_mask(candidates, built_in(candidates) - {"the"})
    return candidates.sequences.reduce(np.logical_or, stops)


def stop_word_in(candidates: Candidates, words: list[str]) -> str | None:
    """The entry of the stop list that these typed words hold, if any."""
    key = candidates.keys.of_words
    held = [key([word]) for word in words]
    for entry in sorted(candidates.settings.stop_list):
        run = [key([word]) for word in candidates.phrases.words_of(entry)]
        if run and any(held[at : at + len(run)] == run for at in range(len(held))):
            return entry
    return next((word for word in held if word in built_in(candidates)), None)

"""Rule 3: the term stop list."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from engine.arrays import Bools, Ints
from engine.terms import general_words as general
from engine.terms.candidates import Candidates


@dataclass(frozen=True)
class BuiltIn:
    """No term holds a word of `anywhere`, and none is just a word of `by_itself`."""

    anywhere: frozenset[str] = frozenset()
    by_itself: frozenset[str] = frozenset()


_BUILT_IN = {
    "paper": BuiltIn(general.PRINTED | general.POINTING),
    # *The* is found only inside names, such as *Treaty on the European Union*.
    "refined": BuiltIn(
        (general.PRINTED | general.POINTING) - general.ALSO_TECHNICAL - {"the"},
        general.EMPTY_NOUNS,
    ),
}


def uses_general_words(candidates: Candidates) -> bool:
    return candidates.settings.default_stops and candidates.index.language.code == "en"


def stopped_by_default(candidates: Candidates) -> Bools:
    """Which candidates the built-in list rules out."""
    words, sequences = _built_in(candidates), candidates.sequences
    stopped: Bools = sequences.reduce(np.logical_or, word_mask(candidates, words.anywhere))
    single = np.flatnonzero(sequences.lengths == 1)
    stopped[single] |= word_mask(candidates, words.by_itself)[sequences[single].units]
    return stopped


def stopped_by_user(candidates: Candidates) -> Ints:
    """The candidates that hold a word, or a run of words, of the user's stop list."""
    entries = {candidates.phrases.units_of(entry) for entry in candidates.settings.stop_list}
    runs = [run for run in entries if run and min(run) >= 0]
    words = np.arange(len(candidates.index.words))
    patterns = [[words == unit for unit in run] for run in runs if len(run) > 1]
    if singles := [run[0] for run in runs if len(run) == 1]:
        patterns.append([np.isin(words, singles)])
    return np.concatenate([words[:0], *map(candidates.sequences.holding, patterns)])


class StopList:
    """Names the entry that rules out one phrase, given as the singulars of its words."""

    def __init__(self, candidates: Candidates) -> None:
        self._built_in = _built_in(candidates)
        entries = map(candidates.phrases.words_of, candidates.settings.stop_list)
        self._own = {tuple(map(candidates.keys.singular, words)) for words in entries}

    def objection(self, words: list[str]) -> str | None:
        spans = ((a, b) for a in range(len(words)) for b in range(a + 1, len(words) + 1))
        for run in (tuple(words[a:b]) for a, b in spans):
            if run in self._own or (len(run) == 1 and run[0] in self._built_in.anywhere):
                return f"“{' '.join(run)}” is on the term stop list."
        if len(words) == 1 and words[0] in self._built_in.by_itself:
            return f"“{words[0]}” is on the term stop list, as too general by itself."
        return None


def word_mask(candidates: Candidates, words: Iterable[str]) -> Bools:
    """Marks the units that have these words as their singular."""
    index, wanted = candidates.index, set(words)
    lemmas = [id for id in map(index.lemmas.find, wanted) if id is not None]
    found = np.isin(index.word_lemma, lemmas)
    found[[id for id in map(index.words.find, wanted) if id is not None]] = True
    units = candidates.phrases.word_unit[found]
    mask = np.zeros(len(index.words), bool)
    mask[units] = [singular in wanted for singular in candidates.keys.singulars(units)]
    return mask


def _built_in(candidates: Candidates) -> BuiltIn:
    return _BUILT_IN[candidates.settings.method] if uses_general_words(candidates) else BuiltIn()

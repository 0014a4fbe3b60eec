"""The measurements that termhood weighs, for any set of rows at once."""

from enum import IntFlag, auto
from functools import cached_property

import numpy as np

from engine.arrays import Arrays, Bools, Floats, Ints, blocks
from engine.index.index import Index
from engine.terms import general_words
from engine.terms.candidates import Candidates
from engine.terms.contexts import SECTIONS, contexts
from engine.terms.keyness import keyness, per_million, reference_rates
from engine.terms.links import NAME_LINKS
from engine.terms.stop_list import uses_general_words, word_mask
from engine.terms.variants import Rows
from engine.text.lexicon import english_lexicon


class _Kind(IntFlag):
    LINK = auto()
    SYMBOL = auto()
    POSSESSIVE = auto()
    GENERAL_MODIFIER = auto()
    GENERAL_NOUN = auto()


class Measures:
    def __init__(self, candidates: Candidates, rows: Rows, reference: Index | None) -> None:
        self._candidates = candidates
        self._rows = rows
        self._index = candidates.index
        self._rates = reference_rates(self._index, reference)
        self._contexts = contexts(candidates)
        key = [candidates.settings.tagger, candidates.settings.default_stops]
        self._words = self._index.table("term-words", key, self._profile_words)

    def of(self, ids: Ints) -> dict[str, Floats | Ints | Bools]:
        rows, words, index = self._rows, self._words, self._index
        sequences = self._candidates.sequences[ids]
        first, last, firsts = sequences.first, sequences.last, sequences.starts[:-1]
        total, alone = (c[ids].astype(np.float64) for c in (rows.total, rows.alone))
        share = {name: column[ids] / np.float32(100) for name, column in self._contexts.items()}
        kinds = words["kinds"][sequences.units]
        held = np.bitwise_or.reduceat(kinds, firsts)
        content = kinds & int(_Kind.LINK) == 0
        size = np.maximum(np.add.reduceat(content, firsts, dtype=np.float32), 1)
        lemmas = index.word_lemma[sequences.units]
        counts, rates = index.lemma_counts[lemmas].astype(np.float32), self._rates[lemmas]
        single, name = sequences.lengths == 1, share["named"] > 0.5
        plain = ~single & (ids < len(self._candidates.run))
        own = self._candidates.total[ids].astype(np.float32)
        key = np.add.reduceat(keyness(per_million(index, counts), rates) * content, firsts) / size
        expected = SECTIONS * (1 - (1 - 1 / SECTIONS) ** np.maximum(self._candidates.alone[ids], 1))

        def family(side: str, units: Ints) -> Floats:
            recurring = words[f"{side}_recurring"][units] - (plain & (own > 1))
            return np.multiply(~single, (recurring + 0.3) / (words[side][units] - plain + 1.5))

        return {
            "log_total": np.log2(total),
            "log_alone": np.log2(np.maximum(alone, 1)),
            "keyness": key,
            "commonness": np.add.reduceat(np.log2(rates + 1) * content, firsts) / size,
            "first_family": family("opens", first),
            "last_family": family("closes", last),
            "bond": (~single & ~(name & (own == 1)))
            * np.minimum(own / (1 + np.minimum.reduceat(counts, firsts)), 1),
            "defined": self._contexts["defined"][ids],
            "acronym": self._has_acronym[ids],
            "name": name & ~single,
            "name_frequency": (name & ~single) * np.minimum(np.log2(total), 4),
            "general_modifier": (held & int(_Kind.GENERAL_MODIFIER) > 0) & ~name,
            "general_head": (words["kinds"][last] & int(_Kind.GENERAL_NOUN) > 0) & ~name,
            "adjective": share["adjective"] * ~name,
            "relational": words["before_of"][last],
            "before_of": share["before_of"],
            "numbered": share["numbered"],
            "single": single,
            "extra_words": np.maximum(size - 2, 0),
            "linked": ~single & ~plain & ~name,
            "possessive": held & int(_Kind.POSSESSIVE) > 0,
            "symbol": held & int(_Kind.SYMBOL) > 0,
            "participle": share["participle"],
            "focus": np.maximum(1 - self._contexts["sections"][ids] / expected, 0) * (alone > 0),
        }

    @cached_property
    def _has_acronym(self) -> Bools:
        found = np.zeros(len(self._rows.total), bool)
        found[self._rows.main_of(self._rows.acronyms)] = True
        return found

    def _profile_words(self) -> Arrays:
        """By unit: its kind, the phrases that it opens and closes, and how often *of* follows."""
        candidates, size = self._candidates, len(self._index.words)
        plain = slice(len(candidates.run))
        single = candidates.sequences.lengths[plain] == 1
        profile: dict[str, np.ndarray] = {"kinds": self._kinds()}
        for side, units in (
            ("opens", candidates.sequences.first),
            ("closes", candidates.sequences.last),
        ):
            units = units[plain]
            recurring = ~single & (candidates.total[plain] > 1)
            profile[side] = np.bincount(units[~single], minlength=size).astype(np.float32)
            profile[f"{side}_recurring"] = np.bincount(units[recurring], minlength=size).astype(
                "f4"
            )
        followed = candidates.alone[plain] * (self._contexts["before_of"][plain] / np.float32(100))
        heads = np.bincount(units, candidates.alone[plain], size)
        profile["before_of"] = (np.bincount(units, followed, size) / (heads + 2)).astype(np.float32)
        return profile

    def _kinds(self) -> Ints:
        words = self._index.words.tolist()
        kinds = np.zeros(len(words), np.uint8)
        for block in blocks(len(words), 200_000):
            self._index.progress("Sorting words", block.start / len(words))
            symbols = [len(word) < 3 or word[0].isdigit() for word in words[block]]
            kinds[block][symbols] |= int(_Kind.SYMBOL)
            kinds[block][[w.endswith(("'s", "'")) for w in words[block]]] |= int(_Kind.POSSESSIVE)
        if uses_general_words(self._candidates):
            graded = {word for word, tag in english_lexicon().items() if tag in ("JJR", "JJS")}
            modifiers = general_words.MODIFIERS | general_words.ALSO_TECHNICAL | graded
            kinds[word_mask(self._candidates, modifiers)] |= int(_Kind.GENERAL_MODIFIER)
            kinds[word_mask(self._candidates, general_words.NOUNS)] |= int(_Kind.GENERAL_NOUN)
        if self._index.language.code == "en":
            kinds[word_mask(self._candidates, (*NAME_LINKS, "the"))] = int(_Kind.LINK)
        return kinds

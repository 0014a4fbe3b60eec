"""The kind of each token before context rules run: by its word, its capitals and its place."""

from collections.abc import Iterable

import numpy as np

from engine.arrays import Bools, Ints, blocks
from engine.grammar.function_words import BEFORE_PREPOSITION_TO, LATIN_PAIRS, LISTED
from engine.grammar.kinds import KIND, kind_mask
from engine.grammar.word_kinds import WordKinds
from engine.index.index import Index
from engine.index.scanner import Flag
from engine.text.lexicon import english_lexicon
from engine.text.tokens import Shape, word_of

CONTENT = kind_mask("NOMINAL|MAIN|ed|ing")

_NAME_RATIO = 4
"""A word capitalised this many times as often as not stays a name at the start of a sentence."""
_ALSO_NAMES = ("a", "may", "will")
_ALSO_ACRONYMS = ("us", "it", "who", "no", "or", "as", "am", "at", "an", "he", "me", "so", "up")


class Readings:
    """A form has two readings: `plain`, where capitals mean nothing, and `running`, mid-sentence."""

    def __init__(self, index: Index) -> None:
        self._index = index
        words = index.words.tolist()
        self._words = list(map(word_of, words)) if index.preprocessed else words
        shapes = index.form_shape
        lower = np.bincount(index.form_word, index.form_counts * (shapes == Shape.LOWER))
        capitals = np.bincount(index.form_word, index.form_counts * (shapes < Shape.NUMBER)) - lower
        self.plain = self._word_kinds(lower, capitals)[index.form_word]
        self.plain[shapes == Shape.NUMBER] = KIND["number"]
        self.plain[(shapes == Shape.OTHER) & ~kind_mask("stop|comma|open|and")[self.plain]] = KIND[
            "close"
        ]
        self.running = self._running(shapes)
        self._lower_content = CONTENT[self.plain] & (shapes == Shape.LOWER)
        self._takes_to = self._forms_of(BEFORE_PREPOSITION_TO)
        self._latin = self._forms_of(" ".join(LATIN_PAIRS.values()).split())

    def kinds(self, block: slice) -> Ints:
        """The kinds of a range of whole sentences."""
        tokens = self._index.tokens[block]
        kinds = self.running.take(tokens)
        starts = np.flatnonzero((self._index.flags[block] & int(Flag.SENTENCE)) > 0)
        in_heading = ~np.logical_or.reduceat(self._lower_content.take(tokens), starts)
        plain = np.repeat(in_heading, np.diff(starts, append=len(tokens)))
        plain[starts] = True
        plain[1:] |= kinds[:-1] == KIND["stop"]
        chosen = np.flatnonzero(plain)
        kinds[chosen] = self.plain[tokens[chosen]]

        to = np.flatnonzero(kinds[1:] == KIND["to"]) + 1
        kinds[to[self._takes_to[tokens[to - 1]]]] = KIND["preposition"]
        for at in np.flatnonzero(self._latin.take(tokens[1:])).tolist():
            first, second = (self._words[w] for w in self._index.form_word[tokens[at : at + 2]])
            if second in LATIN_PAIRS.get(first, "").split():
                kinds[at : at + 2] = KIND["adjective"]
        return kinds

    def _word_kinds(self, lower: Ints, capitals: Ints) -> Ints:
        lexicon, words = english_lexicon(), self._words
        kind_of = WordKinds(set(words))
        kinds = np.full(len(words), KIND["name"], np.uint8)
        # Most of a large vocabulary is names, which need no closer look.
        known = np.fromiter((w in lexicon or "'" in w for w in words), bool, len(words))
        wanted = np.flatnonzero(known | (lower > 0) | (capitals == 0) | self._words_of(LISTED))
        for block in blocks(len(wanted), 50_000):
            self._index.progress("Looking up words", block.start / len(wanted))
            kinds[wanted[block]] = [KIND[kind_of(words[w] or " ")] for w in wanted[block].tolist()]
        mostly_capitals = np.flatnonzero(CONTENT[kinds] & (capitals > _NAME_RATIO * lower))
        for word in np.intersect1d(mostly_capitals, wanted, assume_unique=True).tolist():
            listed_as_name = lexicon.get(words[word].capitalize(), "NNP").startswith("NNP")
            if listed_as_name and capitals[word] > 2:
                kinds[word] = KIND["name"]
        return kinds

    def _running(self, shapes: Ints) -> Ints:
        capitalised = (shapes > Shape.LOWER) & (shapes < Shape.NUMBER)
        names = capitalised & (CONTENT[self.plain] | self._forms_of(_ALSO_NAMES))
        names &= self.plain != KIND["unit0"]
        names |= (shapes == Shape.UPPER) & self._forms_of(_ALSO_ACRONYMS)
        lexicon = english_lexicon()
        adjectives = [w.lower() for w, tag in lexicon.items() if tag == "JJ" and w[0].isupper()]
        proper_adjective = self._forms_of(w for w in adjectives if w not in lexicon)
        self.plain[proper_adjective & names] = KIND["adj_noun1"]
        # *DNA-dependent* is capitalised for its first part only.
        hyphenated = np.fromiter(("-" in w for w in self._words), bool, len(self._words))
        names &= ~(hyphenated[self._index.form_word] & (self.plain == KIND["adjective"]))
        return np.where(names & ~proper_adjective, np.uint8(KIND["name"]), self.plain)

    def _words_of(self, words: Iterable[str]) -> Bools:
        return np.fromiter(map(set(words).__contains__, self._words), bool, len(self._words))

    def _forms_of(self, words: Iterable[str]) -> Bools:
        return self._words_of(words)[self._index.form_word]

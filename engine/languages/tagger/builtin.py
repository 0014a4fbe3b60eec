"""Runs the network over a text."""

import numpy as np

from engine.arrays import Floats, Ints, blocks
from engine.languages.tagger.network import EDGE, REACH, Network, spread
from engine.languages.tagger.text import Text
from engine.languages.tags import ANY, CLOSED_CLASSES, UPOS, upos_set
from engine.languages.tokens import Shape
from engine.progress import in_threads

_NOMINAL = upos_set([UPOS.NOUN, UPOS.PROPN])
_ELIDED = upos_set([*CLOSED_CLASSES, UPOS.ADV])
_CLITIC = upos_set([UPOS.PRON, UPOS.ADV])
_SETTLING_USES = 100


def read_forms(text: Text, block: slice, starts: Ints) -> Ints:
    """The forms of a block, with those of a heading as they would be written in prose."""
    tokens = text.tokens[block].astype(np.intp)
    heading = np.flatnonzero(text.in_heading(tokens, starts))
    tokens[heading] = text.usual_forms[tokens[heading]]
    return tokens


class BuiltinTagger:
    def __init__(self, network: Network, text: Text) -> None:
        self._network = network
        self._text = text
        self._uses, self._varies = np.zeros(len(text.forms), int), np.zeros(len(text.forms), bool)
        self._first: Ints = np.zeros(len(text.forms), np.uint8)
        self._settled: Ints = np.full(len(text.forms), EDGE, np.uint8)
        # An acronym that is spelt like a function word has nothing else in common with it.
        self._disguised = text.is_acronym & text.is_listed_stop
        usual = text.telling_counts >= text.word_uses(Shape.LOWER)[text.form_word]
        self._possible = np.full(len(text.forms), ANY, np.int32)
        self._possible[self._disguised | (text.is_acronym & usual)] = _NOMINAL
        self._possible[text.among(set(text.language.elisions))] = _ELIDED
        if clitics := frozenset(text.language.hyphenated_clitics):
            self._possible[[form.lower() in clitics for form in text.forms]] = _CLITIC
        self._vectors = self._form_vectors()

    def _form_vectors(self) -> Floats:
        by_word, by_form = self._network.feature_rows(self._text)
        features = self._network.weights["features"]
        vectors = np.empty((len(by_form), features.shape[1]), np.float16)

        def fill(block: slice) -> None:
            rows = by_word[self._text.form_word[block]] * ~self._disguised[block, None]
            vectors[block] = features.take(np.hstack([rows, by_form[block]]).T, axis=0).sum(axis=0)

        in_threads(fill, blocks(len(by_form), 1024))
        return vectors

    def __call__(self, block: slice, starts: Ints, allowed: Ints) -> Ints:
        """The label of each token of a block, among the parts of speech that it is `allowed`."""
        tokens = read_forms(self._text, block, starts)
        allowed = np.where(given := allowed != ANY, allowed, self._possible.take(tokens))
        present = np.zeros(len(self._vectors), bool)
        present[tokens] = True
        vectors = np.vstack([self._network.weights["edge"], self._vectors[present]])
        places = spread(starts, len(tokens))
        padded = np.full(places[-1] + 1 + REACH, EDGE, np.intp)
        padded[places] = np.cumsum(present)[tokens]
        labels = np.full(len(padded), EDGE, np.uint8)
        labels[places] = settled = self._settled.take(tokens)
        wanted = np.flatnonzero((settled == EDGE) | given)
        self._network.label(vectors, padded, labels, places[wanted], allowed[wanted])
        return labels[places]

    def remember(self, tokens: Ints, labels: Ints) -> None:
        """Settle the forms that have had one label so often that scoring them again is a waste."""
        new = self._uses.take(tokens) == 0
        self._first[tokens[new]] = labels[new]
        self._varies[tokens[self._first.take(tokens) != labels]] = True
        self._uses += np.bincount(tokens, minlength=len(self._uses))
        self._settled = np.where(self._varies | (self._uses < _SETTLING_USES), EDGE, self._first)

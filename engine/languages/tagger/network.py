"""The tagger's network: two passes over each sentence.

A form's *vector* is the sum of a row for each of its features. The first pass scores each label
from the vectors of a token and of two tokens on each side. The second looks again at the tokens
that were close calls, now knowing the first pass's labels in the rest of the clause.
"""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import repeat, zip_longest

import numpy as np

from engine.arrays import Bools, Floats, Ints, blocks
from engine.languages.facts import Language
from engine.languages.tagger.features import FORM_VALUES, form_values, word_columns
from engine.languages.tagger.text import Text
from engine.languages.tags import ANY, UPOS, Role, reading

_WEIGHTS_FILE = "tagger.npz"
REACH = 2
EDGE = 0
"""The label, and the row of the vectors, of the padding between sentences."""

# Scores are log odds. These say by how much a label must lead to need no second pass, and by how
# much a verb may trail to be chosen in a sentence that has no other.
_SURE_MARGIN, _VERB_MARGIN = 5.0, 5.0
_BARRED = 1000
_CACHED_TOKENS = 8192
_ROLES = {"participle": Role.PARTICIPLE, "modifier": Role.MODIFIER}


@dataclass(frozen=True, eq=False)
class Network:
    """A label is a part of speech, perhaps with a detail: `VERB finite`.

    `features` gives, for each column of `word_columns`, the row of `weights["features"]` for each
    value. Row 0 is for unknown values, and the next rows are for `form_values`.
    """

    labels: list[str]
    features: list[dict[str, int]]
    weights: dict[str, Floats]

    def feature_rows(self, text: Text) -> tuple[Ints, Ints]:
        """The rows of each word, and the further rows of each form."""
        by_word = np.empty((len(self.features), len(text.words)), np.int32)
        for found, rows, column in zip(by_word, self.features, word_columns(text), strict=True):
            found[:] = np.fromiter(map(rows.get, column.values, repeat(0)), np.int32)[column.chosen]
        return np.ascontiguousarray(by_word.T), form_values(text) + np.array([1, 1 + FORM_VALUES])

    @cached_property
    def readings(self) -> Ints:
        """The reading that each label stands for."""
        parts = (label.partition(" ") for label in self.labels)
        found = [reading(UPOS[upos], _ROLES.get(detail, Role.PLAIN)) for upos, _, detail in parts]
        return np.array(found, np.uint8)

    def among(self, *starts: str) -> Bools:
        return np.array([label.startswith(starts) for label in self.labels])

    def clause_rows(self, labels: Ints, places: Ints) -> Ints:
        """What the second pass knows at some places of padded labels, as rows of its weights."""
        found = self._clause_labels(labels, places)
        return np.stack(found, axis=1) + np.arange(len(found)) * len(self.labels)

    @cached_property
    def _clause_sums(self) -> list[Floats]:
        size, width = len(self.labels), self.weights["clause"].shape[1]
        clues = list(self.weights["clause"].reshape(-1, size, width))
        pairs = zip_longest(clues[::2], clues[1::2], fillvalue=np.zeros_like(clues[0]))
        return [(first[:, None] + second).reshape(-1, width) for first, second in pairs]

    def _clause_labels(self, labels: Ints, places: Ints) -> list[Ints]:
        """The labels next to each, and on either side the nearest label that is no part of a
        noun phrase, the nearest verb or break, and the nearest verb in the whole clause.
        """
        clause = self.among("NONE", "AUX", "VERB", "SCONJ", "PRON relative")
        clause &= ~self.among("VERB modifier")
        landmarks = (
            ~self.among("NOUN", "PROPN", "ADJ", "NUM", "ADV", "VERB modifier"),
            clause | self.among("PUNCT", "CCONJ"),
            clause & ~self.among("VERB participle", "VERB gerund"),
        )
        found = [labels.take(places + step) for step in (-2, -1, 1, 2)]
        indices = labels.astype(np.intp)
        for is_landmark in landmarks:
            marked = is_landmark.take(indices)
            marks = labels.take(np.flatnonzero(marked))
            passed = marked.astype(np.intp).cumsum().take(places)
            found += marks.take(passed - 1 - marked.take(places)), marks.take(passed)
        # A sentence that ends in a stop is likelier to have a verb than a heading is.
        edges = np.flatnonzero(labels == EDGE)
        found.append(labels[edges[np.searchsorted(edges, places)] - 1])
        return found

    def label(
        self, vectors: Floats, padded: Ints, labels: Ints, places: Ints, allowed: Ints
    ) -> None:
        """Fill in `labels` at some places of `padded`, which holds rows of `vectors`.

        Each place gets a label whose part of speech is in the set that it is `allowed`.
        """
        weights = self.weights
        # Each distinct form is scored once for each place in the window.
        by_place = [vectors @ matrix for matrix in weights["window"]]
        by_place[REACH] += weights["hidden bias"]
        doubts, states = [], []
        for block in blocks(len(places), _CACHED_TOKENS):
            at = places[block]
            hidden = by_place[0].take(padded.take(at - REACH), axis=0)
            for step, rows in enumerate(by_place[1:], 1 - REACH):
                hidden += rows.take(padded.take(at + step), axis=0)
            scores = self._scores("first", hidden, allowed[block])
            labels[at], top = _best(scores)
            close = np.flatnonzero((scores > top - _SURE_MARGIN).sum(axis=0, dtype=np.uint8) > 1)
            doubts.append(close + block.start)
            states.append(hidden[close])
        if doubts and len(close := np.concatenate(doubts)):
            self._look_again(np.concatenate(states), labels, places[close], allowed[close])

    def _look_again(self, states: Floats, labels: Ints, places: Ints, allowed: Ints) -> None:
        clues = self._clause_labels(labels, places)
        # Two clues are added at once, from a table of their sums.
        pairs = [
            first * np.intp(len(self.labels)) + second
            for first, second in zip_longest(clues[::2], clues[1::2], fillvalue=np.uint8(0))
        ]
        finite = np.flatnonzero(self.among("VERB finite"))
        as_verb, shortfall = np.empty(len(places), np.uint8), np.empty(len(places), np.float32)
        for block in blocks(len(places), _CACHED_TOKENS):
            hidden = states[block] @ self.weights["again"]
            for sums, rows in zip(self._clause_sums, pairs, strict=True):
                hidden += sums.take(rows[block], axis=0)
            scores = self._scores("second", hidden, allowed[block])
            labels[places[block]], top = _best(scores)
            verb, score = _best(scores[finite])
            as_verb[block], shortfall[block] = finite[verb], top - score
        chosen = self._missing_verbs(labels, places, shortfall)
        labels[places[chosen]] = as_verb[chosen]

    def _missing_verbs(self, labels: Ints, places: Ints, shortfall: Floats) -> Ints:
        """In each sentence that has a stop but no verb, the place that came nearest to being one.

        It must follow a noun. A caption has no verb either, so it must also have an object, or
        look like a plural in a sentence that opens with a determiner: *The demand curve shifts.*
        """
        edges = np.flatnonzero(labels == EDGE)
        is_verb = self.among("VERB", "AUX", "PRON finite") & ~self.among("VERB modifier")
        verbs = np.cumsum(is_verb.take(labels), dtype=np.int32)[edges]
        sentence = np.searchsorted(edges, places)
        fits = (verbs[sentence] == verbs[sentence - 1]) & (shortfall < _VERB_MARGIN)
        fits &= self.among("PUNCT")[labels[edges[sentence] - 1]]
        fits &= self.among("NOUN", "PROPN")[labels[places - 1]]
        has_object = self.among("NOUN", "PROPN", "ADJ", "DET", "NUM")[labels[places + 1]]
        has_article = self.among("DET")[labels[edges[sentence - 1] + 1]]
        fits &= has_object | (has_article & self.among("NOUN plural")[labels[places]])
        found = np.flatnonzero(fits)
        found = found[np.argsort(shortfall[found], kind="stable")]
        return found[np.unique(sentence[found], return_index=True)[1]]

    @cached_property
    def _zeros(self) -> Floats:
        """NumPy compares with an array three times as fast as with one number."""
        return np.zeros((_CACHED_TOKENS, len(self.weights["hidden bias"])), np.float32)

    def _scores(self, layer: str, hidden: Floats, allowed: Ints) -> Floats:
        """A row for each label. `hidden` is rectified in place."""
        np.maximum(hidden, self._zeros[: len(hidden)], out=hidden)
        scores: Floats = self.weights[layer].T @ hidden.T
        scores += self.weights[f"{layer} bias"][:, None]
        bound = np.flatnonzero(allowed != ANY)
        barred = (allowed[bound] >> self.readings[:, None] % len(UPOS)) & 1 == 0
        scores[:, bound] -= _BARRED * barred
        return scores

    def save(self, language: Language) -> None:
        """Each row of weights is rounded to 255 steps."""
        arrays: dict[str, np.ndarray] = {}
        for name, weights in self.weights.items():
            step = np.abs(weights).max(axis=-1, keepdims=True).clip(1e-3) / 127
            arrays[name] = np.round(weights / step).astype(np.int8)
            arrays[f"{name} step"] = step.astype(np.float16)
        lines = "\n".join("\t".join(values) for values in [self.labels, *self.features])
        arrays["names"] = np.frombuffer(lines.encode(), np.uint8)
        np.savez_compressed(language.folder / _WEIGHTS_FILE, allow_pickle=False, **arrays)


def _best(scores: Floats) -> tuple[Ints, Floats]:
    """The row of each column's highest score, and that score. `argmax` is slow on so few rows."""
    top = scores.max(axis=0)
    return ((scores == top) * np.arange(len(scores), dtype=np.uint8)[:, None]).max(axis=0), top


def numbered(columns: list[list[str]]) -> list[dict[str, int]]:
    """The row of each value of each column."""
    rows = iter(range(1 + 2 * FORM_VALUES, 1 << 31))
    return [dict(zip(values, rows, strict=False)) for values in columns]


@cache
def network_for(language: Language) -> Network | None:
    if not (path := language.folder / _WEIGHTS_FILE).exists():
        return None
    with np.load(path) as arrays:
        labels, *columns = (
            line.split("\t") for line in bytes(arrays["names"]).decode().split("\n")
        )
        names = (name.removesuffix(" step") for name in arrays if name.endswith(" step"))
        weights = {name: arrays[name] * arrays[f"{name} step"].astype(np.float32) for name in names}
    return Network(labels, numbered(columns), weights)


def spread(starts: Ints, size: int) -> Ints:
    """The place of each of `size` tokens, once there is padding around every sentence."""
    lengths = np.diff(starts, append=size)
    return np.arange(size) + REACH * np.repeat(np.arange(1, len(starts) + 1), lengths)

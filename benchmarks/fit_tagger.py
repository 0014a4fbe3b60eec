"""Fit the tagger of a language: python -m benchmarks.fit_tagger LANGUAGE TRAIN.conllu.xz [PROSE...]

Given prose, a first network tags it, and a second learns from that as well as from the treebank.
With --hold-out, every fifth stretch of the treebank is scored instead of learnt, and nothing is
saved. That is the way to choose settings.
"""

import argparse
import lzma
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from benchmarks.treebank import Sentence, Token, read_treebank, text_of
from engine.arrays import Floats, Ints, ranges, starts_of
from engine.languages.language import Language, language_named
from engine.languages.tagger.builtin import BuiltinTagger, read_forms
from engine.languages.tagger.features import FORM_VALUES, SPELLING_COLUMNS, word_columns
from engine.languages.tagger.network import EDGE, REACH, Network, numbered, spread
from engine.languages.tagger.text import Text
from engine.languages.tags import ANY, UPOS
from engine.languages.tokens import Shape

VECTOR_SIZE, HIDDEN_SIZE = 48, 64
STEPS, BATCH_SENTENCES, LEARNING_RATE = 1800, 24, 0.006
DROPOUT, FEATURE_DROPOUT, RARE_WORD_USES = 0.25, 0.15, 3.0
WEIGHT_DECAY = 0.05
LEAST_USES = 3
SWAPPED, SILVER_WEIGHT = 0.2, 0.15

_PLAIN_SENTENCE = re.compile(
    r"(?:^|(?<=[a-z]{3}\. ))[A-Z][a-z ,-]{20,160}[a-z]{3}\.(?= [A-Z]|$)", re.M
)

Labelled = tuple[list[str], list[str]]
"""The forms of a sentence, and their labels."""
Weights = dict[str, Floats]


def label_of(token: Token) -> str:
    """The part of speech, with the detail that helps to tag its neighbours or to find phrases."""
    word = token.main
    modifies = word.relation in ("amod", "compound")
    if "-" in token.form[1:-1] and len(token.words) > 1 and modifies and word.upos == "VERB":
        return "ADJ"
    if word.upos in ("VERB", "AUX") and "VerbForm=Fin" in word.features:
        third = word.xpos == "VBZ" and word.upos == "VERB"
        return "VERB finite singular" if third else f"{word.upos} finite"
    if word.upos == "VERB":
        if modifies:
            return "VERB modifier"
        if word.xpos == "VBG" or "VerbForm=Ger" in word.features:
            return "VERB gerund"
        if "VerbForm=Part" in word.features:
            return "VERB participle"
    if word.upos in ("NOUN", "PROPN") and token.words[-1].xpos == "POS":
        return f"{word.upos} possessive"
    if word.upos == "NOUN" and "Number=Plur" in word.features:
        return "NOUN plural"
    if word.upos == "PRON" and token.words[-1].upos == "AUX":
        return "PRON finite"
    if word.upos == "PRON" and "PronType=Rel" in word.features:
        return "PRON relative"
    return word.upos


def labelled(sentences: list[Sentence], markers: str | None = None) -> list[Labelled]:
    """`markers` is the label of any preposition that opens a clause, where treebanks disagree."""

    def label(token: Token) -> str:
        is_marker = token.main.upos == "ADP" and token.main.relation == "mark"
        return markers if markers and is_marker else label_of(token)

    return [([token.form for token in s], list(map(label, s))) for s in sentences]


def guessed(network: Network, sentences: list[list[str]], language: Language) -> list[Labelled]:
    """The sentences with the labels that a network gives them."""
    text = text_of(sentences, language)
    tagger, free = BuiltinTagger(network, text), np.full(len(text.tokens), ANY)
    found = (tagger(block, starts, free[block]).tolist() for block, starts in text.blocks())
    labels = map(network.labels.__getitem__, chain.from_iterable(found))
    return [(forms, list(islice(labels, len(forms)))) for forms in sentences]


def plain_sentences(paths: list[Path]) -> Iterator[list[str]]:
    """Those without names, figures or brackets. In an encyclopaedia they explain things."""
    for path in paths:
        for sentence in _PLAIN_SENTENCE.findall(lzma.decompress(path.read_bytes()).decode()):
            yield sentence.replace(",", " ,").replace(".", " .").split()


class Examples:
    """The feature rows and the label of every token. Half of each batch is from the treebank."""

    def __init__(self, gold: list[Labelled], silver: list[Labelled], language: Language) -> None:
        text = text_of([forms for forms, _ in gold + silver], language)
        labels = [label for _, labels in gold + silver for label in labels]
        names = list(dict.fromkeys([*(upos.name for upos in UPOS), *sorted(set(labels))]))
        self._starts, self._gold = text.sentence_starts, len(gold)
        weights = np.where(np.arange(len(labels)) < self._starts[len(gold)], 1, SILVER_WEIGHT)
        uses = np.bincount(text.form_word[text.tokens], weights)
        self.network = Network(names, numbered(list(common_values(text, uses.tolist()))), {})
        by_word, by_form = self.network.feature_rows(text)
        self._forms = np.concatenate([read_forms(text, *block) for block in text.blocks()])
        self._rows = np.hstack([by_word[text.form_word], by_form])
        self._uses = uses[text.form_word]
        self._labels = np.array(list(map(names.index, labels)))
        self._swappable = (text.shapes == Shape.LOWER) & ~text.is_listed_stop
        self._open = self.network.among("NOUN", "VERB", "ADJ")
        # For each label, its forms, each as often as the root of its count.
        chosen = self._swappable[self._forms]
        pairs = np.stack([self._labels[chosen], self._forms[chosen]], axis=1)
        pairs, counts = np.unique(pairs, axis=0, return_counts=True)
        pairs = np.repeat(pairs, np.sqrt(counts).astype(int), axis=0)
        self._pool, self._pool_starts = (
            pairs[:, 1],
            np.searchsorted(pairs[:, 0], range(len(names) + 1)),
        )

    def batch(self, random: np.random.Generator) -> tuple[Ints, Ints, Ints]:
        """The rows, labels and padded places of some sentences.

        Some words are swapped for others with the same label, and features are hidden at random,
        a rare word's most often. So the network learns to tag words that no treebank has.
        """
        chosen = random.integers(self._gold, size=BATCH_SENTENCES)
        if (total := len(self._starts) - 1) > self._gold:
            chosen[::2] = random.integers(self._gold, total, size=len(chosen[::2]))
        lengths = self._starts[chosen + 1] - self._starts[chosen]
        tokens = ranges(self._starts[chosen], lengths)
        forms, labels = self._forms[tokens], self._labels[tokens]
        swap = self._swappable[forms] & self._open[labels] & (random.random(len(forms)) < SWAPPED)
        pools = self._pool_starts[labels[swap]], self._pool_starts[labels[swap] + 1]
        forms[swap] = self._pool[random.integers(*pools)]
        rows = self._rows[forms]
        rows[:, 1:-2] *= random.random((len(rows), rows.shape[1] - 3)) > FEATURE_DROPOUT
        rows[:, -1] *= random.random(len(rows)) > 0.3
        rows[random.random(len(rows)) < 0.4, -4:-2] = 0
        draw = random.random(len(rows)) * (1 + self._uses[forms] / RARE_WORD_USES)
        rows[draw < 1, 0] = 0
        rows[draw < 0.6, 4:6] = 0
        rows[draw < 0.1, SPELLING_COLUMNS:-4] = 0
        return rows, labels, spread(starts_of(lengths)[:-1], len(tokens))


def common_values(text: Text, uses: list[float]) -> Iterator[list[str]]:
    """The values of each column that are used often enough to have weights of their own."""
    for place, column in enumerate(word_columns(text)):
        counts: defaultdict[str, float] = defaultdict(float)
        values = np.array(list(column.values), object)[column.chosen]
        for value, count in zip(values, uses, strict=True):
            counts[value] += count
        least = LEAST_USES if place else 2
        yield sorted(value for value, count in counts.items() if count >= least) or [""]


def first_weights(network: Network, random: np.random.Generator) -> Weights:
    labels = len(network.labels)
    shapes = {
        "features": (1 + 2 * FORM_VALUES + sum(map(len, network.features)), VECTOR_SIZE),
        "edge": (1, VECTOR_SIZE),
        "window": (2 * REACH + 1, VECTOR_SIZE, HIDDEN_SIZE),
        "hidden bias": (HIDDEN_SIZE,),
        "first": (HIDDEN_SIZE, labels),
        "first bias": (labels,),
        "again": (HIDDEN_SIZE, HIDDEN_SIZE),
        "clause": (11 * labels, HIDDEN_SIZE),
        "second": (HIDDEN_SIZE, labels),
        "second bias": (labels,),
    }
    weights = {name: 0.08 * random.standard_normal(s, np.float32) for name, s in shapes.items()}
    weights["features"][:] = 0
    weights["clause"][:] = 0
    return weights


def one_hot(rows: Ints, size: int) -> csr_array:
    """Row i of the matrix counts the values in `rows[i]`."""
    starts = np.arange(0, rows.size + 1, rows.shape[1])
    return csr_array((np.ones(rows.size, np.float32), rows.ravel(), starts), (len(rows), size))


def error(scores: Floats, labels: Ints) -> Floats:
    """The gradient of the mean cross-entropy of a softmax."""
    chances = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances /= chances.sum(axis=1, keepdims=True)
    chances[np.arange(len(labels)), labels] -= 1
    found: Floats = chances / len(labels)
    return found


def gradients(
    network: Network, rows: Ints, labels: Ints, places: Ints, random: np.random.Generator
) -> tuple[Weights, Ints]:
    """The gradient of both passes' loss. That of the features is for the returned rows alone.

    Dropout makes the first pass err about as often as on new text, so the second learns how far
    to trust it.
    """
    w = network.weights

    def kept(shape: tuple[int, ...], share: float) -> Floats:
        return (random.random(shape, np.float32) > share) / np.float32(1 - share)

    used, local = np.unique(rows, return_inverse=True)
    features = one_hot(local.reshape(rows.shape), len(used))
    padded = np.repeat(w["edge"], places[-1] + 1 + REACH, axis=0)
    padded[places] = features @ w["features"][used]
    padded *= (input_mask := kept(padded.shape, DROPOUT))
    window = places[:, None] + np.arange(-REACH, REACH + 1)
    inputs, matrix = padded[window].reshape(len(places), -1), w["window"].reshape(-1, HIDDEN_SIZE)
    hidden = inputs @ matrix + w["hidden bias"]
    hidden *= (mask := (hidden > 0) * kept(hidden.shape, DROPOUT / 2))
    scores = hidden @ w["first"] + w["first bias"]

    guesses = np.full(len(padded), EDGE)
    guesses[places] = scores.argmax(axis=1)
    clause = one_hot(network.clause_rows(guesses, places), len(w["clause"]))
    again = hidden @ w["again"] + clause @ w["clause"]
    again *= (again_mask := (again > 0) * kept(again.shape, DROPOUT / 2))

    d_first, d_second = error(scores, labels), error(again @ w["second"] + w["second bias"], labels)
    d_again = d_second @ w["second"].T * again_mask
    d_hidden = (d_first @ w["first"].T + d_again @ w["again"].T) * mask
    d_padded = np.zeros_like(padded)
    for place, part in enumerate(w["window"]):
        d_padded[window[:, place]] += d_hidden @ part.T
    d_padded *= input_mask
    d_features = features.T @ d_padded[places]
    d_features[used == 0] = 0
    return {
        "features": d_features,
        "edge": d_padded.sum(axis=0, keepdims=True) - d_padded[places].sum(axis=0),
        "window": (inputs.T @ d_hidden).reshape(w["window"].shape),
        "hidden bias": d_hidden.sum(axis=0),
        "first": hidden.T @ d_first,
        "first bias": d_first.sum(axis=0),
        "again": hidden.T @ d_again,
        "clause": clause.T @ d_again,
        "second": again.T @ d_second,
        "second bias": d_second.sum(axis=0),
    }, used


def fit(examples: Examples, steps: int) -> Network:
    """Adam with weight decay, at a rate that falls to 0."""
    random, network = np.random.default_rng(0), examples.network
    network.weights.update(first_weights(network, random))
    means, squares = ({n: np.zeros_like(w) for n, w in network.weights.items()} for _ in range(2))
    for step in range(steps):
        found, used = gradients(network, *examples.batch(random), random)
        rate = LEARNING_RATE * min(step / 100, 1 - step / steps)
        for name, gradient in found.items():
            at = used if name == "features" else slice(None)
            means[name][at] = mean = 0.9 * means[name][at] + 0.1 * gradient
            squares[name][at] = square = 0.99 * squares[name][at] + 0.01 * gradient**2
            weights = network.weights[name][at]
            change = mean / (np.sqrt(square) + 1e-4) + WEIGHT_DECAY * weights
            network.weights[name][at] = weights - rate * change
    return network


def accuracy(network: Network, gold: list[Labelled], language: Language) -> float:
    """The share of tokens that get the right part of speech."""
    ours = guessed(network, [forms for forms, _ in gold], language)
    tags = ([label.split()[0] for _, labels in side for label in labels] for side in (gold, ours))
    return float(np.mean(np.equal(*map(np.array, tags))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", type=language_named)
    parser.add_argument("treebank", type=Path)
    parser.add_argument("prose", type=Path, nargs="*", help="untagged text, compressed with xz")
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--markers", choices=["SCONJ"], help="for a preposition before a verb")
    parser.add_argument("--hold-out", action="store_true")
    arguments = parser.parse_args()
    language = arguments.language
    sentences = labelled(read_treebank(arguments.treebank), arguments.markers)
    held = [s for n, s in enumerate(sentences) if arguments.hold_out and n // 20 % 5 == 0]
    gold = [s for n, s in enumerate(sentences) if not (held and n // 20 % 5 == 0)]
    network = fit(Examples(gold, [], language), arguments.steps)
    if arguments.prose:
        silver = guessed(network, list(plain_sentences(arguments.prose)), language)
        # Where the first network finds no verb, it has taken one for a noun.
        silver = [s for s in silver if any("finite" in label for label in s[1])]
        network = fit(Examples(gold, silver, language), 3 * arguments.steps)
    if held:
        print(f"UPOS accuracy on held-out sentences: {accuracy(network, held, language):.4f}")
    else:
        network.save(language)


if __name__ == "__main__":
    main()

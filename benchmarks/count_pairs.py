"""Write the table of a general language: python -m benchmarks.count_pairs LANGUAGE CORPUS

The ladder asks this table about two words when the user's own corpus does not settle a phrase.
It holds figures and single words, and no running text.
"""

import argparse
from pathlib import Path

import numpy as np

from engine.arrays import Arrays, Ints
from engine.corpus import Corpus
from engine.counts.noun_phrases import NounPhrases
from engine.index.selection import Selection
from engine.index.strings import pack_strings
from engine.phrases.word_pairs import PAIRS_FILE, commonest_tags

LEAST = 2
"""Pairs that are seen once would treble the table, and decide no more phrases rightly."""


def pair_table(selection: Selection, least: int = LEAST) -> Arrays:
    """The arrays of a `TablePairs`, for the pairs that are seen at least so often."""
    phrases = NounPhrases(selection)
    two_words = phrases.of_length(2)
    alone = np.column_stack([phrases.rows(2), phrases.counts[two_words.start : two_words.stop]])
    found = {"alone": alone, "hyphenated": _hyphenated(phrases)}
    found = {written: rows[rows[:, 2] >= least] for written, rows in found.items()}
    units = np.concatenate([rows[:, :2].ravel() for rows in found.values()])
    words = np.flatnonzero(np.isin(phrases.word_unit, units))
    size = len(phrases.word_unit)
    table = {
        "words_utf8": pack_strings("words", phrases.unit_names.take(words))["words_utf8"],
        "tags": commonest_tags(selection)[words],
        "unit": np.searchsorted(words, phrases.word_unit[words]),
        "opens": np.bincount(alone[:, 0], alone[:, 2], size)[words],
        "ends": np.bincount(alone[:, 1], alone[:, 2], size)[words],
    }
    for written, rows in found.items():
        firsts, seconds, counts = rows[np.lexsort((rows[:, 1], rows[:, 0]))].T
        table[f"{written}_sizes"] = np.bincount(firsts, minlength=size)[words]
        table[f"{written}_seconds"] = np.searchsorted(words, seconds)
        table[f"{written}_counts"] = counts
    return {name: _narrowest(values) for name, values in table.items()}


def _hyphenated(phrases: NounPhrases) -> Ints:
    """A row for each word that joins two singulars with a hyphen: the two, and its count."""
    selection, words = phrases.selection, phrases.unit_names.tolist()
    counts = np.bincount(phrases.word_unit[selection.index.form_word], selection.form_counts)
    singulars = {words[unit]: unit for unit in np.flatnonzero(counts).tolist()}
    rows = []
    for word, unit in singulars.items():
        x, _, y = word.partition("-")
        if x in singulars and y in singulars:
            rows.append((singulars[x], singulars[y], counts[unit]))
    return np.array(rows, np.int64).reshape(-1, 3)


def _narrowest(values: Ints) -> Ints:
    return values.astype(np.min_scalar_type(int(values.max(initial=0))))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.count_pairs", description=__doc__)
    parser.add_argument("language", metavar="LANGUAGE")
    parser.add_argument("corpus", type=Path, metavar="CORPUS")
    options = parser.parse_args()
    selection = Corpus(options.corpus, language=options.language).selection
    path = selection.index.language.folder / PAIRS_FILE
    np.savez_compressed(path, allow_pickle=False, **pair_table(selection))


if __name__ == "__main__":
    main()

"""The three levels of the vocabulary: forms, words and lemmas. Each distinct form is read once."""

from collections.abc import Sequence
from itertools import compress
from operator import ne

import numpy as np

from engine.arrays import Arrays, Ints, blocks
from engine.index.strings import pack_strings
from engine.progress import Progress
from engine.text.languages import Language
from engine.text.lemmas import Lemmatiser
from engine.text.tokens import Shape, shape_of, word_of


def analyse_forms(
    keys: list[str], counts: Ints, language: Language, preprocessed: bool, progress: Progress
) -> Arrays:
    """The vocabulary arrays of an `Index`, from the scanner's forms and their frequencies."""
    annotated = {id: key.split("\t", 2) for id, key in enumerate(keys) if "\t" in key}
    forms = list(keys)
    for id, (form, _, _) in annotated.items():
        forms[id] = form or "_"
    shapes = np.fromiter(map(shape_of, forms), np.uint8, len(forms))
    words, form_word = _number(forms if preprocessed else list(map(word_of, forms)))

    word_lemma: Ints
    if preprocessed:
        form_lemma, word_lemma, lemmas = form_word, np.arange(len(words), dtype=np.int32), words
    else:
        capitals = np.bincount(form_word, np.where(shapes == Shape.CAPITALISED, counts, -counts))
        reduced = _lemmatise(words, (capitals > 0).tolist(), language, progress)
        given = {
            id: word_of(lemma)
            for id, (_, lemma, _) in annotated.items()
            if lemma and words[form_word[id]] not in language.stop_words
        }
        lemmas, ids = _number(reduced + list(given.values()))
        word_lemma = ids[: len(words)]
        form_lemma = word_lemma[form_word]
        form_lemma[list(given)] = ids[len(words) :]
        # A query has no context, so a word that the files lemmatise two ways takes the commoner.
        by_count = np.argsort(counts, kind="stable")
        word_lemma[form_word[by_count]] = form_lemma[by_count]

    annotations, given_tags = _number(["", *(tags for _, _, tags in annotated.values())])
    form_annotation = np.zeros(len(forms), np.int32)
    form_annotation[list(annotated)] = given_tags[1:]
    return {
        **pack_strings("forms", forms),
        **pack_strings("words", words),
        **pack_strings("lemmas", lemmas),
        **pack_strings("annotations", annotations),
        "form_counts": counts,
        "form_shape": shapes,
        "form_word": form_word,
        "form_lemma": form_lemma,
        "form_annotation": form_annotation,
        "word_lemma": word_lemma,
    }


def _number(strings: Sequence[str]) -> tuple[list[str], Ints]:
    """The distinct strings in sorted order, and the rank of each given one among them."""
    order = sorted(range(len(strings)), key=strings.__getitem__)
    ordered = list(map(strings.__getitem__, order))
    first = [True, *map(ne, ordered[1:], ordered)][: len(ordered)]
    ranks = np.empty(len(strings), np.int32)
    ranks[order] = np.cumsum(first) - 1
    return list(compress(ordered, first)), ranks


def _lemmatise(
    words: list[str], capitalised: list[bool], language: Language, progress: Progress
) -> list[str]:
    lemmatise = Lemmatiser(language, set(words))
    lemmas: list[str] = []
    for block in blocks(len(words), 20_000):
        progress("Lemmatising", block.start / len(words))
        lemmas += map(lemmatise, words[block], capitalised[block])
    return lemmas

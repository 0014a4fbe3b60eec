"""Help with typing a word: completions, and corrections for one that is not in the corpus."""

import numpy as np

from engine.errors import QueryError, UnknownWordError
from engine.index.index import Index
from engine.index.typed import Lemma, lemma_of, searched_forms
from engine.index.word_classes import (
    CLASS_OF,
    CLASSES,
    a_class,
    names_a_class,
    split_class,
    typed_forms,
)

_AROUND_A_WORD = frozenset(".,;:!?()\"'‘’“”«»¿¡")


def require_lemma(index: Index, typed: str) -> int:
    """The lemma of one typed word. Sentence punctuation around it is ignored."""
    forms = [typed] if isinstance(typed, Lemma) else typed_forms(index, typed)
    if not index.preprocessed:
        forms = [form for form in forms if form not in _AROUND_A_WORD]
    require_classes(index, typed)
    if len(forms) != 1:
        raise QueryError(f"“{typed}” is not a single word.")
    lemma = lemma_of(index, forms[0])
    if lemma is None or not index.lemma_counts[lemma]:
        if index.form_is_aside_word[searched_forms(index, forms[0])].any():
            raise QueryError(only_aside(forms[0]))
        raise unknown_word(index, forms[0])
    return lemma


def require_classes(index: Index, text: str) -> None:
    """Raises a QueryError if the text names a class, and the corpus has none."""
    if index.is_tagged or not names_a_class(text):
        return
    if not all(index.word_of(form) in index.words for form in index.split(text)):
        raise QueryError(f"This corpus has no parts of speech, so “{text}” can name no class.")


def only_aside(typed: str) -> str:
    return f"“{typed}” stands only in text that is set aside, and is not counted. kwic shows it."


def unknown_word(index: Index, typed: str) -> QueryError:
    """The error to raise for a word that the corpus lacks, with the nearest spellings in it."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    typed, word_class = split_class(index, typed)
    if word_class != "any" and (lemma := lemma_of(index, typed)) is not None:
        counts = index.form_counts * (index.form_lemma == lemma)
        usual = CLASSES[np.bincount(CLASS_OF[index.form_upos], counts).argmax()]
        advice = "" if usual == "other" else f" Try {typed}/{usual}."
        return QueryError(f"“{typed}” is never {a_class(word_class)} in this corpus.{advice}")
    word = index.word_of(typed)
    distance = 1 if len(word) < 5 else 2
    found = process.extract(
        word, index.common_lemmas, scorer=OSA.distance, score_cutoff=distance, limit=3
    )
    return UnknownWordError(
        typed, tuple(match[0] for match in found) or completions(index, word, 3)
    )


def completions(index: Index, prefix: str, limit: int = 10) -> tuple[str, ...]:
    """The commonest lemmas that start with `prefix`."""
    ids = index.lemmas.starting_with(index.word_of(prefix))
    counts = index.lemma_counts[ids.start : ids.stop]
    best = np.argsort(-counts, kind="stable")[:limit]
    return tuple(index.lemmas.take(best[counts[best] > 0] + ids.start))

"""What a typed word means: some forms in a search, and one lemma in a question about one.

With a class after it, as in *grave/noun*, only the forms of that class have a say.
"""

from collections.abc import Iterable

import numpy as np

from engine.arrays import Bools, Ints
from engine.index.index import Index
from engine.index.word_classes import in_class, split_class

_STRAY_SHARE = 0.05


class Lemma(str):
    """A lemma that an answer names. Asked about again, it means itself: *found*, and not *find*."""

    __slots__ = ()


def lemmas_at(index: Index, ids: Ints | Iterable[int]) -> list[str]:
    return list(map(Lemma, index.lemmas.take(ids)))


def searched_forms(index: Index, typed: str) -> Bools:
    """The forms that are spelt so, and those of a lemma that is spelt so, set aside or not."""
    typed, word_class = split_class(index, typed)
    forms = _with_capitals(index, typed, _named(index, typed))
    return _flags(index, forms) & in_class(index, word_class)


def inflected_forms(index: Index, typed: str) -> Bools:
    """For a word of a term, which is the same in any inflection: *rates* also means *rate*."""
    plain, word_class = split_class(index, typed)
    if word_class != "any":
        own = in_class(index, word_class)
        same_lemma = np.isin(index.form_lemma, index.form_lemma[_spelt(index, plain) & own])
        return np.logical_and(inflected_forms(index, plain) | same_lemma, own)
    return _flags(index, inflections(index, typed))


def inflections(index: Index, typed: str) -> list[int]:
    """The `inflected_forms` of a word that names no class, as ascending ids."""
    word = index.words.find(index.word_of(typed))
    forms = {*index.word_forms[word], *_of_lemmas(index, typed)}
    if word is not None:
        forms.update(index.lemma_forms[int(index.word_lemma[word])])
    elif not forms:
        forms.update(_of_lemmas(index, index.lemmatise(typed)))
    return _with_capitals(index, typed, sorted(f for f in forms if not index.form_aside[f]))


def lemma_of(index: Index, typed: str) -> int | None:
    """The lemma that most tokens of this spelling have, or failing those the one that it inflects.

    Tokens have no say if they are function words and others are not (French *été*), or if their
    lemma's capitals are not the typed ones (*aids* and *AIDS*).
    """
    whole, (typed, word_class) = typed, split_class(index, typed)
    if isinstance(whole, Lemma) and (own := index.lemmas.find(typed)) is not None:
        return own
    forms = np.array(index.word_forms[index.words.find(index.word_of(typed))], np.intp)
    forms = forms[(index.form_aside[forms] == 0) & in_class(index, word_class, forms)]
    if not len(forms):
        forms = np.flatnonzero(inflected_forms(index, whole))
    if not len(forms):
        return None
    counts, alike = index.form_counts[forms], _same_capitals(index, forms, typed)
    # People type in lower case what the text has in capitals, so there a stray is not enough.
    if counts[alike].sum() > (0 if _capitals(typed) else _STRAY_SHARE * counts.sum()):
        forms = forms[alike]
    if not index.form_is_stop[forms].all():
        forms = forms[~index.form_is_stop[forms]]
    lemmas, places = np.unique(index.form_lemma[forms], return_inverse=True)
    votes = np.bincount(places, index.form_counts[forms])
    return int(lemmas[np.lexsort((-index.lemma_counts[lemmas], -votes))[0]])


def capitals_matter(index: Index, typed: str) -> bool:
    """Whether the corpus has this word as an acronym or a German noun, and it is typed as one."""
    if index.preprocessed or not _capitals(typed):
        return False
    return bool(_same_capitals(index, _named(index, typed), typed).any())


def _flags(index: Index, forms: list[int]) -> Bools:
    flags = np.zeros(len(index.forms), bool)
    flags[forms] = True
    return flags


def _spelt(index: Index, typed: str) -> Bools:
    return _flags(index, index.word_forms[index.words.find(index.word_of(typed))])


def _named(index: Index, typed: str) -> list[int]:
    return index.word_forms[index.words.find(index.word_of(typed))] + _of_lemmas(index, typed)


def _of_lemmas(index: Index, typed: str) -> list[int]:
    word = index.word_of(typed)
    lemmas = [index.lemmas.find(word)] if index.preprocessed else index.lemmas_spelt(word)
    return [form for lemma in lemmas for form in index.lemma_forms[lemma]]


def _with_capitals(index: Index, typed: str, forms: list[int]) -> list[int]:
    """What is written exactly as it was typed always stays."""
    if not capitals_matter(index, typed):
        return forms
    pairs = zip(forms, _same_capitals(index, forms, typed), strict=True)
    return [form for form, is_alike in pairs if is_alike or index.forms[form] == typed]


def _same_capitals(index: Index, forms: Ints | list[int], typed: str) -> Bools:
    lemmas = map(index.lemmas.__getitem__, index.form_lemma[forms].tolist())
    return np.array([_capitals(lemma) == _capitals(typed) for lemma in lemmas], bool)


def _capitals(spelling: str) -> int:
    """0 for *aids*, 1 for *Aids* and 2 for *AIDS*."""
    return 2 if spelling[:2].isupper() else int(spelling[:1].isupper())

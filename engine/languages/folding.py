"""Spellings that only some languages treat as one: Turkish *I* and *ı*, Romanian *ş* and *ș*."""

import unicodedata
from collections.abc import Iterable
from functools import partial

from engine.arrays import Ints
from engine.languages.facts import Language
from engine.languages.tokens import word_of


def word_in(language: Language, form: str) -> str:
    """The spelling that all of a language's ways of writing this form share."""
    if language.folded_as is None or (form.isascii() and "I" not in form):
        return word_of(form)
    import langcodes
    from wordfreq.preprocess import preprocess_text

    folded = preprocess_text(form, langcodes.get(language.folded_as))
    return word_of(folded).translate(language.same_letters) or word_of(form)


def words_in(language: Language, forms: list[str], counts: Ints) -> list[str]:
    """The word of each form. Capitals get back the accents of the commonest word that fits."""
    words = list(map(partial(word_in, language) if language.folded_as else word_of, forms))
    if not language.capitals_lack_accents:
        return words
    accented = accented_words(
        words[id] for id in counts.argsort().tolist() if not forms[id].isupper()
    )
    pairs = zip(forms, words, strict=True)
    return [accented.get(word, word) if form.isupper() else word for form, word in pairs]


def accented_words(rarest_first: Iterable[str]) -> dict[str, str]:
    """For each spelling without accents, the last of these words that has it."""
    return {_unaccented(word): word for word in rarest_first}


def _unaccented(word: str) -> str:
    marked = unicodedata.normalize("NFD", word).replace("\N{COMBINING ACUTE ACCENT}", "")
    return unicodedata.normalize("NFC", marked)

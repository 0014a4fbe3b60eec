"""The word classes, and how a typed word names one: *grave/noun*."""

import re

import numpy as np

from engine.arrays import Bools, Ints, unique
from engine.index.flags import Flag
from engine.index.index import Index
from engine.languages.tags import UPOS

CLASSES = "other", "noun", "verb", "adjective", "adverb", "name"

CLASS_OF = np.zeros(len(UPOS), np.int8)
CLASS_OF[[UPOS.NOUN, UPOS.VERB, UPOS.ADJ, UPOS.ADV, UPOS.PROPN]] = range(1, len(CLASSES))

_NAMES = {name: name for name in CLASSES[1:]} | {"adj": "adjective", "adv": "adverb"}
_SUFFIX = re.compile(rf"(?<=[^\s/])/(?ai:({'|'.join(_NAMES)}))(?![\w/-])")


def names_a_class(text: str) -> bool:
    """Whether any word is written as if it had a class."""
    return _SUFFIX.search(text) is not None


def split_class(index: Index, form: str) -> tuple[str, str]:
    """A typed word without its class, and that class or "any".

    What the text itself writes so, as a grammar does *noun/verb*, names no class.
    """
    found = _SUFFIX.search(form)
    if not found or found.end() < len(form) or not index.is_tagged:
        return form, "any"
    word = form[: found.start()]
    if index.word_of(form) in index.words or _is_written(index, word, found[1]):
        return form, "any"
    return word, _NAMES[found[1].lower()]


def typed_forms(index: Index, text: str) -> list[str]:
    """The forms of a query, each with its class if it has one."""
    forms: list[str] = []
    start = 0
    for found in _SUFFIX.finditer(text):
        before = index.split(text[start : found.start()])
        if before and split_class(index, before[-1] + found[0])[1] != "any":
            forms += *before[:-1], before[-1] + found[0]
            start = found.end()
    return forms + index.split(text[start:])


def without_classes(index: Index, text: str) -> str:
    """For a term or a noun phrase, in which each word has its class already."""
    if not names_a_class(text):
        return text
    return re.sub(r"\S+", lambda chunk: split_class(index, chunk[0])[0], text)


def in_class(index: Index, word_class: str, forms: Ints | slice = slice(None)) -> Bools:
    """A flag for each of these forms. Whoever types *have/verb* means the auxiliary too."""
    upos = index.form_upos[forms]
    if word_class == "any":
        return np.ones(len(upos), bool)
    found: Bools = CLASS_OF[upos] == CLASSES.index(word_class)
    return found | (upos == UPOS.AUX) if word_class == "verb" else found


def a_class(word_class: str) -> str:
    return f"an {word_class}" if word_class.startswith("a") else f"a {word_class}"


def _is_written(index: Index, first: str, second: str) -> bool:
    """Whether the text has these two words with only a slash between them."""
    words = [index.words.find(index.word_of(form)) for form in (first, "/", second)]
    if None in words:
        return False
    lemmas = unique(index.form_lemma[index.form_word == words[2]]).tolist()
    at = np.concatenate(list(map(index.positions, lemmas)))
    at = at[at >= 2]
    for back, word in enumerate(reversed(words)):
        at = at[index.form_word[index.tokens[at - back]] == word]
    return bool((index.flags[at] & index.flags[at - 1] & int(Flag.GLUED)).any())

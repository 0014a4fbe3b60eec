"""Tags that come from outside: from a CoNLL-U file, or from spaCy or NLTK."""

import numpy as np

from engine.arrays import Ints
from engine.grammar.kinds import KIND, kind_mask
from engine.index.index import Index

UNTAGGED = KIND["edge"]
"""Stands for no tag. No token is ever an edge."""

_UNIVERSAL = {
    "NOUN": "noun", "PROPN": "name", "ADJ": "adjective", "ADV": "adverb", "VERB": "verb",
    "AUX": "modal", "DET": "the", "ADP": "preposition", "NUM": "number", "PRON": "someone",
    "CCONJ": "and", "SCONJ": "because", "PUNCT": "close", "SYM": "close", "X": "close",
    "PART": "adverb", "INTJ": "close",
}  # fmt: skip

# Penn tags do not tell a participle that modifies from one that is a verb, so those stay doubts.
_PENN = {
    "NN": "noun", "NNS": "plural", "NNP": "name", "NNPS": "name", "FW": "noun", "JJ": "adjective",
    "JJR": "adjective", "JJS": "adjective", "VBN": "ed1", "VBG": "ing2", "VB": "nonfinite",
    "VBD": "verb", "VBP": "verb", "VBZ": "verb", "MD": "modal", "RB": "adverb", "RBR": "adverb",
    "RBS": "adverb", "POS": "possessive", "CD": "number", "DT": "the", "PRP$": "the",
    "IN": "preposition", "TO": "to", "CC": "and", "PRP": "someone",
}  # fmt: skip

_FUNCTION_WORD = ~kind_mask("NOMINAL|MAIN|ed|ing|adverb|adj_adverb")
_NOUN = kind_mask("noun|plural|name")


def penn_kind(tag: str) -> int:
    return KIND[_PENN.get(tag, "close")]


def annotated_kinds(index: Index) -> Ints:
    """The kind that its file gives each form, or UNTAGGED."""
    english = index.language.code == "en"
    kinds = [_kind(text, english) for text in index.annotations.tolist()]
    return np.array(kinds, np.uint8)[index.form_annotation]


def _kind(annotation: str, english: bool) -> int:
    universal, _, penn = annotation.partition("\t")
    if english and penn in _PENN and (universal != "ADJ" or penn.startswith("JJ")):
        return penn_kind(penn)
    if english and universal == "VERB":
        return KIND["base3"]
    if universal in _UNIVERSAL:
        return KIND[_UNIVERSAL[universal]]
    return KIND["close"] if english and penn else UNTAGGED


def overrule(own: Ints, given: Ints) -> Ints:
    """English kinds from outside, in place of our own, which only add what those tags lack.

    That is: which function word this is (so *many* is no adjective), a possessive ending, that a
    noun is an -ing form, and that a bare VERB is a participle.
    """
    keep = (given == UNTAGGED) | (_FUNCTION_WORD[own] & ~_NOUN[given])
    keep &= given != KIND["possessive"]
    keep |= (own == KIND["possessive"]) & _NOUN[given]
    keep |= (given == KIND["base3"]) & kind_mask("ed|ing")[own]
    kinds = np.where(keep, own, given)
    kinds[(given == KIND["base3"]) & ~keep] = KIND["verb"]
    kinds[(given == KIND["noun"]) & kind_mask("ing")[own]] = KIND["ing_noun"]
    return kinds

"""Tells a term's own inflections from other words that merely have the same lemmas."""

import re
from functools import cache

import numpy as np

from engine.glossary.occurrences import part_of_speech
from engine.index.hits import Hits
from engine.index.index import Index
from engine.languages.tags import Tag

_WORDS = re.compile(r"\w+")
_NOUNS = (Tag.NOUN, Tag.PROPER, Tag.ING)
_VERB_FORMS = (Tag.VERB, Tag.ING, Tag.PARTICIPLE)

Tagged = list[tuple[str, int]]


def own_inflections(index: Index, term: str, hits: Hits, pos: str = "") -> Hits:
    """*Work trees* is a use of *work tree*, but *working tree* and *works tree* are not.

    A noun has no verb forms, and a modifier changes only in a language where it must agree.
    """
    if not len(hits) or not index.is_tagged:
        return hits
    typed = _WORDS.findall(index.word_of(term))
    spans = zip(hits.starts.tolist(), hits.ends.tolist(), strict=True)
    uses = [tuple(index.tokens[start:end].tolist()) for start, end in spans]

    @cache
    def tagged(forms: tuple[int, ...]) -> Tagged:
        words = index.words.take(index.form_word[list(forms)])
        pairs = zip(words, index.form_tag[list(forms)].tolist(), strict=True)
        return [(part, tag) for word, tag in pairs for part in _WORDS.findall(word)]

    as_typed = np.array([[word for word, _ in tagged(use)] == typed for use in uses])
    pos = pos or part_of_speech(index, hits[as_typed])

    @cache
    def is_own(forms: tuple[int, ...]) -> bool:
        words = tagged(forms)
        if len(words) != len(typed):  # Joined otherwise, so there is nothing to compare.
            return True
        is_noun = pos in ("noun", "properNoun") or (not pos and words[0][1] in _NOUNS[:2])
        changed = (place for place, (word, _) in enumerate(words) if word != typed[place])
        return all(_may_change(index, words, place, is_noun) for place in changed)

    return hits[np.fromiter(map(is_own, uses), bool, len(uses))]


def _may_change(index: Index, words: Tagged, place: int, is_noun: bool) -> bool:
    word, tag = words[place]
    if index.language.modifiers_agree:
        return not (is_noun and tag == Tag.VERB)
    # The tagger may take a plural for a verb, and to miss a banned term is the greater harm.
    if is_noun and tag in _VERB_FORMS and not word.endswith(index.language.plural_endings):
        return False
    following = words[place + 1][1] if place + 1 < len(words) else None
    modifies = following in _NOUNS or (is_noun and following == Tag.VERB)
    return tag == Tag.VERB or not modifies

"""How a phrase is usually written, by a vote among its occurrences."""

import numpy as np

from engine.arrays import Bools, Floats, Ints, ranges, starts_of
from engine.grammar.tags import Tag
from engine.index.index import Index, containing
from engine.index.scanner import Flag
from engine.terms.sequences import MULTIPLIER, Hashes
from engine.text.lexicon import english_lexicon
from engine.text.tokens import Shape

_MAX_HEADING_TOKENS = 24
_LABELS = [tag.label for tag in Tag]


def written_forms(
    index: Index, tags: Ints, which: Ints, starts: Ints, lengths: Ints
) -> tuple[list[str], list[str]]:
    """The commonest text and tags of each phrase. Occurrence i belongs to phrase `which[i]`.

    The words are chosen first, then their case. An occurrence that starts a sentence or stands
    in a heading has a say in the case only if there is no other.
    """
    firsts = starts_of(lengths)[:-1]
    positions = ranges(starts, lengths)
    powers = np.power(np.uint64(MULTIPLIER), ranges(np.ones_like(lengths), lengths).astype("u8"))

    def hashed(values: Ints) -> Hashes:
        return np.add.reduceat((values.astype(np.uint64) + np.uint64(1)) * powers, firsts)

    forms = index.tokens[positions]
    words = hashed(index.form_word[forms])
    voters = words == words[_commonest(which, words, np.ones(len(which)))][which]
    heading = in_heading(index, starts)
    opening = index.flags[starts] & int(Flag.SENTENCE) > 0
    weights = voters * np.select([heading, opening], [1e-8, 1e-4], 1.0)
    best = _commonest(which, hashed(forms), weights)
    tagged = _commonest(which, hashed(tags[positions]), weights)

    pieces = index.forms.take(index.tokens[ranges(starts[best], lengths[best])])
    labels = [_LABELS[tag] for tag in tags[ranges(starts[tagged], lengths[tagged])].tolist()]
    bounds = starts_of(lengths[best]).tolist()
    if not index.preprocessed:
        for row in np.flatnonzero(heading[best] | opening[best]).tolist():
            span = slice(bounds[row], bounds[row + 1])
            pieces[span] = _uncapitalised(index, pieces[span], labels[span], heading[best[row]])
    spans = list(map(slice, bounds, bounds[1:]))
    return [" ".join(pieces[span]) for span in spans], [" ".join(labels[span]) for span in spans]


def in_heading(index: Index, positions: Ints) -> Bools:
    """A heading is a short sentence that ends without punctuation."""
    sentences = containing(index.sentence_starts, positions)
    starts, ends = index.sentence_starts[sentences], index.sentence_starts[sentences + 1]
    unpunctuated = index.form_shape[index.tokens[ends - 1]] != Shape.OTHER
    heading: Bools = unpunctuated & (ends - starts <= _MAX_HEADING_TOKENS)
    return heading


def _commonest(which: Ints, keys: Hashes, weights: Floats) -> Ints:
    """For each phrase, the weightiest occurrence of the key that has the most weight."""
    _, first, key = np.unique(keys + which.astype(np.uint64), True, True)
    order = np.lexsort((-weights, first[key], -np.bincount(key, weights)[key], which))
    return order[np.diff(which[order], prepend=-1) > 0]


def _uncapitalised(index: Index, forms: list[str], labels: list[str], heading: bool) -> list[str]:
    """Drops the capitals that only a sentence's start or a heading explains."""
    if index.language.code == "de":
        return forms
    if not heading and any(form[0].isupper() and not form.isupper() for form in forms[1:]):
        return forms
    doubtful = len(forms) if heading else 1
    return [
        form.lower() if place < doubtful and _is_common(form, label) else form
        for place, (form, label) in enumerate(zip(forms, labels, strict=True))
    ]


def _is_common(form: str, label: str) -> bool:
    if form.isupper():
        return len(form) > 4 and form.lower() in english_lexicon()
    return form[1:].islower() and (label != Tag.PROPER.label or form.lower() in english_lexicon())

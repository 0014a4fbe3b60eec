"""Acronyms that the corpus defines: *gross domestic product (GDP)*, or the other way round."""

import unicodedata
from collections.abc import Container, Iterator, Sequence

import numpy as np

from engine.arrays import Arrays, Bools, Ints, starts_of
from engine.cache.tables import cached_table
from engine.counts.surroundings import follows, form_mask, opens_sentence, positions_of, precedes
from engine.counts.units import fold_plurals
from engine.index.index import Index
from engine.index.selection import Selection
from engine.languages.tags import MODIFIERS, NOUNS, tag_mask
from engine.languages.tokens import Shape

_MAX_LETTERS = 8
_MAX_WORDS = 10
_MIN_SHARE_AS_DEFINED = 0.8


def abbreviated(short: str, words: Sequence[str], minor: Container[str], loose: bool = True) -> int:
    """How many of these words, counted from the end, `short` stands for.

    Initials are tried first, and the `minor` words need give none. Failing that, if `loose`, its
    letters must come in order, the first of them at the start of a word (Schwartz and Hearst 2003).
    """
    letters = [letter for letter in _unaccented(short.lower()) if letter.isalnum()]
    plain = list(map(_unaccented, words))
    # No long form holds its own acronym: *BSA alone (BSA)*.
    reach = words[::-1].index(short.lower()) if short.lower() in words else len(words)
    sizes = [size for size in range(1, reach + 1) if words[-size] not in minor]
    initials: list[str] = []
    for size in sizes:
        initials[:0] = [piece[:1] for piece in plain[-size].split("-") if piece not in minor]
        if initials == letters:
            return size
    for size in sizes[: len(letters) * loose]:
        if plain[-size][:1] == letters[0]:
            rest = iter(text := " ".join(plain[-size:]))
            if all(letter in rest for letter in letters):
                return size if len(text) > 2 * len(letters) else 0
    return 0


def _unaccented(word: str) -> str:
    if word.isascii():
        return word
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


@cached_table
def acronym_definitions(selection: Selection) -> Arrays:
    """For each definition, where its `short` form is, and the `start` and `end` of the long one."""
    found = np.array(list(_definitions(selection)), np.int32).reshape(-1, 3)
    return dict(zip(("short", "start", "end"), found.T.copy(), strict=True))


@cached_table
def defined_acronyms(selection: Selection) -> Arrays:
    """The `units` that are nearly always spelt as a definition has them, and their `other_forms`.

    A unit has no case, so those forms are other words: *post* beside POST, *COP* beside *CoP*.
    A slip of case that makes no other word, such as *dna*, has the acronym's lemma, and counts.
    """
    index, form_unit = selection.index, fold_plurals(selection)["form_unit"]
    shorts = index.tokens[acronym_definitions(selection)["short"]]
    spellings = {form.removesuffix("s") for form in index.forms.take(shorts)}
    forms = np.flatnonzero(np.isin(form_unit, form_unit[shorts]))
    pairs = zip(index.forms.take(forms), index.lemmas.take(index.form_lemma[forms]), strict=True)
    fitting = [
        form.removesuffix("s") in spellings or (form[1:].islower() and lemma.isupper())
        for form, lemma in pairs
    ]
    fits = np.array(fitting, bool)
    # Only uses in noun phrases count, so the pronoun *us* does not tell against US.
    uses = selection.form_counts[forms] * tag_mask(NOUNS | MODIFIERS)[index.form_tag[forms]]
    units, unit = np.unique(form_unit[forms], return_inverse=True)
    kept = np.bincount(unit, uses * fits) >= _MIN_SHARE_AS_DEFINED * np.bincount(unit, uses)
    return {"units": units[kept], "other_forms": forms[kept[unit] & ~fits]}


def _definitions(selection: Selection) -> Iterator[tuple[int, int, int]]:
    index, minor = selection.index, selection.index.language.stop_words | {"&"}
    if index.preprocessed:
        return
    index.progress("Finding acronyms", 0.0)
    brackets = positions_of(selection, form_mask(index, "(["))
    brackets = brackets[~opens_sentence(index, brackets)]
    acronyms = acronym_forms(index)["is_acronym"]

    # One word or mark may come first in the brackets: *(or GDP)*, *(“GDP”)*.
    is_second = ~follows(index, brackets + 1, acronyms) & ~opens_sentence(index, brackets + 1)
    shorts = brackets + 1 + is_second
    inside = follows(index, shorts, acronyms)
    shorts, ends = shorts[inside], brackets[inside]
    set_off = follows(index, shorts + 1, form_mask(index, ")],;:")) & ~is_second[inside]
    before = zip(_beside(index, shorts, ends, -1), set_off.tolist(), strict=True)
    for (at, short, end, words), loose in before:
        if (size := abbreviated(short, words[::-1], minor, loose)) and words[0] not in minor:
            yield at, end - size, end

    outside = brackets[precedes(index, brackets, acronyms)]
    for at, short, bracket, words in _beside(index, outside - 1, outside, 1):
        if words and abbreviated(short, words, minor) == len(words) and words[-1] not in minor:
            yield at, bracket + 1, bracket + 1 + len(words)


def _beside(
    index: Index, shorts: Ints, brackets: Ints, step: int
) -> Iterator[tuple[int, str, int, list[str]]]:
    """Each acronym's position and singular, its bracket, and the words that lead away from that."""
    positions = brackets[:, None] + step * np.arange(1, _MAX_WORDS + 1)
    forms = index.tokens.take(positions, mode="clip")
    goes_on = index.is_word(forms) | form_mask(index, "&")[forms]
    goes_on &= ~opens_sentence(index, positions + (step < 0))
    reached = np.logical_and.accumulate(goes_on, axis=1)
    bounds = starts_of(reached.sum(axis=1)).tolist()
    words = index.words.take(index.form_word[forms[reached]])
    written = (form.removesuffix("s") for form in index.forms.take(index.tokens[shorts]))
    beside = (words[span] for span in map(slice, bounds, bounds[1:]))
    return zip(shorts.tolist(), written, brackets.tolist(), beside, strict=True)


@cached_table
def acronym_forms(index: Index) -> Arrays:
    """By form, `is_acronym`: whether it is a short word with two capitals or more."""
    found: Bools = (index.form_shape > Shape.LOWER) & (index.form_shape < Shape.NUMBER)
    found[found] = [
        not form[1:].islower() and len(form) <= _MAX_LETTERS and sum(map(str.isupper, form)) > 1
        for form in index.forms.take(np.flatnonzero(found))
    ]
    return {"is_acronym": found}

"""The ways in which a phrase is written, each with the capitals that its occurrences vote for."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from engine.arrays import Arrays, Bools, Floats, Hashes, Ints, blocks, ranges, starts_of
from engine.cache.tables import cached_table
from engine.counts.sequences import MULTIPLIER, Sequences
from engine.counts.surroundings import in_heading, is_glued, opens_sentence, positions_of
from engine.counts.units import seen_words
from engine.index.index import Index
from engine.index.selection import Selection
from engine.languages.dictionary import Dictionary
from engine.languages.tags import NOUNS, UPOS, tag_mask
from engine.languages.tokens import Shape

_LOWER_CASE_VOTES = 4
"""Titles and defined terms give capitals to common words far more often than names lose theirs."""
_LONGEST_ACRONYM = 4


class Written(NamedTuple):
    """One sequence of words: its tokens, their form ids, and which have no space before them."""

    tokens: list[str]
    forms: list[int]
    glued: list[bool]
    occurrences: Ints
    """Which of the occurrences that were given are written so."""

    @property
    def text(self) -> str:
        pairs = zip(self.tokens[1:], self.glued[1:], strict=True)
        return self.tokens[0] + "".join(token if glued else f" {token}" for token, glued in pairs)


def written_forms(
    selection: Selection, which: Ints, starts: Ints, lengths: Ints
) -> list[list[Written]]:
    """The forms of each phrase, commonest first. Occurrence i belongs to phrase `which[i]`.

    An occurrence that starts a sentence or stands in a heading has a say in the capitals only if
    there is no other.
    """
    index = selection.index
    forms = Sequences.cut(index.tokens, starts, lengths)

    def hashed(values: Ints) -> Hashes:
        return Sequences(np.arange(len(values)), forms.starts).hashes(values.astype(np.uint64) + 1)

    words, shapes = index.form_word[forms.units], index.form_shape[forms.units]
    _, first, way, counts = np.unique(_paired(which, hashed(words)), True, True, True)
    heading, opening = in_heading(index, starts), opens_sentence(index, starts)
    weights = np.select([heading, opening], [1e-8, 1e-4], 1.0)
    weights[shapes[forms.starts[:-1]] == Shape.LOWER] *= _LOWER_CASE_VOTES
    cases = hashed(shapes)
    weights *= cases == cases[_commonest(way, cases, weights)][way]
    best = _commonest(way, hashed(forms.units), weights)

    members = np.split(np.argsort(way, kind="stable"), starts_of(counts)[1:-1])
    spelt = list(_spelt(selection, starts[best], lengths[best], heading[best], opening[best]))
    phrases: list[list[Written]] = [[] for _ in range(int(which.max()) + 1)]
    order = np.lexsort((starts[first], -counts))
    for id, phrase in zip(order.tolist(), which[first[order]].tolist(), strict=True):
        tokens, form_ids, glued = spelt[id]
        phrases[phrase].append(Written(tokens, form_ids, glued, members[id]))
    return phrases


def _paired(groups: Ints, keys: Hashes) -> Hashes:
    paired: Hashes = keys * np.uint64(MULTIPLIER) + groups.astype(np.uint64)
    return paired


def _commonest(groups: Ints, keys: Hashes, weights: Floats) -> Ints:
    """For each group, the first occurrence of the key that has the most weight."""
    _, first, key = np.unique(_paired(groups, keys), True, True)
    order = np.lexsort((first, -np.bincount(key, weights), groups[first]))
    best = order[np.diff(groups[first[order]], prepend=-1) > 0]
    # Of that key's occurrences, one in running text shows its capitals best.
    heaviest = np.zeros(len(first))
    np.maximum.at(heaviest, key, weights)
    fitting = np.flatnonzero(weights == heaviest[key])[::-1]
    first[key[fitting]] = fitting
    chosen: Ints = first[best]
    return chosen


def _spelt(
    selection: Selection, starts: Ints, lengths: Ints, heading: Bools, opening: Bools
) -> Iterator[tuple[list[str], list[int], list[bool]]]:
    """The tokens at each span, without the capitals that only their place explains."""
    index, positions, bounds = selection.index, ranges(starts, lengths), starts_of(lengths)
    forms = index.tokens[positions]
    tokens = index.forms.take(forms)
    if not index.preprocessed:
        capitalised = index.form_shape[forms] == Shape.CAPITALISED
        if index.language.capitalises_nouns:
            capitalised &= ~tag_mask(NOUNS)[index.form_tag[forms]]
        # A further capital shows that the first is that of a name: *Federal Reserve is its name*.
        doubtful = np.repeat(heading, lengths)
        doubtful[bounds[:-1]] |= opening & (
            np.add.reduceat(capitalised, bounds[:-1], dtype=int) < 2
        )
        doubtful |= np.repeat(_in_capitals(index, forms, bounds), lengths)
        doubtful &= index.form_shape[forms] != Shape.LOWER
        doubtful &= common_words(selection)["common"][index.form_word[forms]]
        for place in np.flatnonzero(doubtful).tolist():
            tokens[place] = _lowered(index, tokens[place], forms[place])
    ids, glued, cuts = forms.tolist(), is_glued(index, positions).tolist(), bounds.tolist()
    return ((tokens[span], ids[span], glued[span]) for span in map(slice, cuts, cuts[1:]))


def _in_capitals(index: Index, forms: Ints, bounds: Ints) -> Bools:
    """A licence shouts whole sentences, and an acronym is a single word."""
    shouted: Bools = np.logical_and.reduceat(index.form_shape[forms] == Shape.UPPER, bounds[:-1])
    return shouted & (np.diff(bounds) > 1)


def _lowered(index: Index, token: str, form: int) -> str:
    is_acronym = index.lemmas[index.form_lemma[form]].isupper() and len(token) <= _LONGEST_ACRONYM
    if is_acronym or not (token.isupper() or token.istitle() or token[1:].islower()):
        return token
    is_noun = index.language.capitalises_nouns and index.form_tag[form] in NOUNS
    return (token.capitalize() if token.isupper() else token) if is_noun else token.lower()


_MIN_LOWER_CASE_SHARE = 0.2


@cached_table
def common_words(selection: Selection) -> Arrays:
    """By word, whether it is `common` and no name.

    The uses of its lemma in mid-sentence decide, and the dictionary if there are none.
    """
    index, counts = selection.index, selection.form_counts
    is_lower = index.form_shape == Shape.LOWER
    if index.language.capitalises_nouns:
        is_lower |= (index.form_shape == Shape.CAPITALISED) & (index.form_upos == UPOS.NOUN)
    places = positions_of(selection, ~is_lower & (index.form_shape < Shape.NUMBER))
    lemmas, size = index.word_lemma[index.form_word], len(index.lemmas)
    capital = np.zeros(size, np.int64)
    for block in blocks(len(places)):
        telling = places[block][~opens_sentence(index, places[block])]
        telling = telling[~in_heading(index, telling)]
        capital += np.bincount(lemmas[index.tokens[telling]], minlength=size)
    lower = np.bincount(lemmas, counts * is_lower, size)[index.word_lemma]
    capital = capital[index.word_lemma]
    common = lower >= _MIN_LOWER_CASE_SHARE * (lower + capital)
    unknown = np.flatnonzero((lower + capital == 0) & seen_words(selection))
    if len(unknown):
        listed = Dictionary(index.language).get
        lemmas_listed = (listed(word.rpartition("-")[2]) for word in index.words.take(unknown))
        common[unknown] = [bool(lemma and lemma.islower()) for lemma in lemmas_listed]
    return {"common": common}

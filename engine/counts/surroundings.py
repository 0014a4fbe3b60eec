"""What stands beside a position. Nothing is read across the end of a sentence."""

from collections.abc import Iterable, Mapping

import numpy as np

from engine.arrays import Arrays, Bools, Ints
from engine.cache.tables import cached_table
from engine.index.flags import Flag
from engine.index.index import Index, containing
from engine.index.selection import Selection
from engine.languages.tags import MODIFIERS, NOUNS, tag_mask
from engine.languages.tokens import Shape
from engine.progress import in_threads

_MAX_HEADING_TOKENS = 24


def form_mask(index: Index, words: Iterable[str]) -> Bools:
    """Marks the forms of these words."""
    wanted = np.zeros(len(index.words), bool)
    wanted[[id for id in map(index.words.find, words) if id is not None]] = True
    return wanted.take(index.form_word)


def positions_of(selection: Selection, forms: Bools) -> Ints:
    """Where the marked forms stand, in corpus order."""
    tokens = selection.index.tokens

    def found_in(block: slice) -> Ints:
        found: Ints = np.flatnonzero(forms.take(tokens[block])) + block.start
        return found.astype(np.int32)

    return np.concatenate([tokens[:0], *in_threads(found_in, selection.sentence_blocks())])


def opens_sentence(index: Index, positions: Ints) -> Bools:
    """The position after the last token counts as opening one."""
    flagged = index.flags.take(positions, mode="clip") & int(Flag.SENTENCE) > 0
    opens: Bools = flagged | (positions >= len(index.tokens))
    return opens


def is_glued(index: Index, positions: Ints) -> Bools:
    """Whether no space parts each token from the one before."""
    return index.flags.take(positions, mode="clip") & int(Flag.GLUED) > 0


def follows(index: Index, ends: Ints, forms: Bools) -> Bools:
    """Whether the sentence goes on with one of the marked forms, after spans with these ends."""
    found: Bools = forms.take(index.tokens.take(ends, mode="clip"))
    found[found] = ~opens_sentence(index, ends[found])
    return found


def precedes(index: Index, starts: Ints, forms: Bools) -> Bools:
    """Whether one of the marked forms stands in the sentence just before each of these starts."""
    found: Bools = forms.take(index.tokens.take(starts - 1, mode="clip"))
    found[found] = ~opens_sentence(index, starts[found])
    return found


class Flanks:
    """The forms just outside many spans, read once for all that `precedes` and `follows` ask."""

    def __init__(self, index: Index, starts: Ints, ends: Ints) -> None:
        self.opens, self.closes = opens_sentence(index, starts), opens_sentence(index, ends)
        self._before = index.tokens.take(starts - 1, mode="clip").astype(np.intp)
        self._after = index.tokens.take(ends, mode="clip").astype(np.intp)

    def preceded(self, forms: Bools) -> Bools:
        return forms.take(self._before) & ~self.opens

    def followed(self, forms: Bools) -> Bools:
        return forms.take(self._after) & ~self.closes


def in_heading(index: Index, positions: Ints) -> Bools:
    """A heading is a short sentence that ends without punctuation."""
    sentences = containing(index.sentence_starts, positions)
    starts, ends = index.sentence_starts[sentences], index.sentence_starts[sentences + 1]
    unpunctuated = index.form_shape[index.tokens[ends - 1]] != Shape.OTHER
    heading: Bools = unpunctuated & (ends - starts <= _MAX_HEADING_TOKENS)
    return heading


_MOST_MODIFIERS = 2


@cached_table
def gender_votes(selection: Selection, genders: Mapping[str, str]) -> Arrays:
    """For each gender, by lemma: how many of its singular uses have a determiner that allows it."""
    index = selection.index
    modifiers = tag_mask(MODIFIERS)[index.form_tag]
    singulars = tag_mask(NOUNS)[index.form_tag] & ~index.form_is_plural
    votes = {}
    for gender in sorted(set("".join(genders.values()))):
        determiners = form_mask(index, (word for word in genders if gender in genders[word]))
        nouns = positions_of(selection, determiners) + 1
        for _ in range(_MOST_MODIFIERS):
            nouns += follows(index, nouns, modifiers)
        lemmas = index.form_lemma[index.tokens[nouns[follows(index, nouns, singulars)]]]
        votes[gender] = np.bincount(lemmas, minlength=len(index.lemmas)).astype(np.int32)
    return votes

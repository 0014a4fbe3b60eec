"""What to expect of three subterms before they are counted: from their tags and their habits.

A three-word NP x y z *leans left* if x y stands alone more often than both y z and x z, and right
if less often than either. A word's *habit* is how the other NPs that have it in its place lean.
"""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from engine.arrays import Arrays, Ints, blocks
from engine.grammar.tagging import token_tags
from engine.grammar.tags import MODIFIERS, Tag, tag_mask
from engine.index.index import Index
from engine.phrases.counts import Counts, Run
from engine.phrases.subterms import Triple
from engine.phrases.table import NounPhraseTable
from engine.settings import Settings

_ACTION_ENDINGS = ("ion", "ment", "ing", "sis", "ence", "ance")
_SAMPLED_PLACES = 200

NOUN_BAR = 2
ADJECTIVE_FIRST = 2
NO_NOUN_SECOND = 4
ACTION_LAST = 1 / 3
SMOOTHING = 2
MIDDLE_POWER = 0.5


@dataclass(frozen=True, eq=False)
class Habit:
    """The distinct NPs that lean each way."""

    left: Ints
    right: Ints

    @property
    def odds(self) -> float:
        """The smoothed odds against leaning left."""
        return (len(self.right) + SMOOTHING) / (len(self.left) + SMOOTHING)


@dataclass(frozen=True)
class Expectation:
    """`bar` is the least evidence that can join the first two subterms. `reasons` raised it."""

    bar: int
    pattern_bar: int
    reasons: tuple[str, ...]
    first: Habit
    middle: Habit


class Habits:
    def __init__(self, index: Index, counts: Counts, settings: Settings) -> None:
        self._counts = counts
        self._table = table = counts.table
        self._tags = token_tags(index, settings)
        self._leans = index.table("leans", settings.tagger, lambda: _leans(index, table))["leans"]
        self._class_of = lru_cache(4096)(self._usual_tag)
        self.expect = lru_cache(64)(self._expect)

    def _expect(self, triple: Triple) -> Expectation:
        """bar = 2 × the pattern's factors × the first word's odds × √(the middle word's odds)."""
        a, b, c = triple
        first, middle = (self._habit(triple, place) for place in (0, 1))
        pattern, reasons = float(NOUN_BAR), []
        if self._class_of(a.units) == Tag.ADJECTIVE:
            pattern *= ADJECTIVE_FIRST
            reasons.append(f"“{a.text}” is an adjective")
        if (second := self._class_of(b.units)) != Tag.NOUN:
            pattern *= NO_NOUN_SECOND
            reasons.append(f"“{b.text}” is {'a name' if second == Tag.PROPER else 'an adjective'}")
        pattern_bar = math.ceil(pattern)
        if len(c.words) == 1 and self._names_action(c.units[0], c.text):
            pattern *= ACTION_LAST
        for word, habit in ((a, first), (b, middle)):
            if habit.odds > 1:
                score = f"{len(habit.right):,} to {len(habit.left):,}"
                reasons.append(f"other phrases with “{word.text}” lean right by {score}")
        bar = math.ceil(round(pattern * first.odds * middle.odds**MIDDLE_POWER, 9))
        return Expectation(max(bar, 1), pattern_bar, tuple(reasons), first, middle)

    def _names_action(self, unit: int, typed: str) -> bool:
        """Such a noun tends to take the rest as its object: *[hair follicle] formation*."""
        word = self._table.unit_names[unit] if unit >= 0 else typed.lower()
        return len(word) > 6 and word.endswith(_ACTION_ENDINGS)

    def _usual_tag(self, run: Run) -> Tag:
        """ADJECTIVE, PROPER or NOUN: how a subterm's last word is mostly tagged inside NPs."""
        table, places = self._table, self._counts.places(run[-1:])
        places = places[:: len(places) // _SAMPLED_PLACES + 1]
        owners = table.owners[places]
        tags = self._tags[
            table.occurrences[table.occurrence_starts[owners]] + places - table.starts[owners]
        ]
        modifiers, names = int(tag_mask(MODIFIERS)[tags].sum()), int((tags == Tag.PROPER).sum())
        if 2 * modifiers > len(tags):
            return Tag.ADJECTIVE
        return Tag.PROPER if 2 * names > len(tags) - modifiers else Tag.NOUN

    def _habit(self, triple: Triple, place: int) -> Habit:
        """NPs that share two adjacent words with the triple are left out: the counts cover them."""
        a, b, c = (subterm.units[-1] for subterm in triple)
        first, rows = self._table.of_length(3).start, self._table.rows(3)
        run = triple[place].units
        offsets = self._counts.places(run if len(run) == 1 else ()) - self._table.starts[first]
        chosen = offsets[(offsets >= 0) & (offsets < rows.size) & (offsets % 3 == place)] // 3
        x, y, z = rows[chosen].T
        chosen = chosen[(y != b) | ((x != a) & (z != c))]
        leans = self._leans[chosen]
        return Habit(chosen[leans > 0] + first, chosen[leans < 0] + first)


def _leans(index: Index, table: NounPhraseTable) -> Arrays:
    """For each three-word NP: 1 if it leans left, -1 if right, else 0."""
    pairs, triples = table.of_length(2), table.rows(3)
    keys = np.append(_pack(*table.rows(2).T), np.iinfo(np.int64).max)
    counts = np.append(table.counts[pairs.start : pairs.stop], 0)

    def alone(first: Ints, second: Ints) -> Ints:
        wanted = _pack(first, second)
        at = np.searchsorted(keys, wanted)
        return np.where(keys[at] == wanted, counts[at], 0)

    leans = np.zeros(len(triples), np.int8)
    for block in blocks(len(triples), 1 << 18):
        index.progress("Learning bracketing habits", block.start / len(triples))
        x, y, z = triples[block].T
        leans[block] = np.sign(alone(x, y) - np.maximum(alone(y, z), alone(x, z)))
    return {"leans": leans}


def _pack(first: Ints, second: Ints) -> Ints:
    return first.astype(np.int64) << 32 | second

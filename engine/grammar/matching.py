"""Applies context rules to an array of kinds, all the rules of a family at once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from engine.arrays import Bools, Ints
from engine.grammar.kinds import FIRST_DOUBT, KIND, LEANS, kind_mask

REACH = 5
"""The furthest that a rule may look, in tokens."""

_LANDMARK = kind_mask("LANDMARK")


@dataclass(frozen=True)
class Rule:
    """Where `pattern` matches, the token in square brackets becomes `result`.

    A pattern is a row of kind sets (see `kind_mask`); one that ends in `?` is optional. `since`
    and `until` test the nearest *landmark* on each side: a finite verb or a clause boundary.
    """

    name: str
    pattern: str
    result: str
    since: str = ""
    until: str = ""

    def variants(self) -> Iterator[dict[int | str, Bools]]:
        """For each way of filling the optional parts, the kinds allowed at each offset."""
        choices = ((p[:-1], "") if p.endswith("?") else (p,) for p in self.pattern.split())
        for choice in product(*choices):
            parts = list(filter(None, choice))
            target = next(at for at, part in enumerate(parts) if part.startswith("["))
            tests: dict[int | str, str] = {at - target: p.strip("[]") for at, p in enumerate(parts)}
            tests |= {"since": self.since, "until": self.until}
            yield {where: kind_mask(names) for where, names in tests.items() if names}


class Family:
    """Up to 63 rule variants on one family, in order of priority, each as one bit.

    `bits[where][kind]` holds the variants that allow this kind at this offset, so a token's
    matches are the AND of a few lookups, and the lowest bit left is the rule that applies.
    """

    def __init__(self, rules: Sequence[Rule]) -> None:
        variants = [(tests, rule) for rule in rules for tests in rule.variants()]
        self.results = np.array([KIND[rule.result] for _, rule in variants], np.uint8)
        dtype = np.min_scalar_type(1 << len(variants))
        everything = np.full(len(KIND), (1 << len(variants)) - 1, dtype)
        self.bits: dict[int | str, Ints] = defaultdict(everything.copy)
        for bit, (tests, _) in enumerate(variants):
            for where, allowed in tests.items():
                self.bits[where][~allowed] ^= dtype.type(1 << bit)

    def apply(self, kinds: Ints, at: Ints, landmarks: dict[str, Ints]) -> None:
        matches = self.bits[0].take(kinds.take(at))
        first = at - REACH
        for where, bits in self.bits.items():
            if isinstance(where, str):
                matches &= bits.take(landmarks[where])
            elif where:
                matches &= bits.take(kinds[REACH + where :].take(first))
        found = np.flatnonzero(matches > 0)
        matches = matches[found]
        kinds[at[found]] = self.results.take(np.bitwise_count(~matches & (matches - 1)))


class Stage:
    """Rules that run together. Families take turns, in the order in which they first appear."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        by_family = defaultdict(list)
        for rule in rules:
            kind = int(np.argmax(next(rule.variants())[0]))
            by_family[(kind - FIRST_DOUBT) // LEANS].append(rule)
        self._families = {number: Family(rules) for number, rules in by_family.items()}
        self._needs_landmarks = any(rule.since or rule.until for rule in rules)

    def apply(self, kinds: Ints) -> None:
        """Settle what the rules can, in place. `kinds` has `REACH` edges at each end."""
        doubts = np.flatnonzero(kinds >= FIRST_DOUBT)
        families = (kinds[doubts] - FIRST_DOUBT) // LEANS
        landmarks = _landmarks(kinds, doubts) if self._needs_landmarks else {}
        for number, family in self._families.items():
            chosen = np.flatnonzero(families == number)
            nearby = {side: found[chosen] for side, found in landmarks.items()}
            family.apply(kinds, doubts[chosen], nearby)


def _landmarks(kinds: Ints, at: Ints) -> dict[str, Ints]:
    marked = _LANDMARK.take(kinds)
    landmarks = kinds[np.flatnonzero(marked)]
    passed = np.cumsum(marked, dtype=np.int32)[at]
    return {"since": landmarks[passed - 1 - marked[at]], "until": landmarks[passed]}


def spread(kinds: Ints, opens: Bools) -> tuple[Ints, Bools]:
    """`kinds` with an edge before each sentence and margins, and which entries are tokens."""
    starts = np.flatnonzero(opens)
    is_token = np.ones(len(kinds) + len(starts) + 2 * REACH, bool)
    is_token[starts + np.arange(len(starts)) + REACH] = False
    is_token[:REACH] = is_token[-REACH:] = False
    padded = np.full(len(is_token), KIND["edge"], np.uint8)
    padded[is_token] = kinds
    return padded, is_token

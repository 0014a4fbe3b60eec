"""Kit (1994), "Automatic Terminology Extraction for Thematic Corpus Based on Subterm
Co-occurrence", in the paper's order and notation.

A *subterm* is a word, or a shorter term inside a longer one. A *raw NP* is a noun phrase whose
inner structure is unknown. The formulas take NumPy values, so each serves one phrase or a million.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple, get_args

import numpy as np

from engine.arrays import Bools, Floats, Ints

Counts = Ints | int
Truths = Bools | np.bool_ | bool
Probabilities = Floats | float

LEFT, UNDECIDED, RIGHT = 1, 0, -1
"""In a phrase a b c, LEFT stands for ((a b) c) and RIGHT for (a (b c)): §2.3's cases (a), (b)."""

KitsCount = Literal["fco", "fcco", "ficco"]
RUNGS: tuple[KitsCount, ...] = get_args(KitsCount)


# §2.2: Hypotheses 1 and 2


def used_independently(alone: Counts) -> Truths:
    """Hypothesis 1: a term is a whole raw NP somewhere. `alone` counts such uses."""
    return alone > 0


def dependency_broken(winner: Ints) -> Bools:
    """Hypothesis 2, as §2.3 tests it: in A C B, C breaks the term A B if A depends on C.

    `winner` is what the `ladder` makes of (A, C) against (A, B). A tie does the term no harm.
    """
    broken: Bools = winner == LEFT
    return broken


# §2.4: the measures of association that the paper finds inadequate. Each divides by the uses of
# x and y that have nothing to do with one another. Where one is undefined, it is not finite.


def conditional_probability(p_xy: Probabilities, p_y: Probabilities) -> Probabilities:
    """P(x|y) = P(xy) / P(y)."""
    return np.divide(p_xy, p_y)


def mutual_information(
    p_xy: Probabilities, p_x: Probabilities, p_y: Probabilities
) -> Probabilities:
    """I(x; y) = log2(P(x, y) / (P(x) · P(y))), after Church."""
    return np.log2(np.divide(p_xy, p_x * p_y))


def dex(f_xy: Probabilities, f_x: Probabilities, f_y: Probabilities) -> Probabilities:
    """dex(x, y) = (f_xy − f_x · f_y) / (min(f_x, f_y) − f_x · f_y), after Wilks and others."""
    return np.divide(f_xy - f_x * f_y, np.minimum(f_x, f_y) - f_x * f_y)


# §2.5, Hypothesis 3: the more often two subterms share an NP, the more one depends on the other.
# Each Strategy gives what every such NP adds to its count, so the count is the sum.


class Cooccurrences(NamedTuple):
    """One entry for each distinct raw NP in which a subterm x stands before a subterm y."""

    frequency: Ints
    """How often the NP occurs."""
    words_between: Ints
    """How many words part x from y, where they are closest."""
    other_words: Ints
    """How many words the NP has besides x and y."""


def fco(nps: Cooccurrences) -> Ints:
    """Strategy 3.1, the frequency of co-occurrence: x and y are in one NP, however far apart."""
    return nps.frequency


def fcco(nps: Cooccurrences) -> Ints:
    """Strategy 3.2, the frequency of continuous co-occurrence: x and y are side by side."""
    return np.where(nps.words_between == 0, nps.frequency, 0)


def ficco(nps: Cooccurrences) -> Ints:
    """Strategy 3.3, the frequency of independent continuous co-occurrence: x y is the whole NP."""
    return np.where(nps.other_words == 0, nps.frequency, 0)


STRATEGIES = {"fco": fco, "fcco": fcco, "ficco": ficco}


def significant(f1: Counts, f2: Counts, factor: float) -> Bools:
    """§2.5's test of significance: f1 > factor · f2. Footnote 7 uses 1.5, 3 and 5."""
    # As a ratio, a tie is exact: 115 / 100 is 1.15, while 1.15 · 100 falls short of 115 in binary.
    with np.errstate(divide="ignore", invalid="ignore"):
        exceeds: Bools = np.divide(f1, f2) > factor
    return exceeds


def ladder(
    ab: Sequence[Counts] | Ints, ac: Sequence[Counts] | Ints, factors: Sequence[float]
) -> tuple[Ints, Ints]:
    """The end of §2.5: each Strategy is tried only if those before it found no significant lead.

    For a phrase a b c, `ab` and `ac` hold the fco, fcco and ficco of (a, b) and of (a, c). The
    result is the winner, LEFT, RIGHT or UNDECIDED, and the last rung tried, counted from 0.
    """
    winner = np.full(np.shape(ab[0]), UNDECIDED, np.int8)
    last_rung = np.zeros_like(winner)
    for rung, factor in enumerate(factors):
        undecided = winner == UNDECIDED
        last_rung[undecided] = rung
        winner[undecided & significant(ab[rung], ac[rung], factor)] = LEFT
        winner[undecided & significant(ac[rung], ab[rung], factor)] = RIGHT
    return winner, last_rung


# Longer phrases. §1 goes from two words to three subterms and onwards, but gives no procedure.


class Move(NamedTuple):
    """Three subterms that were compared, and the two then joined, as ranges of word numbers."""

    compared: tuple[range, range, range]
    joined: tuple[range, range] | None


def slide(words: int, left_wins: Callable[[range, range, range], bool]) -> Iterator[Move]:
    """Compare three subterms at a time, from the left, until only two remain.

    A win for (a, b) joins them and starts over. Anything else moves one place right, or at the
    end of the phrase joins (b, c) and starts over.
    """
    subterms, at = [range(word, word + 1) for word in range(words)], 0
    while len(subterms) > 2:
        a, b, c = subterms[at : at + 3]
        if left_wins(a, b, c):
            yield Move((a, b, c), joined=(a, b))
            subterms[at : at + 2], at = [range(a.start, b.stop)], 0
        elif c.stop == words:
            yield Move((a, b, c), joined=(b, c))
            subterms[-2:], at = [range(b.start, c.stop)], 0
        else:
            yield Move((a, b, c), joined=None)
            at += 1


# §3: the extractor

STOP_LIST = frozenset(
    """across adding beginning being component consisting defining deriving drop entire example
    following importance important instance interesting kind one particular perspective present
    previous resulting sample serious simple simplest step the thing updating very whole""".split()
)
"""The part of its stop list that §3 prints."""


def four_rules(
    alone: Counts, total: Counts, broken: Truths, stopped: Truths
) -> tuple[Truths, Truths, Truths, Truths]:
    """Whether a phrase passes each rule. A term passes all four, a basic text unit all but rule 3.

    `alone` and `total` are Appendix A's two frequencies: as a whole raw NP, and anywhere in one.
    The paper does not number its rules, and the fourth is inferred from its list of terms.
    """
    return (
        used_independently(alone),  # Rule 1 is Hypothesis 1.
        np.logical_not(broken),  # Rule 2 is Hypothesis 2: in no NP is the `dependency_broken`.
        np.logical_not(stopped),  # Rule 3 is §3's filter: no word is on the stop list.
        total >= 2,  # Rule 4: the phrase is seen more than once.
    )


def score(alone: Ints) -> Floats:
    """Appendix A ranks the terms by their frequency alone."""
    return alone.astype(np.float32)


def list_order(words: Ints, in_terms: Ints) -> Ints:
    """The terms of several words come first, as they stand. Single words follow by Hypothesis 4.

    §4.1: a word is the more likely to be a term, the more terms of several words it is in.
    """
    return np.lexsort((np.where(words == 1, -in_terms, 0), words == 1))

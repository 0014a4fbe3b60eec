"""Where `refined` departs from the paper, as plain functions. docs/similarity.md has the reasons.

W is a target and t a neighbour. Whatever is not here is the paper's own.
"""

import math
from dataclasses import replace

import numpy as np

from engine.arrays import Bools, Floats, Ints
from engine.counts.usage import PARTS
from engine.papers import islam_inkpen as paper
from engine.settings import Settings
from engine.similarity.results.pairs import Parameters

NAME_LOSS = 0.8
"""The weight that an occurrence loses as a name, so that *Bush* says little about *bush*."""

NAME_DISCOUNT = 0.4
"""The share of its weight that a name loses as a neighbour, at full damping."""

BURST_SPAN = 2_000
"""Occurrences at most this many content words apart are taken to repeat one another."""

DIRECT_SHARE = 0.1
"""The part of the scale that is kept for the two words being in each other's lists."""

SLOT_REACH = 3
"""By default, the slot *‹near› t* reaches so many content words."""

SLOT_SAMPLE = 5_000
"""The slots of a commoner word are counted in this many of its occurrences."""

_WEIGHT_STEP = 2.0**-19


def parameters_for(settings: Settings, tokens: int) -> Parameters:
    """The settings, and the method's defaults for what they leave open. `tokens` is m."""
    if settings.method == "paper":
        defaults = Parameters("paper", paper.ALPHA, automatic_delta(tokens), paper.GAMMA, "lists")
    else:
        defaults = _defaults(tokens)
    return replace(
        defaults,
        alpha=settings.alpha or defaults.alpha,
        delta=defaults.delta if settings.delta == "auto" else settings.delta,
        gamma=settings.gamma or defaults.gamma,
        overlap=settings.overlap or defaults.overlap,
    )


def alike_parameters(settings: Settings, tokens: int) -> Parameters:
    """The same for the score over slots. α is the reach of the slot *‹near› t*.

    A short list would keep only the rarest slots, which tell of one phrase and not of a meaning.
    So the lists are long, and a large corpus saves its room by ignoring rare slots.

    The settings' α and δ are those of the windows, and these two move in proportion.
    """
    usual, related = _defaults(tokens), parameters_for(settings.changed(method="refined"), tokens)
    delta = round(min(max(math.sqrt(tokens / 35_000_000), 0.3), 1.0), 1)
    return Parameters(
        "refined",
        alpha=max(round(SLOT_REACH * related.alpha / usual.alpha), 1),
        delta=float(f"{delta * related.delta / usual.delta:.2g}"),
        gamma=related.gamma,
        overlap="lists",
        floor=max(min(round(tokens ** (1 / 8)), 5), tokens // 350_000, 1),
        half_evidence=related.half_evidence,
        kind="alike",
        least_beta=related.least_beta,
        sample=SLOT_SAMPLE,
    )


def automatic_delta(tokens: int) -> float:
    """δ for `paper`: 6.5 · ∛(m / 50 million), but from 0.7 to 6.5.

    The paper gives no rule, only those two values: for its walk-through, and for the BNC, which
    has about 50 million content words.
    """
    return round(min(max(paper.DELTA * math.cbrt(tokens / 50_000_000), 0.7), paper.DELTA), 1)


def _defaults(tokens: int) -> Parameters:
    """A small corpus needs all of its evidence, and has to doubt it. A large one can be choosy."""
    size = max(tokens / 100_000, 1) ** 0.25
    large = round(min((size - 1) / 3, 1.0), 1)
    return Parameters(
        "refined",
        alpha=round(10 - 3 * large),
        delta=round(1.2 + 0.32 * size, 1),
        gamma=2.0,
        overlap="positive",
        floor=round(size + 0.6),
        # In a few paragraphs no word can be much rarer than another, so every PMI is small.
        shift=round((1 - large**2) * min(tokens / 1_000, 1), 2),
        half_evidence=0.4,
        damping=large,
        least_beta=30.0,
        power=round(1 / (1 + 3 * large), 2),
    )


def candidate_floor(tokens: int, parameters: Parameters) -> int:
    """How often a word must occur for `similar` to list it. A few slots are soon shared by luck."""
    return max(round(math.pow(tokens, 1 / 6 if parameters.kind == "alike" else 1 / 8)), 2)


def list_limit(f_W: int, n: int, parameters: Parameters) -> float:
    """The paper's β, or `least_beta` if that is more: a rare word needs all that it has."""
    return max(paper.beta(f_W, n, parameters.delta), parameters.least_beta)


def occurrence_weights(is_name: Bools, nearby: Ints, damping: float) -> Floats:
    """(1 − 0.8 · damping if a name) / √(occurrences nearby)^damping, scaled to a mean of 1."""
    weights = (1 - NAME_LOSS * damping * is_name) / nearby ** (damping / 2)
    scaled: Floats = weights * (len(weights) / weights.sum())
    return scaled


def evidence(f_b: Ints | Floats, weighted: Floats) -> Floats:
    """f^b, but at most 1.5 times the weighted count: distant meetings are weaker evidence."""
    capped: Floats = np.minimum(f_b, 1.5 * weighted)
    return capped


def evidence_factor(evidence: Floats, half_evidence: float) -> Floats:
    """e / (e + half): the share of a PMI that is believed on so much evidence."""
    return evidence / (evidence + half_evidence)


def slot_factor(f_t: Ints, floor: int) -> Floats:
    """f^t / (f^t + floor): a slot that is seldom filled gives any filler a high PMI."""
    return f_t / (f_t + floor)


def name_factor(name_shares: Floats, damping: float) -> Floats:
    """1 − 0.4 · damping · the share of t's occurrences that are names."""
    return 1 - NAME_DISCOUNT * damping * name_shares


def weight(shifted_pmi: Floats, evidence_factor: Floats, own_factor: Floats | float) -> Floats:
    """The product of the three, which stands where the paper has f^pmi.

    `own_factor` is the neighbour's `name_factor` or `slot_factor`.

    It is rounded to about six decimals: the noise of addition then breaks no tie, and single
    precision holds the value exactly.
    """
    return np.rint(shifted_pmi * evidence_factor * own_factor / _WEIGHT_STEP) * _WEIGHT_STEP


def reading_order(f_b: Ints) -> Ints:
    """Of a list that is best first: the neighbours that were met only once follow all the others.

    Together they are good evidence, so they keep their weights. But any one may be chance.
    """
    return np.argsort(f_b == 1, kind="stable")


def direct_share(parameters: Parameters) -> float:
    """Under `--overlap lists` only shared words count, and no word is in its own list."""
    counted = parameters.method == "refined" and parameters.overlap == "positive"
    return DIRECT_SHARE if counted else 0.0


def scale(self_a: Floats, self_b: Floats) -> Floats:
    """1 / √(raw(a, a) · raw(b, b)), or 0 if either list is empty."""
    mean = np.sqrt(self_a) * np.sqrt(self_b)
    inverse: Floats = np.divide(1, mean, out=np.zeros_like(mean), where=mean > 0)
    return inverse


def class_match(shares_a: Floats, shares_b: Floats) -> Floats:
    """Σ √(a's share in a word class · b's share in it): 1 for two nouns, 0 for noun and verb."""
    match: Floats = np.sqrt(shares_a * shares_b).sum(axis=-1)
    return match


def parts_by_chance(frequency: Ints | int) -> Floats:
    """How many of the corpus's parts a word would reach if it were scattered at random."""
    parts: Floats = PARTS * (1 - np.power(1 - 1 / PARTS, frequency))
    return parts


def spread_factor(parts_reached: Ints, frequency: Ints) -> Floats:
    """∜(the parts of the corpus that a word reaches / those that it would reach by chance).

    A word that keeps to one chapter shares that chapter's phrases, and not only its meaning.
    """
    factor: Floats = np.minimum(parts_reached / parts_by_chance(frequency), 1) ** 0.25
    return factor


def sim(overlap: Floats, direct: Floats, share: float, power: float) -> Floats:
    """min(1, (1 − share) · overlap + share · direct)^power."""
    mixed = (1 - share) * overlap + share * direct
    # The tolerance keeps a word's score with itself at exactly 1.
    score: Floats = np.where(mixed > 1 - 1e-12, 1.0, mixed) ** power
    return score


def synonymy(related: float, alike: float, power: float) -> float:
    """The mean of the two scores, taken before the root that `related` has had."""
    return float(((related ** (1 / power) + alike) / 2) ** power)

"""The built-in tagger: readings, leans learnt from the corpus itself, then context rules."""

from functools import cache

import numpy as np

from engine.arrays import Ints
from engine.grammar import rules
from engine.grammar.kinds import FIRST_DOUBT, KIND_TAG, LEANS, kind_mask
from engine.grammar.matching import Stage, spread
from engine.grammar.readings import Readings
from engine.index.blocks import Flag
from engine.index.index import Index

BLOCK_TOKENS = 1 << 17
_SAMPLED_BLOCKS = 12

# The share of a word's uses outside noun phrases: where one lean ends and the next begins, and
# what each lean stands for before the corpus is read. That prior weighs as much as three uses.
_LEAN_BOUNDS = (0.03, 0.35, 0.85)
_PRIOR_SHARES = np.array([0.01, 0.15, 0.6, 0.97])
_PRIOR_WEIGHT = 3


@cache
def _stages() -> tuple[Stage, Stage]:
    return Stage(rules.SURE), Stage(rules.LIKELY)


def settle(index: Index, block: slice, kinds: Ints) -> Ints:
    """The `Tag` of each token in a range of whole sentences, given its kind out of context."""
    return KIND_TAG.take(_apply(index, block, kinds, _stages()))


def learn_leans(index: Index, readings: Readings) -> None:
    """Move each doubtful word's lean towards what the sure rules make of it in this corpus."""
    blocks = list(index.sentence_blocks(BLOCK_TOKENS))
    doubtful = np.flatnonzero(readings.plain >= FIRST_DOUBT)
    lean = (readings.plain[doubtful] - FIRST_DOUBT) % LEANS
    family = readings.plain[doubtful] - lean
    uses, outside = (np.zeros(len(index.words)) for _ in range(2))
    verbal, adjectival = kind_mask("verb|nonfinite"), kind_mask("adjective")
    for block in blocks[:: -(-len(blocks) // _SAMPLED_BLOCKS)]:
        before = readings.kinds(block)
        after = _apply(index, block, before, _stages()[:1])
        settled = np.flatnonzero(after != before)
        before, after = before[settled], after[settled]
        words = readings.form_word[index.tokens[block][settled]]
        against = verbal[after] | (adjectival[after] & kind_mask("adj_noun")[before])
        uses += np.bincount(words, minlength=len(uses))
        outside += np.bincount(words[against], minlength=len(uses))
    words = readings.form_word[doubtful]
    shares = (outside[words] + _PRIOR_WEIGHT * _PRIOR_SHARES[lean]) / (uses[words] + _PRIOR_WEIGHT)
    learnt = family + np.digitize(shares, _LEAN_BOUNDS)
    same = readings.running[doubtful] == readings.plain[doubtful]
    readings.running[doubtful[same]] = learnt[same]
    readings.plain[doubtful] = learnt


def _apply(index: Index, block: slice, kinds: Ints, stages: tuple[Stage, ...]) -> Ints:
    padded, is_token = spread(kinds, (index.flags[block] & int(Flag.SENTENCE)) > 0)
    for stage in stages:
        stage.apply(padded)
    return padded[is_token]

import random

import numpy as np
import pytest

from engine.grammar import rules
from engine.grammar.function_words import LISTED
from engine.grammar.kinds import FIRST_DOUBT, KIND, LEANS, kind_mask
from engine.grammar.matching import REACH, Stage

LANDMARK = kind_mask("LANDMARK")


def slow_stage(table, kinds):
    """Each family in turn, each token, each rule."""
    variants = [(tests, KIND[rule.result]) for rule in table for tests in rule.variants()]
    family = lambda kind: (kind - FIRST_DOUBT) // LEANS  # noqa: E731
    start, kinds = list(kinds), list(kinds)
    for turn in dict.fromkeys(family(int(tests[0].argmax())) for tests, _ in variants):
        seen = list(kinds)
        for at in (at for at, kind in enumerate(seen) if family(kind) == turn):
            around = {offset: seen[at + offset] for offset in range(-REACH, REACH + 1)}
            around["since"] = next(kind for kind in start[at - 1 :: -1] if LANDMARK[kind])
            around["until"] = next(kind for kind in start[at + 1 :] if LANDMARK[kind])
            for tests, result in variants:
                if all(allowed[around[where]] for where, allowed in tests.items()):
                    kinds[at] = result
                    break
    return kinds


@pytest.mark.parametrize("table", [rules.SURE, rules.LIKELY], ids=["sure", "likely"])
def test_bit_tables_agree_with_trying_each_rule(table):
    margin = [KIND["edge"]] * REACH
    kinds = margin + random.Random(1).choices(range(len(KIND)), k=4000) + margin
    found = np.array(kinds, np.uint8)
    Stage(table).apply(found)
    assert found.tolist() == slow_stage(table, kinds)
    assert found.tolist() != kinds


def test_rules_stay_within_reach_and_within_one_family():
    for rule in rules.SURE + rules.LIKELY:
        for tests in rule.variants():
            assert all(abs(where) <= REACH for where in tests if isinstance(where, int)), rule
            families = (np.flatnonzero(tests[0]) - FIRST_DOUBT) // LEANS
            assert families.min() == families.max() >= 0, rule


def test_listed_words_name_real_kinds():
    assert set(LISTED.values()) <= KIND.keys()

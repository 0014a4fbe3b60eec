import random

import pytest

from engine.index.selection import Selection
from tests.engine.selections import corpus_over
from tests.engine.terms import oracle

NOUNS = ("valve", "piston", "gasket", "engine", "cylinder")


@pytest.fixture(scope="module", params=range(8))
def case(request, index_of):
    """Few words and lopsided counts, so that every rung and every rule decides something."""
    chance = random.Random(request.param)
    nouns = NOUNS[: chance.randint(2, 5)]
    distinct = [
        tuple(chance.choices(nouns, k=chance.choice((1, 2, 2, 3, 3, 4, 6)))) for _ in range(16)
    ]
    phrases = [phrase for phrase in distinct for _ in range(chance.choice((1, 1, 2, 7)))]
    factors = chance.choice([(1.5, 3, 5), (1.5, 3, 5), (1, 1, 1), (1000, 1.2, 2), (50, 50, 1)])
    stops = set(nouns[3:4])
    settings = dict(
        method="paper",
        stop_list=stops,
        **dict(zip(("fco_factor", "fcco_factor", "ficco_factor"), factors, strict=True)),
    )
    index = index_of(" ".join(f"We looked at the {' '.join(phrase)}." for phrase in phrases))
    rules = {run: oracle.rules(phrases, run, stops, factors) for run in oracle.runs(phrases)}
    return corpus_over(Selection(index), **settings), phrases, rules, factors


def test_the_list_is_what_passes_the_four_rules(case):
    terms, phrases, rules, _ = case
    expected = {
        " ".join(run): (oracle.alone(phrases, run), oracle.total(phrases, run))
        for run, passed in rules.items()
        if all(passed)
    }
    listed = list(terms.terms())
    assert {term.term: (term.alone, term.total) for term in listed} == expected

    def in_terms(text):
        return sum(f" {text} " in f" {other} " for other in expected if other != text)

    assert all((t.score, t.in_terms) == (t.alone, in_terms(t.term)) for t in listed)
    places = [(0, 0, -t.alone) if " " in t.term else (1, -t.in_terms, -t.alone) for t in listed]
    assert places == sorted(places)


def test_every_run_gets_the_oracles_verdict(case):
    terms, phrases, rules, factors = case
    for run, passed in sorted(rules.items())[::2]:
        text = " ".join(run)
        verdict = terms.why(text)
        assert [rule.passed for rule in verdict.rules] == passed
        assert verdict.accepted == all(passed)
        assert terms.term_lines(text).total == verdict.total == oracle.total(phrases, run)
        assert (
            terms.term_lines(text, alone=True).total == verdict.alone == oracle.alone(phrases, run)
        )
        if breach := verdict.breach:
            a, c, b = (tuple(part.split()) for part in (breach.a, breach.c, breach.b))
            rung = ("fco", "fcco", "ficco").index(breach.measure)
            assert a + b == run
            assert oracle.starts(tuple(breach.noun_phrase.split()), a + c + b)
            assert oracle.gives_a_to_c(phrases, a, c, b, factors)
            assert breach.with_c == oracle.counts(phrases, a, c)[rung]
            assert breach.with_b == oracle.counts(phrases, a, b)[rung]


def test_cvalue_and_the_orders(case):
    terms, phrases, _, _ = case
    for term in terms.terms(rejected=True):
        assert term.cvalue == pytest.approx(oracle.cvalue(phrases, tuple(term.term.split())))
    words = [term.term.split() for term in terms.terms(order="alphabetical")]
    assert words == sorted(words)


def test_basic_text_units_skip_rule_three(case):
    terms, _, rules, _ = case
    expected = {" ".join(run) for run, (one, two, _, four) in rules.items() if one and two and four}
    units = terms.units()
    assert {unit.term for unit in units.units} == expected
    assert units.reduction == pytest.approx(1 - len(expected) / len(rules))


def test_the_funnel_counts_what_each_rule_leaves(case):
    terms, phrases, rules, _ = case
    raw, _, *tests = terms.funnel(words="all").stages
    assert raw.remaining == len(set(phrases))
    assert [stage.remaining for stage in tests] == [
        sum(all(passed[:number]) for passed in rules.values()) for number in (1, 2, 3, 4)
    ]

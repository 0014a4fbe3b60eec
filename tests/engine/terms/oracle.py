"""The four rules, slowly. A noun phrase is a tuple of words, and `phrases` lists occurrences."""

import math


def starts(phrase, run):
    return [at for at in range(len(phrase)) if phrase[at : at + len(run)] == run]


def alone(phrases, run):
    return phrases.count(run)


def total(phrases, run):
    return sum(len(starts(phrase, run)) for phrase in phrases)


def runs(phrases):
    return {p[i:j] for p in phrases for i in range(len(p)) for j in range(i + 1, len(p) + 1)}


def counts(phrases, a, b):
    """fco, fcco and ficco."""
    fco = sum(any(i + len(a) <= j for i in starts(p, a) for j in starts(p, b)) for p in phrases)
    return fco, sum(bool(starts(p, a + b)) for p in phrases), alone(phrases, a + b)


def gives_a_to_c(phrases, a, c, b, factors):
    rungs = zip(counts(phrases, a, c), counts(phrases, a, b), factors, strict=True)
    for with_c, with_b, factor in rungs:
        if with_c > with_b * factor:
            return True
        if with_b > with_c * factor:
            return False
    return False


def broken(phrases, run, factors):
    return any(
        gives_a_to_c(phrases, run[:split], phrase[i + split : j], run[split:], factors)
        for split in range(1, len(run))
        for phrase in set(phrases)
        for i in starts(phrase, run[:split])
        for j in starts(phrase, run[split:])
        if i + split < j
    )


def rules(phrases, run, stops, factors):
    """Whether the run passes each of the four."""
    return [
        alone(phrases, run) > 0,
        not broken(phrases, run, factors),
        not stops & set(run),
        total(phrases, run) >= 2,
    ]


def cvalue(phrases, run):
    hosts = [p for p in set(phrases) if p != run for _ in starts(p, run)]
    nested = sum(map(phrases.count, hosts)) / len(hosts) if hosts else 0
    return math.log2(len(run) + 1) * (total(phrases, run) - nested)

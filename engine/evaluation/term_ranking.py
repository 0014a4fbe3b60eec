"""How well a ranking of terms matches a gold list."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np

from engine.arrays import Ints
from engine.evaluation.gold import Gold
from engine.evaluation.gold_phrases import GoldTerm
from engine.evaluation.results import Estimate, Evaluation, Miss, share
from engine.evaluation.statistics import Statistic, estimate, mean
from engine.progress import Progress
from engine.terms.results import Term

Explain = Callable[[str], tuple[int, str]]
"""For a gold term that no row matches: its occurrences, and the reason."""

_ENDINGS = ("ies", "es", "s", "e", "y")
_SHORTEST_STEM = 2
_TOP = 100


def folded(term: str) -> str:
    """A spelling that a term shares with its regular plural: *Bodies* and *body* give *bod*."""
    return " ".join(map(_stem, term.lower().replace("’", "'").split()))


def _stem(word: str) -> str:
    stems = (word.removesuffix(ending) for ending in _ENDINGS if word.endswith(ending))
    return next((stem for stem in stems if len(stem) >= _SHORTEST_STEM), word)


def evaluate_terms(
    gold: Gold[GoldTerm],
    ranking: Iterable[Term],
    explain: Explain,
    progress: Progress,
) -> Evaluation:
    """`ranking` has every candidate, best first, and the accepted ones are the list.

    Terms that fold alike count once, at their first place. One-word terms are scored apart.
    """
    ranked: dict[str, Term] = {}
    listed = set()
    for term in ranking:
        ranked.setdefault(key := folded(term.term), term)
        if term.accepted:
            listed.add(key)
    every = {folded(item.term): item for item in reversed(gold.items)}
    wanted = {key: item for key, item in reversed(every.items()) if " " in key}
    candidates = [key for key in ranked if " " in key]
    singles = sorted(key for key in listed if " " not in key)
    if len(wanted) == len(every):
        singles = []
    hits = np.array([key in every for key in singles], float)
    single = Statistic("single_word_precision", "single-word precision", lambda n: mean(hits[n]))
    covered = len(wanted.keys() & ranked.keys())
    missed = [(item, ranked.get(key)) for key, item in wanted.items() if key not in listed]
    extra = [(n, ranked[k]) for n, k in enumerate(candidates, 1) if k in listed and k not in wanted]
    return Evaluation(
        task="terms",
        gold=gold.name,
        figures=(
            *_multiword_figures(candidates, listed, list(wanted), progress),
            *estimate([single], len(singles), progress),
        ),
        items=len(wanted),
        covered=covered,
        coverage=f"{share(covered, len(wanted), 'multi-word gold term')} among the candidates.",
        misses=(
            *_missed(missed, explain, progress),
            *(Miss("extra", None, (t.term,), None, t.total, f"Rank {n:,}.") for n, t in extra),
        ),
        notes=(*_why_undefined(len(wanted), len(every), len(singles)), *gold.notes),
    )


def _multiword_figures(
    candidates: list[str], listed: set[str], wanted: list[str], progress: Progress
) -> tuple[Estimate, ...]:
    """The items are the candidates in their order, and then the gold terms that are none."""
    keys = list(dict.fromkeys([*candidates, *wanted])) if wanted else []
    in_gold = np.fromiter(map(set(wanted).__contains__, keys), bool)
    in_list = np.fromiter(map(listed.__contains__, keys), bool)
    in_both = in_gold & in_list

    def places(ids: Ints) -> Ints:
        """The ranks, from 1, at which gold terms stand."""
        return np.flatnonzero(in_gold[ids[ids < len(candidates)]]) + 1

    def f1(ids: Ints) -> float | None:
        return _ratio(2 * in_both[ids].sum(), in_gold[ids].sum() + in_list[ids].sum())

    def at_top(ids: Ints) -> float | None:
        return len(places(ids[:_TOP])) / _TOP if wanted else None

    def average_precision(ids: Ints) -> float | None:
        found = places(ids)
        return _ratio((np.arange(1, len(found) + 1) / found).sum(), in_gold[ids].sum())

    statistics = (
        Statistic("f1", "F1", f1),
        Statistic("p@100", "precision at 100", at_top),
        Statistic("ap", "average precision", average_precision),
        Statistic("precision", "precision", lambda n: _ratio(in_both[n].sum(), in_list[n].sum())),
        Statistic("recall", "recall", lambda n: _ratio(in_both[n].sum(), in_gold[n].sum())),
    )
    return estimate(statistics, len(keys), progress)


def _ratio(part: float, whole: float) -> float | None:
    return float(part / whole) if whole else None


def _missed(
    missed: list[tuple[GoldTerm, Term | None]],
    explain: Explain,
    progress: Progress,
) -> list[Miss]:
    """The commonest in the corpus first."""
    graded = []
    for done, (item, term) in enumerate(missed):
        progress("Finding the missed terms", done / len(missed))
        count, reason = (term.total, term.reason) if term else explain(item.term)
        graded.append((count, Miss("missed", item.line, (item.term,), "term", count, reason)))
    return [miss for _, miss in sorted(graded, key=lambda each: -each[0])]


def _why_undefined(multiword: int, gold: int, listed_singles: int) -> Iterator[str]:
    if not multiword:
        yield "The gold list has no term of two or more words, which the main figures need."
    if multiword == gold:
        yield "The gold list has no one-word term, so there is no single-word precision."
    elif not listed_singles:
        yield "No one-word term was accepted, so there is no single-word precision."

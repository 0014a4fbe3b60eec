"""The terms part of the accuracy benchmark: gold lists by language, and books' own glossaries."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from benchmarks.accuracy_tables import Bench, cell, mean, require_found, section
from engine.corpus import Corpus
from engine.evaluation.gold_phrases import read_terms
from engine.evaluation.term_ranking import evaluate_terms, folded
from engine.progress import no_progress
from engine.terms.listing import Terms, terms_of
from engine.terms.results import Term

Rankings = dict[str, list[Term]]
"""For each system, every candidate, best first. The accepted ones are its list."""

_FOLDERS = {"en": "terms", "fr": "terms-fr", "nl": "terms-nl"}
_SYSTEMS = ("`refined`", "`paper`", "frequency")
_MULTI_WORD = {"F1": "f1", "precision at 100": "p@100", "average precision": "ap"}
_FIRST_TERMS = (500, 2000)
_OFFERED, _AT_A_TIME = 600, 20
_NOTE = "`frequency` orders the candidates of `refined` by count, and lists those seen twice."


def terms(bench: Bench) -> str:
    english = bench.data / _FOLDERS["en"]
    require_found(sorted(english.glob("*/gold.tsv")), english)
    domains = {
        language: {gold: _rankings(bench.open(gold.parent / "text", language)) for gold in golds}
        for language, folder in _FOLDERS.items()
        if (golds := sorted((bench.data / folder).glob("*/gold.tsv")))
    }
    tables = [
        _any_length(domains),
        _review(bench, domains),
        _multi_word(domains["en"]),
        *_glossaries(bench),
    ]
    return "\n\n".join([*tables, _NOTE])


def _rankings(corpus: Corpus) -> Rankings:
    """Ties in frequency go alphabetically, so that no part of the score reaches the baseline."""
    refined = list(corpus.terms(rejected=True))
    paper = list(corpus.with_settings(method="paper").terms(rejected=True))
    commonest = sorted(refined, key=lambda term: (-term.total, term.key))
    frequency = [replace(term, accepted=term.total >= 2) for term in commonest]
    return dict(zip(_SYSTEMS, (refined, paper, frequency), strict=True))


def _any_length(domains: dict[str, dict[Path, Rankings]]) -> str:
    rows = []
    for language, golds in domains.items():
        for system in _SYSTEMS:
            found = [any_length_figures(golds[gold][system], _gold(gold)) for gold in golds]
            f1, at_100 = zip(*found, strict=True)
            each = ", ".join(f"{value:.3f}" for value in f1)
            rows.append([language, system, f"{fmean(f1):.3f}", each, f"{fmean(at_100):.3f}"])
    heads = ["language", "", "mean F1", "F1 by domain", "mean precision at 100"]
    return section("Terms of any length", heads, rows)


def any_length_figures(ranking: Iterable[Term], gold: set[str]) -> tuple[float, float]:
    """F1 and precision at 100. A row is right if the gold has any way in which it is written."""
    listed = [_spellings(t.term, *t.variants, *t.forms) for t in ranking if t.accepted]
    right = [bool(spellings & gold) for spellings in listed]
    precision = sum(right) / max(len(right), 1)
    recall = len(gold & set().union(*listed)) / len(gold)
    return 2 * precision * recall / (precision + recall or 1), sum(right[:100]) / 100


def _review(bench: Bench, domains: dict[str, dict[Path, Rankings]]) -> str:
    rows = []
    for language, golds in domains.items():
        lists = [(terms_of(bench.open(g.parent / "text", language)._open), _gold(g)) for g in golds]
        unaided, taught = (
            [reviewed_share(terms, gold, step) for terms, gold in lists]
            for step in (_OFFERED, _AT_A_TIME)
        )
        each = ", ".join(f"{share:.3f}" for share in taught)
        rows.append([language, f"{fmean(unaided):.3f}", f"{fmean(taught):.3f}", each])
    title = f"Share of gold terms among the first {_OFFERED} that a reviewer is offered"
    return section(title, ["language", "without learning", "with it", "by domain"], rows)


def reviewed_share(terms: Terms, gold: set[str], at_a_time: int) -> float:
    """The gold accepts or rejects the best new terms, so many at a time."""
    decisions: dict[str, bool] = {}
    for _ in range(_OFFERED // at_a_time):
        offered = terms.taught(decisions).listed("score", False).without(decisions)[:at_a_time]
        right = {t.key: bool(_spellings(t.term, *t.variants, *t.forms) & gold) for t in offered}
        decisions = decisions | right
    return sum(decisions.values()) / _OFFERED


def _multi_word(golds: dict[Path, Rankings]) -> str:
    means, by_domain = [], []
    for system in _SYSTEMS:
        figures = []
        for gold, rankings in golds.items():
            found = evaluate_terms(
                read_terms(gold), rankings[system], lambda phrase: (0, ""), no_progress
            )
            figures.append([found.figure(name) for name in _MULTI_WORD.values()])
            cells = (cell(figure, system == "`refined`") for figure in figures[-1])
            by_domain.append([gold.parent.name, system, *cells])
        means.append(["mean", system, *(cell(mean(each)) for each in zip(*figures, strict=True))])
    by_domain.sort(key=lambda row: row[0])
    return section("Multi-word terms in English", ["domain", "", *_MULTI_WORD], means + by_domain)


def _glossaries(bench: Bench) -> Iterator[str]:
    rows = []
    for path in sorted((bench.data / "books").glob("*.glossary")):
        rankings, gold = _rankings(bench.open(path.with_suffix(".txt"))), _gold(path)
        for first in _FIRST_TERMS:
            shares = (f"{glossary_share(rankings[each], gold, first):.3f}" for each in _SYSTEMS)
            rows.append([path.stem, f"{len(gold):,}", f"{first:,}", *shares])
    if rows:
        title = "Share of a book's glossary among its first terms"
        yield section(title, ["book", "entries", "first", *_SYSTEMS], rows)


def glossary_share(ranking: Iterable[Term], gold: set[str], count: int) -> float:
    """The share of the gold that is a headword or a variant among the first terms."""
    first = [term for term in ranking if term.accepted][:count]
    found = _spellings(*(text for term in first for text in (term.term, *term.variants)))
    return len(gold & found) / len(gold)


def _gold(path: Path) -> set[str]:
    return {folded(item.term) for item in read_terms(path).items}


def _spellings(*texts: str) -> set[str]:
    return {folded(text.replace("' ", "'")) for text in texts}

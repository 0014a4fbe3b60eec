"""The terms part of the accuracy benchmark: gold lists by language, and books' own glossaries."""

import csv
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.accuracy_tables import Bench, cell, mean, require_found, section
from benchmarks.left_out_terms import MEASURES, GoldSet, left_out_table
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
_STORED, _TIMED = (0, 2000), 31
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
        *_left_out(bench, domains),
        *_decisions(bench),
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
    for path in _books(bench):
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


def _left_out(bench: Bench, domains: dict[str, dict[Path, Rankings]]) -> Iterator[str]:
    sets = [
        _gold_set(bench.open(gold.parent / "text", language), gold, gold.parent.name, language)
        for language, golds in domains.items()
        for gold in golds
    ]
    for gold in _books(bench):
        sets.append(_gold_set(bench.open(gold.with_suffix(".txt")), gold, gold.stem, gold.stem))
    if len({each.domain for each in sets}) > 1:
        yield left_out_table(sets)


def _gold_set(corpus: Corpus, path: Path, domain: str, group: str) -> GoldSet:
    terms, gold, is_book = terms_of(corpus._open), _gold(path), path.suffix == ".glossary"
    ranking = terms.ranking
    ids = np.sort(ranking.ordered("score", terms.eligible))
    numbers = {spelling: number for number, spelling in enumerate(sorted(gold))}
    pairs = [
        (row, numbers[spelling])
        for row, term in enumerate(terms.lazy(ids))
        for spelling in _spellings(term.term, *term.variants, *(() if is_book else term.forms))
        if spelling in gold
    ]
    matches = np.array(pairs, int).reshape(-1, 2)
    measured = ranking.termhood.clues(ids)
    clues = np.column_stack([measured[name] for name in MEASURES]).astype(float)
    return GoldSet(domain, group, is_book, clues, matches, len(gold), ranking.threshold)


def _decisions(bench: Bench) -> Iterator[str]:
    """The app saves a decision and moves on, and re-ranks when it is idle. A script does both."""
    for gold in _books(bench)[-1:]:
        rows = []
        for stored in _STORED:
            with TemporaryDirectory() as folder:
                corpus = Corpus(
                    gold.with_suffix(".txt"),
                    cache_dir=bench.work / "cache",
                    decisions=Path(folder, "decisions.jsonl"),
                )
                seconds = _decision_times(corpus, _gold(gold), stored, Path(folder, "stored.csv"))
            rows.append([f"{stored:,}", *(f"{1000 * each:.1f} ms" for each in seconds)])
        heads = ["decisions stored", "to save one", "to re-rank, and get the next new term"]
        yield section(f"From a decision to the next row in {gold.stem}", heads, rows)


def _decision_times(corpus: Corpus, gold: set[str], stored: int, file: Path) -> list[float]:
    """Medians, after the best terms have been decided by the gold."""
    if stored:
        with file.open("w", encoding="utf-8", newline="") as table:
            decided = (
                (term.term, "accepted" if folded(term.term) in gold else "rejected")
                for term in corpus.terms(limit=stored)
            )
            csv.writer(table).writerows([("term", "status"), *decided])
        corpus.import_terms(file)
    saving, ranking = [], []
    term = corpus.terms(status="new", limit=1)[0].term
    for _ in range(_TIMED):
        started = time.perf_counter()
        (corpus.accept if folded(term) in gold else corpus.reject)(term)
        saved = time.perf_counter()
        term = corpus.terms(status="new", limit=1)[0].term
        saving.append(saved - started)
        ranking.append(time.perf_counter() - saved)
    return [median(saving), median(ranking)]


def _books(bench: Bench) -> list[Path]:
    return sorted((bench.data / "books").glob("*.glossary"))


def _gold(path: Path) -> set[str]:
    return {folded(item.term) for item in read_terms(path).items}


def _spellings(*texts: str) -> set[str]:
    return {folded(text.replace("' ", "'")) for text in texts}

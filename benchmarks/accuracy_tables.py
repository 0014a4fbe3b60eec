"""What the parts of the accuracy benchmark share: their data, and Markdown tables."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

from engine.corpus import Corpus
from engine.errors import CorpusError
from engine.evaluation.results import Estimate


@dataclass(frozen=True)
class Bench:
    """`work` holds the cache, the cuts of the corpus and gensim's vectors."""

    data: Path
    work: Path
    with_gensim: bool

    def open(self, path: Path, language: str = "en") -> Corpus:
        say(f"Opening {path}")
        return Corpus(path, language=language, cache_dir=self.work / "cache", warn=say)


def say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def require_found(paths: list[Path], folder: Path) -> list[Path]:
    if not paths:
        raise CorpusError(f"There is no data in {folder}.")
    return paths


def mean(figures: Sequence[Estimate]) -> Estimate:
    values = [figure.value for figure in figures if figure.value is not None]
    value = fmean(values) if len(values) == len(figures) else None
    return replace(figures[0], value=value, interval=None)


def cell(figure: Estimate, with_interval: bool = False) -> str:
    if figure.value is None:
        return "undefined"
    show = ("{:.1%}" if figure.name in ("accuracy", "always_right") else "{:.3f}").format
    if with_interval and figure.interval:
        return f"{show(figure.value)} ({' to '.join(map(show, figure.interval))})"
    return show(figure.value)


def section(title: str, heads: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    table = (f"| {' | '.join(row)} |" for row in (heads, ["---"] * len(heads), *rows))
    return "\n".join([f"## {title}", "", *table])

"""The rows of `benchmarks.speed` for large glossaries, on a book whose cache is warm."""

import csv
import lzma
import re
import shlex
import sys
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import median

from benchmarks.processes import measure
from engine import Corpus

ENTRIES = 10_000
STORED = 2000
DECISIONS = 100


def glossary(data: Path, work: Path) -> Iterator[tuple[str, str, str]]:
    book, cache = data / "books" / "economics.txt", work / "glossary-cache"
    peer = median(_seconds([sys.executable, "-c", "import numpy, textual.app"]) for _ in range(9))

    def run(decisions: Path, *command: object, format: str = "table") -> float:
        options = ["--cache-dir", str(cache), "--decisions", str(decisions), "--format", format]
        line = shlex.join(map(str, command))
        return _seconds([sys.executable, "-m", "explorer", str(book), *options, "-c", line])

    def row(name: str, taken: float) -> tuple[str, str, str]:
        return name, f"{taken:.2f} s", f"{taken / peer:.1f}× the import"

    corpus = Corpus(book, cache_dir=cache, decisions=work / "none.jsonl")
    own = [term.term for term in corpus.terms(rejected=True, limit=ENTRIES)]
    foreign = _word_pairs(min((data / "wikipedia").glob("*.xz")), 2 * ENTRIES)
    run(work / "none.jsonl", "export", work / "warm.tbx", "terms")
    for name, terms in {"the book's candidates": own, "mostly absent": foreign[:ENTRIES]}.items():
        decisions = work / f"{name}.jsonl"
        run(decisions, "import", _termbase(work, terms))
        for format in ("table", "json"):
            first, *later = (run(decisions, "glossary", format=format) for _ in range(4))
            yield row(f"`glossary` of {ENTRIES:,}, {name}, as {format}: after a change", first)
            yield row("the same again", median(later))
        yield row(
            "its export as TBX", run(decisions, "export", work / "g.tbx", "glossary", "--force")
        )
        yield row("its `check`", run(decisions, "check"))
    taken = run(work / "large.jsonl", "import", _termbase(work, foreign))
    yield row(f"`import` of {len(foreign):,} entries", taken)

    none, many = (_each_decision(book, cache, work, own[:stored]) for stored in (0, STORED))
    saved = f"{many * 1000:.1f} ms; with none {none * 1000:.1f} ms"
    yield f"saving a decision, with {STORED:,} stored", saved, f"{many / none:.1f}×"


def _seconds(command: list[str]) -> float:
    return measure(command, watch=False).seconds


def _word_pairs(packed: Path, count: int) -> list[str]:
    """From another text, so that few of them are in the book."""
    with lzma.open(packed, "rt", encoding="utf-8") as text:
        pairs = re.findall(r"\b[a-z]{4,} [a-z]{4,}\b", text.read(3_000_000))
    return list(islice(dict.fromkeys(pairs), count))


def _termbase(work: Path, terms: list[str]) -> Path:
    with (path := work / "termbase.csv").open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows([("Term", "Status"), *((t, "accepted") for t in terms)])
    return path


def _each_decision(book: Path, cache: Path, work: Path, stored: list[str]) -> float:
    corpus = Corpus(book, cache_dir=cache, decisions=work / f"stored-{len(stored)}.jsonl")
    rows, taken = corpus.terms(rejected=True)[STORED : STORED + DECISIONS], []
    if stored:
        corpus.import_terms(_termbase(work, stored))
    for row in rows:
        started = time.perf_counter()
        corpus.accept(row)
        corpus.reviewed_keys()
        taken.append(time.perf_counter() - started)
    return median(taken)

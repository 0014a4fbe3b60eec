"""Speed and memory against peers timed in the same run: `python -m benchmarks.speed DATA`.

DATA holds `wikipedia/part-*.txt.xz`, `pairs/men.tsv` and `books/economics.txt`.
"""

import argparse
import compileall
import lzma
import shlex
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.processes import Conversation, Usage, measure

FIRST_ANSWERS = ("-c", "sim car automobile", "-c", "terms")
IMPORT_PEER = (sys.executable, "-c", "import numpy, textual.app")
NLTK_PEER = """
import sys
from nltk import BigramCollocationFinder, wordpunct_tokenize
lines = open(sys.argv[1], encoding="utf-8")
words = [word for line in lines for word in wordpunct_tokenize(line.lower()) if word.isalpha()]
BigramCollocationFinder.from_words(words, window_size=6)
"""
# The first of each builds the tables, and the others are timed. No question comes twice.
QUESTIONS = {
    "`similar`": [f"similar {word}" for word in "tree car music water king war doctor".split()],
    "`bracket`": [
        f"bracket {phrase}"
        for phrase in (
            "high school student|world war memorial|new york city|united states army|"
            "computer science department|first world cup|national football league"
        ).split("|")
    ],
    "`kwic` of the commonest word": [f"kwic the --limit {rows}" for rows in range(24, 31)],
    "a page of terms": [f"terms --limit {rows}" for rows in range(49, 56)],
}

Row = tuple[str, str, str, str]


def program(corpus: Path, cache: Path, *options: str) -> list[str]:
    return [sys.executable, "-m", "explorer", str(corpus), "--cache-dir", str(cache), *options]


def cold(corpus: Path, cache: Path, runs: int) -> Usage:
    """The run of median time."""
    usages = []
    for _ in range(runs):
        shutil.rmtree(cache, ignore_errors=True)
        usages.append(measure(program(corpus, cache, *FIRST_ANSWERS)))
    return sorted(usages, key=lambda usage: usage.seconds)[runs // 2]


def seconds(command: list[str] | tuple[str, ...], runs: int = 9) -> float:
    return median(measure(command, watch=False).seconds for _ in range(runs))


def megabytes(folder: Path) -> str:
    return f"{sum(file.stat().st_size for file in folder.rglob('*.npy')) / 1e6:,.0f} MB"


def first_answers(parts: Path, cache: Path) -> Iterator[Row]:
    first = min(parts.iterdir())
    peer = seconds([sys.executable, "-c", NLTK_PEER, str(first)], runs=1)
    one = cold(first, cache, runs=3).seconds
    yield (
        "first answers, one part",
        f"{one:.1f} s; NLTK {peer:.1f} s",
        f"{peer / one:.1f}× faster",
        "8×",
    )
    whole = cold(parts, cache, runs=1)
    ratio = f"{whole.seconds / one:.1f}× one part"
    yield "first answers, all parts", f"{whole.seconds:.1f} s", ratio, "at most 11×"
    yield "memory, largest process", f"{whole.largest / 1e9:.2f} GB", "", "1.5 GB"
    yield "memory, all processes", f"{whole.total / 1e9:.2f} GB", "", ""
    yield "cache on disk", f"{megabytes(cache)}", "", ""


def warm_answers(parts: Path, cache: Path, pairs: Path) -> Iterator[Row]:
    peer = seconds(IMPORT_PEER)
    yield "`import numpy, textual.app`", f"{peer:.3f} s", "", ""
    start = seconds(program(parts, cache, "-c", "sim car automobile"))
    yield "warm start and one `sim`", f"{start:.3f} s", f"{start / peer:.2f}× the import", "2×"

    rows = [line.split("\t") for line in pairs.read_text("utf-8").splitlines()]
    with Conversation(program(parts, cache, "--format", "json")) as running:
        running.seconds_for("stats")
        each = sum(running.seconds_for(shlex.join(["sim", *row[:2]])) for row in rows) / len(rows)
        yield (
            f"each `sim` of {len(rows):,}",
            f"{each * 1000:.1f} ms",
            f"1/{peer / each:.0f}",
            "1/25",
        )
        for name, (first, *others) in QUESTIONS.items():
            built = running.seconds_for(first)
            slowest = max(map(running.seconds_for, others))
            times = f"{slowest * 1000:.0f} ms; the first {built:.1f} s"
            yield f"{name}, slowest of {len(others)}", times, f"1/{peer / slowest:.1f}", "1/2"
    yield "cache with `similar`'s table", megabytes(cache), "", ""


def book(path: Path, cache: Path) -> Iterator[Row]:
    yield "a book, first answers, cold", f"{cold(path, cache, runs=3).seconds:.2f} s", "", ""
    warm = seconds(program(path, cache, *FIRST_ANSWERS))
    yield "a book, first answers, warm", f"{warm:.2f} s", "", ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data: Path = parser.parse_args().data
    # An installer compiles the product, as it has compiled the peers.
    for package in ("engine", "explorer"):
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)
    with tempfile.TemporaryDirectory() as work:
        parts, cache = Path(work, "wikipedia"), Path(work, "cache")
        parts.mkdir()
        for packed in sorted((data / "wikipedia").glob("*.xz")):
            (parts / packed.stem).write_bytes(lzma.decompress(packed.read_bytes()))
        print("| | measured | ratio | target |\n|---|---|---|---|")
        for rows in (
            first_answers(parts, cache),
            warm_answers(parts, cache, data / "pairs" / "men.tsv"),
            book(data / "books" / "economics.txt", cache),
        ):
            for row in rows:
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()

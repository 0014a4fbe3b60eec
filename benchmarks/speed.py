"""Speed and memory against peers timed in the same run: `python -m benchmarks.speed DATA`.

DATA holds `wikipedia/part-*.txt.xz`, `pairs/men.tsv`, `books/{economics,astronomy}.txt`,
`thesaurus/wikipedia-1m.txt.xz` and `treebank/en-train.conllu.xz`. It takes about ten minutes, and
needs an idle machine. spaCy is a further peer if its model `en_core_web_sm` is installed.
"""

import argparse
import compileall
import lzma
import re
import shlex
import shutil
import sys
import tempfile
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from statistics import median

from benchmarks.processes import Conversation, Usage, measure
from benchmarks.speed_glossary import glossary

FIRST_ANSWERS = ("-c", "sim car automobile", "-c", "terms")
IMPORT_PEER = (sys.executable, "-c", "import numpy, textual.app")
NLTK_PEER = """
import sys
from nltk import BigramCollocationFinder, wordpunct_tokenize
lines = open(sys.argv[1], encoding="utf-8")
words = [word for line in lines for word in wordpunct_tokenize(line.lower()) if word.isalpha()]
BigramCollocationFinder.from_words(words, window_size=6)
"""
CBOW_PEER = """
import sys
from gensim.models import Word2Vec
from gensim.utils import simple_preprocess
lines = [simple_preprocess(line) for line in open(sys.argv[1], encoding="utf-8")]
Word2Vec(lines, window=3, epochs=15, workers=2).wv.most_similar("tariff")
"""
SPACY_MODEL = "en_core_web_sm"
SPACY_PEER = f"""
import sys, spacy
tagger = spacy.load("{SPACY_MODEL}", enable=["tok2vec", "tagger"])
for _ in tagger.pipe(open(sys.argv[1], encoding="utf-8")):
    pass
"""
SMALL_FILES = 18_000
# The first of each builds the tables, and the others are timed. No question comes twice.
QUESTIONS = {
    "`similar`": [f"similar {word}" for word in "tree car music water horse game doctor".split()],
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

Row = tuple[str, str, str]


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


def stored(cache: Path, parts: Path) -> tuple[str, str]:
    size = sum(file.stat().st_size for file in cache.rglob("*") if file.is_file())
    text = sum(file.stat().st_size for file in parts.iterdir())
    return f"{size / 1e6:,.0f} MB", f"{size / text:.1f}× the text"


def wikipedia(data: Path, work: Path) -> Iterator[Row]:
    parts, cache = work / "wikipedia", work / "cache"
    parts.mkdir()
    for packed in sorted((data / "wikipedia").glob("*.xz")):
        (parts / packed.stem).write_bytes(lzma.decompress(packed.read_bytes()))
    first = min(parts.iterdir())
    peer = seconds([sys.executable, "-c", NLTK_PEER, str(first)], runs=1)
    one = cold(first, cache, runs=3).seconds
    yield "first answers, one part", f"{one:.1f} s; NLTK {peer:.1f} s", f"{peer / one:.1f}× faster"
    whole = cold(parts, cache, runs=1)
    yield (
        "first answers, all parts",
        f"{whole.seconds:.1f} s",
        f"{whole.seconds / one:.1f}× one part",
    )
    memory = f"{whole.largest / 1e9:.2f} GB; all processes {whole.total / 1e9:.2f} GB"
    yield "memory, largest process", memory, ""
    similar = measure(program(parts, cache, "-c", "similar tree"))
    times = f"{similar.seconds:.1f} s, {similar.largest / 1e9:.2f} GB"
    yield "the first `similar`", times, f"{similar.seconds / whole.seconds:.2f}× first answers"
    yield "the cache by then", *stored(cache, parts)
    yield from warm_answers(parts, cache, data / "pairs" / "men.tsv")


def warm_answers(parts: Path, cache: Path, pairs: Path) -> Iterator[Row]:
    peer = seconds(IMPORT_PEER)

    def row(name: str, taken: float, remark: str = "") -> Row:
        return name, f"{taken * 1000:,.0f} ms{remark}", f"{taken / peer:.2g}× the import"

    yield row("`import numpy, textual.app`", peer)
    yield row(
        "warm start and one `sim`", seconds(program(parts, cache, "-c", "sim car automobile"))
    )
    rows = [line.split("\t") for line in pairs.read_text("utf-8").splitlines()]
    names = sorted(part.name for part in parts.iterdir())
    with Conversation(program(parts, cache, "--format", "json")) as running:
        running.seconds_for("stats")
        each = sum(running.seconds_for(shlex.join(["sim", *row[:2]])) for row in rows) / len(rows)
        yield row(f"each `sim` of {len(rows):,}", each)
        for name, (first, *others) in QUESTIONS.items():
            built = running.seconds_for(first)
            slowest = max(map(running.seconds_for, others))
            yield row(f"{name}, slowest of {len(others)}", slowest, f"; the first {built:.1f} s")
        yield row("the first `similar` for a name", running.seconds_for("similar London"))
        running.seconds_for("documents")
        for start, command in enumerate(("sim car automobile", "kwic water", "collocates water")):
            half = ",".join(names[start : start + len(names) // 2])
            taken = running.seconds_for(f"{command} --where file={half}")
            yield row(f"`{command}` in a new half of the parts", taken)


def first_answers(path: Path, other: Path, cache: Path) -> Iterator[Row]:
    """The machine's speed drifts, so each run of ours has one of the import beside it."""
    measure(program(other, known := cache.with_name("known"), "-c", "terms"))
    command, runs = program(path, cache, *FIRST_ANSWERS), []
    for _ in range(9):
        shutil.rmtree(cache, ignore_errors=True)
        shutil.copytree(known, cache)
        runs.append([seconds(each, runs=1) for each in (command, command, IMPORT_PEER)])
    new, warm, peer = map(median, zip(*runs, strict=True))
    empty = cold(path, cache, runs=3).seconds
    yield "`import numpy, textual.app`", f"{peer:.2f} s", ""
    for name, taken in {"a new book": new, "with an empty cache": empty, "warm": warm}.items():
        yield f"first answers, {name}", f"{taken:.2f} s", f"{taken / peer:.1f}× the import"
    if find_spec(SPACY_MODEL):
        peer = seconds([sys.executable, "-c", SPACY_PEER, str(path)], runs=1)
        yield "spaCy's tagger alone on that book", f"{peer:.1f} s", f"{peer / new:.0f}× a new book"


def book(data: Path, work: Path) -> Iterator[Row]:
    path, cache = data / "books" / "economics.txt", work / "book-cache"
    million = data / "thesaurus" / "wikipedia-1m.txt.xz"
    measure(program(million, cache, "-c", "stats"))
    lines = measure(program(million, cache, "-c", "kwic * * --within 100"))
    yield "`kwic * * --within 100` on a million words", f"{lines.largest / 1e6:,.0f} MB", ""
    yield from first_answers(path, data / "books" / "astronomy.txt", cache)
    peer = seconds([sys.executable, "-c", CBOW_PEER, str(path)], runs=3)
    ours = seconds(program(path, cache, "--rebuild", "-c", "similar tariff"), runs=3)
    yield (
        "a book, cold, to `similar`",
        f"{ours:.1f} s; CBOW {peer:.1f} s",
        f"{ours / peer:.2f}× CBOW",
    )

    def warm_run(command: str) -> float:
        return seconds(program(path, cache, "--format", "json", "-c", command), runs=3)

    xlsx, tbx = (
        warm_run(shlex.join(["export", str(work / name), "terms", "--force"]))
        for name in ("terms.xlsx", "terms.tbx")
    )
    yield "its terms as XLSX", f"{xlsx:.2f} s", ""
    for name, taken in {
        "its terms as TBX": tbx,
        "`ambiguous --limit 0`": warm_run("ambiguous --limit 0"),
    }.items():
        yield name, f"{taken:.2f} s", f"{taken / xlsx:.1f}× XLSX"


def formats(data: Path, work: Path) -> Iterator[Row]:
    """Each form of a text is indexed beside the same words in one plain file."""

    def against_plain(name: str, source: Path, lines: list[str]) -> Row:
        (plain := work / "plain.txt").write_text("\n\n".join(lines), "utf-8")
        taken, base = (
            seconds(program(path, work / "format-cache", "--rebuild", "-c", "stats"), runs=3)
            for path in (source, plain)
        )
        return name, f"{taken:.1f} s; plain {base:.1f} s", f"{taken / base:.1f}× plain text"

    treebank = lzma.decompress((data / "treebank" / "en-train.conllu.xz").read_bytes()).decode() * 5
    (tagged := work / "tagged.conllu").write_text(treebank, "utf-8")
    sentences = (re.findall(r"^\d+\t([^\t]+)", block, re.M) for block in treebank.split("\n\n"))
    yield against_plain(
        "indexing a million words of CoNLL-U", tagged, list(map(" ".join, sentences))
    )

    text = lzma.decompress(min((data / "wikipedia").glob("*.xz")).read_bytes()).decode()
    paragraphs = list(filter(None, text.split("\n")))[:SMALL_FILES]
    (folder := work / "small").mkdir()
    for number, paragraph in enumerate(paragraphs):
        (folder / f"{number}.txt").write_text(paragraph, "utf-8")
    yield against_plain(f"indexing {len(paragraphs):,} small files", folder, paragraphs)


def main() -> None:
    parts = {part.__name__: part for part in (book, glossary, formats, wikipedia)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", choices=parts, action="append", help="run this part; repeatable")
    options = parser.parse_args()
    # An installer compiles the product, as it has compiled the peers.
    for package in ("engine", "explorer"):
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)
    print("| | measured | ratio |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as work:
        for name in options.only or parts:
            for row in parts[name](options.data, Path(work)):
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()

"""Measures equivalents, sentence alignment, and the CPU time of the bilingual questions.

    python -m benchmarks.translations DATA [equivalents] [sentences] [speed] [--segments N]

DATA has memories `NAME.tmx`, each with `NAME.tsv`: a term and its right translations to a line.
"""

import argparse
import random
import re
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import fmean, median
from time import perf_counter
from xml.sax.saxutils import escape

from lxml import etree

from engine import Corpus, QueryError
from engine.reading.formats.translations import units
from engine.translations.aligned import aligned_of

_REMOVED = 1 / 20
_SEGMENTS_TO_A_WORD = 4
_SYLLABLES = [consonant + vowel for consonant in "bdklmnprstv" for vowel in "aeiou"]


def pairs_of(memory: Path) -> tuple[str, list[tuple[str, str]]]:
    """The target language of a memory whose source is English, and its segments."""
    found = [unit for unit in units(etree.parse(memory).getroot()) if len(unit) == 2]
    code = next(code for code in found[0] if code != "en")
    return code, [(unit["en"], unit[code]) for unit in found]


def gold_of(memory: Path) -> list[list[str]]:
    return [line.split("\t") for line in memory.with_suffix(".tsv").read_text("utf-8").splitlines()]


def _open(path: Path, work: Path) -> Corpus:
    stored = {"cache_dir": work / "cache", "decisions": work / f"{path.name}.jsonl"}
    return Corpus(path, language="en", warn=lambda _: None, **stored)  # type: ignore[arg-type]


def equivalents(memory: Path, work: Path) -> tuple[float, float]:
    """How often the first offer is right, and one of the first three. Case does not count."""
    corpus, ranks = _open(memory, work), []
    for term, *right in gold_of(memory):
        try:
            offers = corpus.equivalents(term, limit=3).equivalents
        except QueryError:
            offers = ()
        spelt = ({f.lower().replace("’", "'") for f in (o.term, *o.forms)} for o in offers)
        ranks.append(next((n for n, forms in enumerate(spelt) if forms & set(right)), 3))
    return fmean(rank < 1 for rank in ranks), fmean(rank < 3 for rank in ranks)


def sentences(memory: Path, work: Path, joint: str) -> tuple[float, float]:
    """The share of pairs that is recovered, and the share of what is aligned that is right.

    A pair is recovered if its whole text is aligned with just its own translation. With a space
    for a `joint`, only whole sentences are used, and each side is one paragraph.
    """
    code, pairs = pairs_of(memory)
    if joint == " ":
        pairs = [pair for pair in pairs if all(re.fullmatch(r"[A-ZÀ-Ý].*\w\.", s) for s in pair)]
    removed = set(random.Random(1).sample(range(len(pairs)), int(len(pairs) * _REMOVED)))
    folder = work / f"{memory.stem}-{len(joint)}"
    folder.mkdir()
    (folder / "text.en.txt").write_text(joint.join(ours for ours, _ in pairs), "utf-8")
    kept = (theirs for n, (_, theirs) in enumerate(pairs) if n not in removed)
    (folder / f"text.{code}.txt").write_text(joint.join(kept), "utf-8")
    aligned = aligned_of(_open(folder, work)._open)
    ours = map(aligned.source.index.text, aligned.ours.starts, aligned.ours.ends)
    beads = [(_letters(text), _letters(aligned.translation(n))) for n, text in enumerate(ours)]
    # A segment of several sentences is in several beads, so runs of beads are tried.
    runs = {
        tuple("".join(side) for side in zip(*beads[start:end], strict=True)): range(start, end)
        for start in range(len(beads))
        for end in range(start + 1, min(start + 9, len(beads) + 1))
    }
    wanted = [tuple(map(_letters, pair)) for n, pair in enumerate(pairs) if n not in removed]
    right = {beads[n] for pair in wanted for n in runs.get(pair, ())}
    return fmean(pair in runs for pair in wanted), fmean(b in right for b in beads or [("", "")])


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def speed(memory: Path, work: Path, size: int) -> Iterator[tuple[str, float]]:
    """On a memory whose segments are drawn from this one's. Each figure is a ratio of times.

    Work is done once for each distinct word, so repeats alone would be too easy. Each segment
    gets a number of its own and a made-up word, which gives the vocabulary of a real memory.
    """
    (code, pairs), draw = pairs_of(memory), random.Random(1)
    words = ["".join(draw.choices(_SYLLABLES, k=4)) for _ in range(size // _SEGMENTS_TO_A_WORD)]
    drawn = []
    for n, (ours, theirs) in enumerate(draw.choices(pairs, k=size)):
        tail = f" ({draw.choice(words)} {n})"
        drawn.append((ours + tail, theirs + tail))
    unit = '<tu><tuv xml:lang="en"><seg>{}</seg></tuv><tuv xml:lang="{}"><seg>{}</seg></tuv></tu>'
    body = "".join(unit.format(escape(ours), code, escape(theirs)) for ours, theirs in drawn)
    large = work / "large.tmx"
    large.write_text(f'<tmx><header srclang="en"/><body>{body}</body></tmx>', "utf-8")
    terms = [row[0] for row in gold_of(memory) if row[0].isalpha()][:12]
    indexing = _seconds(lambda: _open(large, work))
    corpus = _open(large, work)
    linking = _seconds(lambda: corpus.equivalents(terms[0]))
    yield "the first `equivalents`, to indexing", linking / indexing
    corpus.sim(*terms[:2])

    def warm(ask: Callable[[Corpus, str], object]) -> float:
        return median(_seconds(lambda t=t: ask(_open(large, work), t)) for t in terms[1:])  # type: ignore[misc]

    sim = warm(lambda corpus, term: corpus.sim(term, terms[0]))
    yield "`equivalents`, to `sim`", warm(lambda c, term: c.equivalents(term, limit=10)) / sim
    offered = ((row.term, corpus.equivalents(row.term, limit=1)) for row in corpus.terms(limit=700))
    rows = [f'"{t}","{e.equivalents[0].term}"' for t, e in offered if e.equivalents][:500]
    (work / "terms.csv").write_text("\n".join([f"en,{code}", *rows]), "utf-8")
    corpus.import_terms(work / "terms.csv")
    checking = _seconds(lambda: _open(large, work).check())
    yield f"`check` of {len(rows)} entries, to indexing", checking / indexing


def _seconds(job: Callable[[], object]) -> float:
    start = perf_counter()
    job()
    return perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", default=["equivalents", "sentences", "speed"])
    parser.add_argument("--segments", type=int, default=100_000)
    options = parser.parse_args()
    memories = sorted(options.data.glob("*.tmx"))
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        for memory in memories if "equivalents" in options.parts else ():
            first, three = equivalents(memory, work)
            print(f"{memory.stem}: first offer {first:.3f}, first three {three:.3f}", flush=True)
        for memory in memories if "sentences" in options.parts else ():
            for layout, joint in (("paragraphs", "\n\n"), ("one paragraph", " ")):
                found, right = sentences(memory, work, joint)
                print(f"{memory.stem}, {layout}: {found:.1%} found, {right:.1%} right", flush=True)
        if "speed" in options.parts:
            for name, ratio in speed(memories[-1], work, options.segments):
                print(f"{name}: {ratio:.2f}", flush=True)


if __name__ == "__main__":
    main()

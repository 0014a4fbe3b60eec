"""Score the finding of languages: python -m benchmarks.languages DATA

Each run of three sentences of a test treebank is a text whose language is to be found. In English
books and speeches, a paragraph that is set aside as foreign counts as a mistake. The cost is the
share of the processor's time, in building the index of a book, that goes to either task.
"""

import argparse
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np

from benchmarks.treebank import read_treebank
from engine import Corpus
from engine.index import build, language_check
from engine.index.aside import ASIDE_SHIFT
from engine.index.index import containing
from engine.languages.identify import language_of_each
from engine.languages.language import DEFAULT_LANGUAGE
from engine.reading.aside import Reason


def triples(path: Path) -> list[str]:
    lines = ["".join(t.form + " " * t.space_after for t in each) for each in read_treebank(path)]
    return [" ".join(lines[start : start + 3]) for start in range(0, len(lines) - 2, 3)]


def found_languages(texts: list[str]) -> Counter[str]:
    found = language_of_each(texts, DEFAULT_LANGUAGE)
    return Counter((language or DEFAULT_LANGUAGE).code for language in found)


def foreign_paragraphs(corpus: Corpus) -> Iterator[str]:
    index = corpus.selection.index
    starts = index.paragraph_starts
    aside = np.flatnonzero(index.flags >> ASIDE_SHIFT == Reason.LANGUAGE)
    for paragraph in np.unique(containing(starts, aside)).tolist():
        yield index.text(starts[paragraph], starts[paragraph + 1])


def cost(book: Path, cache: str) -> float:
    """To be called first, so that it counts the loading of the table of words."""
    spent = []

    def timed(work: Callable[..., Any]) -> Callable[..., Any]:
        def run(*arguments: Any) -> Any:
            start = time.process_time()
            result = work(*arguments)
            spent.append(time.process_time() - start)
            return result

        return run

    sifted = language_check.Sieve._sifted
    with (
        patch.object(build, "is_identifiable", timed(build.is_identifiable)),  # type: ignore[attr-defined]
        patch.object(build, "set_aside_foreign", timed(language_check.set_aside_foreign)),
        patch.object(language_check.Sieve, "_sifted", timed(lambda *given: list(sifted(*given)))),
    ):
        start = time.process_time()
        Corpus(book, cache_dir=cache)
        return sum(spent) / (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    books = sorted((data / "books").glob("*.txt"), key=lambda path: -path.stat().st_size)[:3]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as cache:
        print(f"cost on {books[0].name}: {cost(books[0], cache):.1%}")
        for path in (*books, data / "speeches" / "text"):
            corpus = Corpus(path, cache_dir=cache)
            wrong = list(foreign_paragraphs(corpus))
            total = len(corpus.selection.index.paragraph_starts) - 1
            print(f"{path.name}: {len(wrong)} of {total:,} paragraphs, {len(wrong) / total:.3%}")
            print("".join(f"    {paragraph[:90]}\n" for paragraph in wrong), end="")
    for path in sorted((data / "treebank").glob("*-test.conllu.xz")):
        code, found = path.name.partition("-")[0], found_languages(triples(path))
        right = found.pop(code, 0)
        total = right + found.total()
        print(f"{code}: {right / total:.1%} of {total}; taken for {dict(found) or 'no other'}")


if __name__ == "__main__":
    main()

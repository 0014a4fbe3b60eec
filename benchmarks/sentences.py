"""How well sentences are found, on treebank sentences that are joined into paragraphs.

    python -m benchmarks.sentences TREEBANK_FOLDER [--part train]

sentencex and pySBD are measured too, if they are installed.
"""

import argparse
import lzma
import time
from collections.abc import Callable, Iterator
from importlib import import_module
from importlib.util import find_spec
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np

from engine.index.flags import Flag
from engine.index.scanner import Scanner
from engine.index.sentences import mark_sentences
from engine.index.vocabulary import Vocabulary
from engine.languages.language import LANGUAGES, Language
from engine.reading.documents import Document

Segmenter = Callable[[list[str], Language], list[str]]

_SENTENCES_IN_A_PARAGRAPH = 8


def paragraphs_of(path: Path) -> list[list[str]]:
    """A sentence without a final stop, such as a heading, ends its paragraph."""
    paragraphs: list[list[str]] = [[]]
    with lzma.open(path, "rt", encoding="utf-8") as file:
        for sentence in (line[9:].strip() for line in file if line.startswith("# text = ")):
            paragraphs[-1].append(sentence)
            has_stop = sentence.rstrip("\"'”’“») ").endswith((".", "!", "?"))
            if not has_stop or len(paragraphs[-1]) == _SENTENCES_IN_A_PARAGRAPH:
                paragraphs.append([])
    return [paragraph for paragraph in paragraphs if paragraph]


def ours(paragraphs: list[str], language: Language) -> list[str]:
    scanner = Scanner(False, None, language)
    list(scanner.scan(Document("", "\n".join(paragraphs))))
    forms, tokens, flags = scanner.finish()
    mark_sentences(
        tokens, flags, Vocabulary(forms, np.bincount(tokens), False, language).arrays, language
    )
    starts = [*np.flatnonzero(flags & int(Flag.SENTENCE)).tolist(), len(tokens)]
    written = [forms[token] for token in tokens.tolist()]
    return [" ".join(written[start:end]) for start, end in pairwise(starts)]


def segmenters() -> Iterator[tuple[str, Segmenter]]:
    yield "ours", ours
    if find_spec("sentencex"):
        segment = import_module("sentencex").segment
        yield "sentencex", lambda texts, of: [s for text in texts for s in segment(of.code, text)]
    if find_spec("pysbd"):
        rules = import_module("pysbd").Segmenter
        yield "pySBD", lambda texts, of: [s for text in texts for s in rules(of.code).segment(text)]


def boundaries(sentences: list[str]) -> set[int]:
    """Each as the number of letters and digits before it, which no segmenter changes."""
    return set(accumulate(sum(map(str.isalnum, sentence)) for sentence in sentences))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank", type=Path)
    parser.add_argument("--part", default="test")
    options = parser.parse_args()
    print("language  segmenter  precision  recall  F1     words a second")
    for language in LANGUAGES.values():
        if not language.has_grammar or language.segmenter:
            continue
        paragraphs = paragraphs_of(options.treebank / f"{language.code}-{options.part}.conllu.xz")
        texts = [" ".join(paragraph) for paragraph in paragraphs]
        given = boundaries(texts)  # The end of a paragraph earns nothing.
        gold = boundaries([sentence for each in paragraphs for sentence in each]) - given
        for name, segment in segmenters():
            segment(texts[:1], language)
            started = time.process_time()
            sentences = segment(texts, language)
            speed = len(" ".join(texts).split()) / (time.process_time() - started)
            found = boundaries(sentences) - given
            right = len(found & gold)
            figures = right / len(found), right / len(gold), 2 * right / (len(found) + len(gold))
            print(
                f"{language.code:10}{name:11}"
                + "{:<11.3f}{:<8.3f}{:<7.3f}".format(*figures)
                + f"{speed:,.0f}"
            )


if __name__ == "__main__":
    main()

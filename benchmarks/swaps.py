"""Print how well `shift` finds planted changes: python -m benchmarks.swaps FOLDER

Three pairs of nouns are swapped, with their plurals, in half of the folder's .txt files. The two
halves are then compared with default options. A random half differs from the other in little else.
The later half, by file name, has real changes too, which compete for the top of the list.
"""

import argparse
import random
import re
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from engine import Corpus, SocpmiError
from engine.parts.results import MIN_COUNT, Shifts

BANDS = ((50, 100), (100, 300), (300, 3000))
TOP = 20


def swapped(text: str, words: Sequence[str]) -> str:
    """The first word changes places with the second, and so on. A capital stays where it is."""
    partners = {word: words[number ^ 1] for number, word in enumerate(words)}

    def partner(found: re.Match[str]) -> str:
        word = partners[found[1].lower()]
        return word.capitalize() if found[1][0].isupper() else word

    return re.sub(rf"\b({'|'.join(words)})(?=s?\b)", partner, text, flags=re.IGNORECASE)


def halved(texts: Sequence[str], half: set[int], cache: str) -> Corpus:
    records = [{"text": text, "swapped": str(n in half)} for n, text in enumerate(texts)]
    return Corpus.from_texts(records, column="text", where="swapped=True", cache_dir=cache)


def nouns(corpus: Corpus, low: int, high: int) -> list[str]:
    """Those that are mostly nouns, have a plural in -s or none, and can be listed by `shift`."""
    as_noun = {w.word: w.count + w.other for w in corpus.keywords(word_class="noun").words}
    whole = corpus.with_settings(where=None)
    return sorted(
        w.word
        for w in corpus.keywords().words
        if low <= w.count + w.other < min(high, 2 * as_noun.get(w.word, 0))
        and min(w.count, w.other) >= MIN_COUNT
        and all(re.fullmatch(rf"{w.word}s?('s?)?", form) for form, _ in whole.kwic(w.word).forms)
    )


def found(texts: Sequence[str], half: set[int], words: Sequence[str], cache: str) -> int:
    changed = [swapped(text, words) if n in half else text for n, text in enumerate(texts)]
    shifts = halved(changed, half, cache).shift(limit=TOP)
    assert isinstance(shifts, Shifts)
    return len({moved.word for moved in shifts.words} & set(words))


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.swaps", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--seeds", type=int, default=5, help="trials for each row")
    options = parser.parse_args(arguments)
    files = sorted(options.folder.rglob("*.txt"), key=lambda path: path.name)
    texts = [file.read_text("utf-8", "replace") for file in files]
    print(f"| half | uses of each noun | of the six, in the top {TOP} |\n|---|---|---|")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as cache:
        for split in ("random", "later"):
            for low, high in BANDS:
                counts = []
                for rng in map(random.Random, range(options.seeds)):
                    every = range(len(texts))
                    order = rng.sample(every, len(texts)) if split == "random" else every
                    half = set(order[len(texts) // 2 :])
                    try:
                        words = rng.sample(nouns(halved(texts, half, cache), low, high), 6)
                        counts.append(found(texts, half, words, cache))
                    except (SocpmiError, ValueError) as error:
                        print(f"error: too little text in this folder. {error}", file=sys.stderr)
                        return 2
                row = ", ".join(map(str, counts))
                print(f"| {split} | {low} to {high - 1:,} | {row} |", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())

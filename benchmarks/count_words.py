"""List the words by which a language is known: python -m benchmarks.count_words

They are the commonest of each language in wordfreq, each with its frequency in all of them. Run
this again after adding a language that has no row in `further.py` yet.
"""

import gzip
from collections import Counter
from collections.abc import Iterator

import msgpack
import numpy as np
from wordfreq import DATA_PATH
from wordfreq.transliterate import SR_LATN_TABLE

from engine.languages.frequencies import frequency_bands
from engine.languages.identify import WORDS_FILE, clues
from engine.languages.language import LANGUAGES, Language

_WORDS, _WORDS_WITH_GRAMMAR = 800, 3000
_UNLISTED_ZIPF = 2.5
"""A small list ends at Zipf 3."""


_SERBIAN = {SR_LATN_TABLE[ord(letter)]: letter for letter in "љњџабвгдђежзијклмнопрстћуфхцчш"}


def in_serbian_cyrillic(word: str) -> str:
    for latin, cyrillic in _SERBIAN.items():
        word = word.replace(latin, cyrillic)
    return word


def spellings(language: Language) -> Iterator[tuple[str, float]]:
    """wordfreq lists Serbian in Latin letters alone, and Chinese in simplified characters."""
    assert language.frequency_list
    traditional = {}
    if language.code == "zh":
        with gzip.open(DATA_PATH / "_chinese_mapping.msgpack.gz") as stream:
            pairs = msgpack.load(stream, strict_map_key=False).items()
        traditional = {ord(simple): chr(full) for full, simple in sorted(pairs, reverse=True)}
    for number, band in enumerate(
        frequency_bands(language.frequency_list.replace("large", "small"))
    ):
        for word in band:
            other = in_serbian_cyrillic(word) if language.code == "sh" else word
            yield from (
                (each, 10 ** (-number / 100)) for each in {word, other.translate(traditional)}
            )


def frequencies(language: Language) -> Counter[str]:
    found: Counter[str] = Counter()
    for spelling, frequency in spellings(language):
        for clue in clues(spelling):
            found[clue] += frequency  # type: ignore[assignment]
    return found


def main() -> None:
    lists = {each: frequencies(each) for each in LANGUAGES.values() if each.frequency_list}
    chosen = {
        word
        for language, found in lists.items()
        for word, _ in found.most_common(_WORDS_WITH_GRAMMAR if language.has_grammar else _WORDS)
    }
    words = ["", *sorted(chosen)]
    table = np.array([[found[word] for found in lists.values()] for word in words])
    zipf = np.log10(np.maximum(table * 1e9, 10**_UNLISTED_ZIPF))
    np.savez_compressed(
        WORDS_FILE,
        words=np.frombuffer("\n".join(words).encode(), np.uint8),
        codes=np.array([language.code for language in lists]),
        zipf=np.round(10 * zipf).astype(np.uint8),
    )


if __name__ == "__main__":
    main()

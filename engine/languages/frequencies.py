"""How common words are in general use, according to wordfreq."""

from collections.abc import Iterable
from functools import cache
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from itertools import chain, islice
from types import ModuleType

import numpy as np

from engine.arrays import Arrays, Ints
from engine.cache.word_lists import stored_list
from engine.languages.word_numbers import WordNumbers, pack_numbers

UNLISTED = 1000
"""The band of a word that has none. It is past the last of every list."""

_COMMONEST = 100


def frequency_bands(frequency_list: str | None) -> list[list[str]]:
    """Band i holds the case-folded words whose frequency is 10^(−i/100). No list has no bands."""
    if frequency_list is None:
        return []
    from wordfreq import get_frequency_list

    size, code = frequency_list.split("_")
    return get_frequency_list(code, size)


def band_of(word: str, frequency_list: str | None) -> int:
    return UNLISTED - _bands(frequency_list).of(word)


def bands_of(words: Iterable[str], frequency_list: str | None) -> Ints:
    return UNLISTED - _bands(frequency_list).of_all(words)


@cache
def _bands(frequency_list: str | None) -> WordNumbers:
    def build() -> Arrays:
        bands = frequency_bands(frequency_list)
        numbers = np.repeat(UNLISTED - np.arange(len(bands)), list(map(len, bands)))
        return pack_numbers(chain.from_iterable(bands), numbers)

    return WordNumbers(stored_list(f"bands-{frequency_list}", build))


def commonest_words(frequency_list: str | None) -> frozenset[str]:
    """The hundred commonest words, nearly all of which are function words in any language."""
    if frequency_list is None:
        return frozenset()

    def build() -> Arrays:
        # A small list is the start of the large one, and is quicker to read.
        listed = chain.from_iterable(frequency_bands(frequency_list.replace("large", "small")))
        return {"words": np.array([*islice((w for w in listed if w[0].isalpha()), _COMMONEST)])}

    commonest = stored_list(f"commonest-{frequency_list}", build)["words"].tolist()
    # Case folding has merged the Greek final sigma with the other one, and this undoes it.
    return frozenset(word.upper().lower() if word.endswith("σ") else word for word in commonest)


def without_digits(word: str) -> tuple[str, float]:
    """The entry that stands for a word, and the word's share of it: *0000s* covers *1990s*."""
    if word.isalpha():
        return word, 1.0
    return _numbers().smash_numbers(word), _numbers().digit_freq(word)


@cache
def _numbers() -> ModuleType:
    """`wordfreq.numbers` needs nothing of its package, which takes a sixth of a second to load."""
    package = find_spec("wordfreq")
    spec = package and PathFinder.find_spec("wordfreq.numbers", package.submodule_search_locations)
    if spec is None or spec.loader is None:
        raise ModuleNotFoundError("wordfreq.numbers")
    spec.loader.exec_module(module := module_from_spec(spec))
    return module

import random

import numpy as np
import simplemma
import wordfreq
from simplemma.strategies import DEFAULT_DICTIONARY_FACTORY

from engine.languages.dictionary import Dictionary
from engine.languages.frequencies import UNLISTED, band_of, bands_of, without_digits
from engine.languages.language import LANGUAGES
from engine.languages.word_numbers import WordNumbers, pack_numbers


def test_numbers_are_those_of_a_dict():
    listed = {f"é{n}": n for n in range(1, 200_000, 2)}
    numbers = WordNumbers(pack_numbers(listed, np.array(list(listed.values()))))
    asked = ["", *(f"é{n}" for n in range(20_000))]
    expected = [listed.get(word, 0) for word in asked]
    assert numbers.of_all(asked).tolist() == list(map(numbers.of, asked)) == expected


def test_an_empty_list_has_no_word():
    numbers = WordNumbers(pack_numbers([], np.empty(0, int)))
    assert (numbers.of("a"), numbers.of_all(["a"]).tolist(), len(numbers.of_all([]))) == (0, [0], 0)


def test_the_dictionary_answers_as_simplemma_does():
    theirs, ours = DEFAULT_DICTIONARY_FACTORY.get_dictionary("en"), Dictionary(LANGUAGES["en"])
    forms = random.Random(1).sample(list(theirs), 500)
    forms += [f"{start}{form}" for form in forms for start in ("", "zq", "zq-", "un")]
    assert ours.get_all(forms) == list(map(ours.get, forms)) == list(map(theirs.get, forms))
    assert list(map(ours.lemmatise, forms)) == [simplemma.lemmatize(x, "en").lower() for x in forms]
    assert ours.contains_all(forms).tolist() == [form in ours for form in forms]
    unlisted = [form for form in [*forms, "zq-", "zq-12", "zq-zqhouse"] if form not in ours]
    assert ours.heads(unlisted) == list(map(ours.head, unlisted))


def test_bands_are_those_of_wordfreq():
    words = ["the", "turbine", "zqzq"]
    expected = [round(100 * (9 - wordfreq.zipf_frequency(word, "en"))) for word in words[:2]]
    assert bands_of(words, "large_en").tolist() == [*expected, UNLISTED]
    assert [band_of(word, "large_en") for word in words] == [*expected, UNLISTED]
    assert without_digits("1990s") == ("0000s", wordfreq.numbers.digit_freq("1990s"))

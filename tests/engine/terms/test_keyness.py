import math
import random

import pytest
import wordfreq

from engine.index.selection import Selection
from tests.engine.selections import corpus_over

TEXT = "The gasket leaks and the gaskets crack. The piston is in the water, the water, in 1990."


def test_the_word_list_counts_lemmas_against_wordfreq(terms_of):
    words = {word.word: word for word in terms_of(TEXT).wordlist()}
    general = 1e6 * sum(wordfreq.word_frequency(form, "en") for form in ("gasket", "gaskets"))
    gasket = words["gasket"]
    assert (gasket.count, gasket.per_million) == (2, pytest.approx(2e6 / 17))
    assert gasket.reference_per_million == pytest.approx(general, rel=0.01)
    assert gasket.keyness == pytest.approx(math.log2((2e6 / 17 + 1) / (general + 1)), abs=0.02)
    assert not {"1990", "."} & words.keys()


def test_orders_and_filter(terms_of):
    terms = terms_of(TEXT)
    firsts = [
        terms.wordlist(order=order)[0].word for order in ("keyness", "frequency", "alphabetical")
    ]
    assert firsts == ["gasket", "the", "and"]
    assert [word.word for word in terms.wordlist(contains="Gaskets")] == ["gasket"]
    assert (len(terms.wordlist(limit=2)), terms.wordlist(limit=2).full_length) == (2, 9)


def test_a_reference_corpus_replaces_general_english(index_of):
    index = index_of(TEXT)
    for common, key in (("gasket", "water"), ("water", "gasket")):
        terms = corpus_over(Selection(index), Selection(index_of(f"The {common} is old.")))
        rates = {word.word: word.reference_per_million for word in terms.wordlist()}
        assert (rates[common], rates[key]) == (250_000, 0)
        assert terms.why(key).score > terms.why(common).score + 3


def test_the_word_list_needs_no_tagger(index_of):
    index = index_of("Les carburateurs et le carburateur sont dans la maison.", language="fr")
    words = corpus_over(Selection(index)).wordlist()
    assert (words[0].word, words[0].count, words.reference) == ("carburateur", 2, "general French")


def test_an_elided_article_does_not_hide_a_word_from_the_reference(index_of):
    def rate(text, reference=None):
        terms = corpus_over(Selection(index_of(text, language="fr")), reference)
        return terms.wordlist(contains="homme")[0].reference_per_million

    general = pytest.approx(
        1e6 * sum(wordfreq.word_frequency(w, "fr") for w in ("homme", "hommes")), rel=0.01
    )
    assert rate("Voici l'homme.") == general
    assert rate("Un homme parle de l'homme et d'homme.") == general
    reference = Selection(index_of("Voici l'homme qui parle.", language="fr"))
    assert rate("Un homme parle.", reference) == 200_000


def test_keyness_counts_the_whole_lemma_in_the_reference(index_of):
    index = index_of("The gasket is from the 1980s.")
    reference = Selection(index_of("The gaskets leak. One gasket is new."))
    for other, rate in (
        (reference, 2e6 / 7),
        (None, 1e6 * sum(wordfreq.word_frequency(form, "en") for form in ("gasket", "gaskets"))),
    ):
        (word,) = corpus_over(Selection(index), other).wordlist(contains="gasket")
        assert word.reference_per_million == pytest.approx(rate, rel=0.01)
    (decade,) = corpus_over(Selection(index)).wordlist(contains="1980s")
    general = 1e6 * wordfreq.word_frequency("1980s", "en")
    assert decade.reference_per_million == pytest.approx(general, rel=0.01)


def test_the_list_can_be_of_words_or_forms_and_of_one_class(terms_of):
    terms = terms_of("Pumps are cheap. We mend the pumps. They pump the water. The pump is old.")

    def counts(**chosen):
        rows = terms.wordlist(contains="pump", **chosen)
        level = {"by": "lemma", "word_class": "any"} | chosen
        assert all(terms.word_lines(row.word, **level).total == row.count for row in rows)
        return {row.word: row.count for row in rows}

    assert counts() == {"pump": 4}
    assert counts(by="word") == {"pump": 2, "pumps": 2}
    assert counts(by="form") == {"Pumps": 1, "pumps": 1, "pump": 2}
    assert (counts(word_class="noun"), counts(word_class="verb")) == ({"pump": 3}, {"pump": 1})


@pytest.mark.parametrize("seed", range(3))
def test_spread_is_as_gries_defines_it(terms_of, seed):
    chance = random.Random(seed)
    vocabulary = ["valve", "piston", "rotor", "gasket"]
    texts = [chance.choices(vocabulary, (9, 3, 1, 1), k=chance.randint(1, 20)) for _ in range(5)]
    size = sum(map(len, texts))
    words = terms_of(*(", ".join(text) + "." for text in texts)).wordlist(order="dp", by="word")
    for word in words:
        gaps = [abs(text.count(word.word) / word.count - len(text) / size) for text in texts]
        assert word.dp == pytest.approx(sum(gaps) / 2)
        assert word.documents == sum(word.word in text for text in texts)
    assert [word.dp for word in words] == sorted(word.dp for word in words)


def test_one_document_is_cut_into_stretches(terms_of):
    words = {w.word: w for w in terms_of("valve piston " * 90 + "valve rotor " * 10).wordlist()}
    assert [words[word].dp for word in ("valve", "rotor")] == pytest.approx([0, 0.9])
    assert words["valve"].documents == 1


def test_a_hyphenated_word_is_rarer_than_its_rarest_part(terms_of):
    (word,) = terms_of("The water-gasket leaks.").wordlist(by="word", contains="water-gasket")
    assert 0 < word.reference_per_million < 1e6 * wordfreq.word_frequency("gasket", "en") / 10

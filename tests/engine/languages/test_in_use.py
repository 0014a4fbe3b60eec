"""Each language as its user meets it, through the questions of a corpus."""

import sys

import pytest

from engine import Corpus, CorpusError
from engine.languages.ja import words as japanese
from engine.languages.language import NO_LANGUAGE
from engine.reading.repair.unwrapping import unwrap

CHINESE = "燃油泵把燃油送到发动机。每年都要更换燃油泵！如果燃油泵坏了，Debian系统就不能启动。"
JAPANESE = "燃料ポンプは燃料を送ります。燃料ポンプが壊れると、再起動してもエンジンは動きません。"


def opened(text, language=None):
    return Corpus.from_texts([text], language=language)


def terms(corpus):
    return {term.term for term in corpus.terms(limit=0, rejected=True)}


def lemmas(corpus):
    return {row.word for row in corpus.wordlist(limit=0).words}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Le pompe di calore consumano poco, ma non sono per tutte le case.", "pompa di calore"),
        ("Non usiamo più le chiavi pubbliche in questo lavoro.", "chiave pubblica"),
        ("Questi sono i dischi fissi, che non si possono togliere.", "disco fisso"),
        ("Il file è qui, ma un file non basta perché i file sono tre.", "file"),
        ("Noi non facciamo più i backup incrementali, che sono lenti.", "backup incrementale"),
        ("As bombas de calor gastam pouco, mas não são para todas as casas.", "bomba de calor"),
        ("Le système monte un tmpfs au démarrage, et les données sur tmpfs sont perdues.", "tmpfs"),
        (CHINESE, "燃油泵"),
        (JAPANESE, "燃料ポンプ"),
        (JAPANESE, "動く"),
    ],
)  # fmt: skip
def test_a_term_is_in_its_dictionary_form(text, expected):
    assert expected in terms(opened(text))


def test_a_portuguese_noun_is_no_verb_and_a_pronoun_is_cut_off():
    corpus = opened("A filha do conde entrou na sala. O conde falou-lhe da filha.", "pt")
    assert {"filha", "conde", "falar"} <= lemmas(corpus)
    assert corpus.kwic("de").total == 2


@pytest.mark.parametrize(
    ("text", "query", "total"),
    [
        (CHINESE, "燃油泵", 3),
        (CHINESE, "燃油", 4),
        (CHINESE, "更换燃油泵", 1),
        (CHINESE, "Debian系统", 1),
        (JAPANESE, "燃料ポンプ", 2),
        (JAPANESE, "動く", 1),
        (JAPANESE, "起動", 1),
        pytest.param(JAPANESE * 99, "エンジン", 99, id="a long paragraph"),
    ],
)
def test_a_search_is_typed_without_spaces(text, query, total):
    assert opened(text).kwic(query).total == total


def test_a_sentence_without_spaces_ends_at_its_stop():
    assert len(opened(CHINESE).selection.index.sentence_starts) - 1 == 3


def test_without_the_extra_one_line_says_how_to_get_japanese(monkeypatch):
    japanese._dictionary.cache_clear()
    monkeypatch.setitem(sys.modules, "sudachipy", None)
    with pytest.raises(CorpusError, match=r'^.*pip install "\.\[ja\]"$'):
        opened(JAPANESE)


@pytest.mark.parametrize(
    ("language", "spellings", "other"),
    [
        ("tr", "Ilık ılık", "ilik"),
        ("tr", "İzmir izmir", "ızmır"),
        ("el", "λιμάνι Λιμάνι ΛΙΜΑΝΙ", "λιμανί"),
        ("fa", "کیف كيف", "کف"),
        ("ar", "كتب كَتَبَ كتـــب", "كتف"),
        ("ro", "științe ştiinţe", "stiinte"),
        ("he", 'דו״ח דו"ח', "ח"),
        ("sr", "љубав ljubav Љубав", "lubav"),
    ],
)
def test_spellings_fold_as_the_language_folds_them(language, spellings, other):
    corpus = opened(f"{other} , {spellings} , {spellings}", language)
    totals = [corpus.kwic(spelling).total for spelling in spellings.split()]
    assert set(totals) == {2 * len(totals)}


def test_without_a_tagger_the_corpus_must_bear_a_lemma_out():
    assert lemmas(opened("bilarna husen huset katterna katt", "sv")) == {"bilarna", "hus", "katt"}


def test_a_phrase_is_shown_without_spaces():
    corpus = opened(JAPANESE)
    assert corpus.why("燃料ポンプ").phrase == corpus.bracket("燃料ポンプ").phrase == "燃料ポンプ"
    assert corpus.why("燃料").accepted
    assert corpus.words_in("燃料ポンプ") == ["燃料", "ポンプ"]
    assert [term.term for term in corpus.terms(contains="燃料ポンプ")] == ["燃料ポンプ"]


def test_a_japanese_loan_has_one_lemma_with_or_without_its_long_vowel():
    assert opened("サーバを起動します。サーバーは止まりません。").kwic("サーバー").total == 2


def test_a_japanese_sketch_goes_by_particles():
    rows = opened(JAPANESE).sketch("燃料").rows()
    assert ("燃料 を …", "送る") in {(row["relation"], row["word"]) for row in rows}


def test_wrapped_chinese_is_joined_but_headlines_are_not():
    text = CHINESE.replace("Debian", "") * 9
    wrapped = "\n".join(text[start : start + 23] for start in range(0, len(text), 23))
    assert unwrap(wrapped, NO_LANGUAGE).replace("。\n", "。").replace("！\n", "！") == text
    headlines = "\n".join(["燃油泵把燃油送到发动机每年都要更换燃油泵"] * 9)
    assert unwrap(headlines, NO_LANGUAGE) == headlines


def test_an_english_long_form_ranks_below_the_languages_own():
    corpus = opened(
        "Le serveur passe par le Name Service Switch (NSS), et le NSS est lent. Le serveur a un "
        "fournisseur de services (FS), et le FS est lent. Nous ne savons pas pourquoi."
    )
    scores = {term.term: term.score for term in corpus.terms(limit=0, rejected=True)}
    assert scores["Name Service Switch"] < scores["fournisseur de services"] - 2
    assert "in English, unlike the text" in str(corpus.why("Name Service Switch").parts)


def test_chinese_ngrams_are_shown_without_spaces():
    listed = opened(CHINESE * 3).ngrams(2, containing="更换").ngrams
    assert {len(row.tokens) for row in listed} == {2}
    assert all(row.text in CHINESE for row in listed)

import sys
from types import SimpleNamespace

import numpy as np
import pytest

from engine.counts.noun_phrases import NounPhrases
from engine.errors import QueryError
from engine.index.selection import Selection
from engine.languages.tags import UPOS, Tag


def conllu(sentence):
    """From `form/UPOS` or `form/UPOS/XPOS`."""
    rows = ([*token.split("/"), "_"] for token in sentence.split())
    lines = (f"{n}\t{r[0]}\t_\t{r[1]}\t{r[2]}\t_\t_\t_\t_\t_\n" for n, r in enumerate(rows, 1))
    return "".join(lines) + "\n"


def phrases(index):
    table = NounPhrases(Selection(index))
    hits = table.hits(np.arange(len(table)))
    return [index.text(start, end) for start, end in zip(hits.starts, hits.ends, strict=True)]


@pytest.mark.parametrize(
    ("language", "sentence", "expected"),
    [
        ("en", "The/DET old/NOUN man/VERB the/DET boats/NOUN", ["old", "boats"]),
        ("en", "many/ADJ/JJ fixed/VERB/VBN costs/NOUN/NNS rose/VERB/VBD", ["fixed costs"]),
        ("en", "the/DET fixed/VERB costs/NOUN", ["fixed costs"]),
        ("en", "Kit/PROPN/NNP 's/PART/POS ladder/NOUN/NN", ["Kit 's ladder"]),
        ("fr", "le/DET taux/NOUN de/ADP change/NOUN fixe/ADJ monte/VERB", ["taux de change fixe"]),
        ("es", "la/DET tasa/NOUN de/ADP cambio/NOUN sube/VERB", ["tasa de cambio"]),
        ("de", "der/DET feste/ADJ Kurs/NOUN ist/AUX hoch/ADJ", ["feste Kurs"]),
        ("nl", "de/DET vaste/ADJ koers/NOUN stijgt/VERB", ["vaste koers"]),
    ],
)
def test_a_file_keeps_its_own_tags(index_of, language, sentence, expected):
    assert phrases(index_of(conllu(sentence), language=language, suffix=".conllu")) == expected


@pytest.mark.parametrize("language", ["sv", "none"])
def test_a_language_without_a_tagger_needs_a_tagged_file(index_of, language):
    with pytest.raises(QueryError, match=r"no built-in tagger.*CoNLL-U"):
        index_of("Il cane dorme.", language=language).require_tags()
    tagged = index_of(conllu("Il/DET cane/NOUN dorme/VERB"), language=language, suffix=".conllu")
    assert tagged.tags[:].tolist() == [Tag.DETERMINER, Tag.NOUN, Tag.VERB]


PENN = {"The": "DT", "old": "NN", "man": "VBP", "boats": "NNS", ".": "."}
GARDEN_PATH = "The old man boats."


def test_nltk_overrules_the_built_in_tagger(index_of, monkeypatch):
    model = SimpleNamespace(tag=lambda words: [(word, PENN[word]) for word in words])
    monkeypatch.setitem(sys.modules, "nltk.tag", SimpleNamespace(PerceptronTagger=lambda: model))
    tagged = index_of(GARDEN_PATH, tagger="nltk")
    assert phrases(tagged) == ["old", "boats"] != phrases(index_of(GARDEN_PATH))


def install_spacy(monkeypatch, name, tags):
    def doc(vocab, words):
        return [SimpleNamespace(pos_=tags[word], tag_="") for word in words]

    model = SimpleNamespace(vocab=None, pipe_names=["tagger"], pipe=lambda docs, batch_size: docs)
    spacy = SimpleNamespace(
        load=lambda wanted, exclude: {name: model}[wanted],
        util=SimpleNamespace(get_installed_models=lambda: ["da_core_news_sm", name]),
    )
    monkeypatch.setitem(sys.modules, "spacy", spacy)
    monkeypatch.setitem(sys.modules, "spacy.tokens", SimpleNamespace(Doc=doc))


def test_spacy_overrules_the_built_in_tagger(index_of, monkeypatch):
    tags = {"The": "DET", "old": "NOUN", "man": "VERB", "boats": "NOUN", ".": "PUNCT"}
    install_spacy(monkeypatch, "en_core_web_md", tags)
    assert phrases(index_of(GARDEN_PATH, tagger="spacy")) == ["old", "boats"]


def test_spacy_tags_any_language_that_it_has_a_model_for(index_of, monkeypatch):
    install_spacy(monkeypatch, "sv_core_news_sm", {"I": "DET", "cani": "NOUN"})
    index = index_of("I cani", language="sv", tagger="spacy")
    assert index.form_upos[index.tokens].tolist() == [UPOS.DET, UPOS.NOUN]
    with pytest.raises(QueryError, match="download fr_core_news_sm"):
        index_of("Les chiens", language="fr", tagger="spacy")


def test_an_installed_model_is_used_unasked_where_we_have_no_tagger(index_of, monkeypatch):
    assert not index_of("En hund", language="sv").is_tagged
    install_spacy(monkeypatch, "sv_core_news_sm", {"En": "DET", "hund": "NOUN"})
    model = SimpleNamespace(name="sv_core_news_sm", dist=None)
    monkeypatch.setattr("importlib.metadata.entry_points", lambda group: [model])
    assert phrases(index_of("En hund", language="sv")) == ["hund"]
    assert not index_of("En hund", language="da").is_tagged


def test_a_missing_tagger_says_how_to_install_it(index_of, monkeypatch):
    def no_model():
        raise LookupError

    monkeypatch.setitem(sys.modules, "spacy", None)
    monkeypatch.setitem(sys.modules, "nltk.tag", SimpleNamespace(PerceptronTagger=no_model))
    with pytest.raises(QueryError, match="spacy download"):
        phrases(index_of("No tagger is here.", tagger="spacy"))
    with pytest.raises(QueryError, match=r"nltk\.downloader"):
        phrases(index_of("No tagger is here.", tagger="nltk"))

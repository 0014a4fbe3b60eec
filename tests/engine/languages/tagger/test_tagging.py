import random
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.treebank import text_of
from engine.counts.noun_phrases import NounPhrases
from engine.index.selection import Selection
from engine.languages.language import language_named
from engine.languages.tagger import text as tagger_text
from engine.languages.tags import Tag

BRACKETED = [
    "The [demand curve] moves to the [right].",
    "When [prices] rise, [firms] supply more [goods].",
    "[Price changes] are common.",
    "They discussed the [price changes].",
    "A [firm] that controls the [market] can lower its [price].",
    "A [generalized quantifier] needs [variable binding].",
    "[Moortgat's theory] extends the [simply typed lambda calculus].",
    "The [people's army] is nobody's [friend].",
    "The [workers’ council] met.",
    "It's the [law], and that's all.",
    "The [government] imposed [tariffs] on [imported steel].",
    "[Costs] were fixed by the [board].",
    "They gain by raising [prices].",
    "The [binding] of the [protein] is weak.",
    "[Government spending] is rising.",
    "Many other [firms] sold three [cars] and several [trucks].",
    "The [dependent variable] is not variable.",
    "We used [in situ hybridization] on 5 mm [sections].",
    "Of course, the [rules] were set out in [full detail].",
    "The [large telescopes] today use [mirrors].",
    "The [loss] was due to [demand].",
    "The [horse's neck] went back.",
    "The [gate] limits [traffic flow].",
    "The [membrane] blocks [salt ions].",
    "The [dam] controls [water flow].",
    "They form a [triopoly].",
    "A [phase 3 trial] of [S. aureus] cost 3 [dollars].",
    "A [well-known DNA-dependent enzyme] cuts the [long-run cost].",
    "The [US economy] and [vitamin A] are known to us.",
    "THE [DEMAND CURVE] IS STEEP. THE [CURVE] SHOWS [PRICES]. IT SHOWS THAT. IT SHOWS US.",
    "[CF mice] died.",
    "The [glorpish frobulators] were zibbled.",
    "How [Markets] Set the [Price]",
    "The [lungs], [heart] (and [liver]) are [organs].",
]


def marked(index):
    table = NounPhrases(Selection(index))
    hits = table.hits(np.arange(len(table)))
    return [index.text(start, end) for start, end in zip(hits.starts, hits.ends, strict=True)]


def tags_of(index):
    tags = map(Tag, index.tags[:])
    return dict(zip(index.forms.take(index.tokens), tags, strict=True))


@pytest.mark.parametrize("sentence", BRACKETED)
def test_finds_the_noun_phrases(index_of, sentence):
    expected = [part.partition("]")[0] for part in sentence.split("[")[1:]]
    assert marked(index_of(sentence.replace("[", "").replace("]", ""))) == expected


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("fr", "Le [taux de change fixe] protège les [petites entreprises]."),
        ("fr", "Elle soigne le [diabète de type 2] et l'[hypertension artérielle]."),
        ("de", "Die [elektrische Wärmepumpe] heizt das [alte Haus]."),
        ("es", "La [tasa de cambio] afecta a las [empresas pequeñas]."),
        ("nl", "De [nieuwe windturbine] levert [groene stroom]."),
    ],
)
def test_finds_the_noun_phrases_of_other_languages(index_of, language, sentence):
    text = sentence.replace("[", "").replace("]", "")
    assert marked(index_of(text, language=language)) == re.findall(r"\[(.*?)\]", sentence)


def test_a_heading_is_read_as_the_prose_writes_its_words(index_of):
    text = "Stellar Evolution\n\nWe study evolution with Keynesian economists in Geneva."
    tags = tags_of(index_of(text))
    assert [tags[word] for word in ("Evolution", "Keynesian", "Geneva")] == [
        Tag.NOUN, Tag.ADJECTIVE, Tag.PROPER,
    ]  # fmt: skip


def test_a_common_form_keeps_a_second_reading_that_it_has_shown(index_of, monkeypatch):
    monkeypatch.setattr(tagger_text, "_BLOCK_TOKENS", 500)
    index = index_of("It costs more. " + "The costs rose. " * 600 + "It costs more.")
    assert index.tags[[1, 5, -3]].tolist() == [Tag.VERB, Tag.NOUN, Tag.VERB]


def test_no_phrase_crosses_a_sentence_or_a_document(index_of):
    index = index_of("lung disease\nchest pain", "heart valve", preprocessed=True)
    assert marked(index) == ["lung disease", "chest pain", "heart valve"]


def test_blocks_do_not_change_the_tags(index_of, monkeypatch):
    text = " ".join(sentence.replace("[", "").replace("]", "") for sentence in BRACKETED)
    whole = index_of(text).tags[:]
    monkeypatch.setattr(tagger_text, "_BLOCK_TOKENS", 7)
    assert index_of(text + " ").tags[:].tolist() == whole.tolist()


WORDS = "the of to , . is shifts supply fixed binding variable lower back 5 mm in situ Mars 's - é"


@pytest.mark.parametrize("preprocessed", [False, True])
def test_any_row_of_words_is_tagged(index_of, preprocessed):
    draw = random.Random(1)
    lines = (" ".join(draw.choices(WORDS.split(), k=draw.randint(1, 30))) for _ in range(500))
    index = index_of("\n\n".join(lines), preprocessed=preprocessed)
    tags = index.tags[:]
    assert len(tags) == len(index.tokens)
    assert set(tags.tolist()) >= {Tag.NOUN, Tag.VERB, Tag.ADJECTIVE, Tag.PARTICIPLE, Tag.NUMBER}


def test_the_number_of_cores_does_not_change_the_tags(index_of, monkeypatch):
    text = " ".join(sentence.replace("[", "").replace("]", "") for sentence in BRACKETED)
    monkeypatch.setattr("engine.languages.tagger.tagging.cores", lambda: 1)
    alone = index_of(text + "  ").tags[:]
    monkeypatch.setattr("engine.languages.tagger.tagging.cores", lambda: 7)
    assert index_of(text + "   ").tags[:].tolist() == alone.tolist()


@given(st.lists(st.text("as'é#", min_size=1, max_size=4), min_size=1), st.text("as'é", max_size=3))
def test_the_ends_of_words_are_tested_as_python_does(forms, ending):
    text = text_of([forms], language_named("en"))
    assert text.ending_in((ending, "aa")).tolist() == [
        f.endswith((ending, "aa")) for f in text.forms
    ]
    assert text.opening_with(("#",)).tolist() == [form[0] == "#" for form in text.forms]

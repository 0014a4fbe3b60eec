import math
from collections import Counter, defaultdict
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk.collocations import BigramCollocationFinder
from nltk.metrics import BigramAssocMeasures as Nltk

from engine import QueryError, Settings
from engine.concordance import collocates, frequencies, tallies
from engine.concordance.kwic import lemma_hits
from engine.counts import spans

LEVELS = {
    "word": lambda token: token[0].lower(),
    "form": lambda token: token[0],
    "lemma": lambda token: token[1],
    "tag": lambda token: token[2],
}


def opened(selection):
    return SimpleNamespace(selection=selection, index=selection.index, given=Settings())


def neighbours(sentences, node, left, right):
    """For each lemma, a (document, node's position, own position) for each time in the span."""
    found = defaultdict(list)
    for document, first, tokens in sentences:
        words = [(first + i, token[1]) for i, token in enumerate(tokens) if token[2] != "PUNCT"]
        for i, (position, lemma) in enumerate(words):
            if lemma == node:
                for other, name in words[max(i - left, 0) : i] + words[i + 1 : i + 1 + right]:
                    found[name].append((document, position, other))
    return found


@given(st.data(), st.sampled_from(["car", "leaf", "a"]), st.integers(0, 6), st.integers(1, 6))
def test_collocates_and_their_lines_agree_with_a_plain_count(selections, data, node, left, right):
    selection, sentences = data.draw(selections)
    corpus = opened(selection)
    expected = neighbours(sentences, node, left, right)
    frequency = Counter(t[1] for _, _, tokens in sentences for t in tokens if t[2] != "PUNCT")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(spans, "_HITS_AT_A_TIME", 3)
        patch.setattr(spans, "BLOCK", 10)
        result = collocates.collocates(corpus, node, left=left, right=right)
    assert {row.word for row in result.words} == set(expected)
    for row in result.words:
        places, span = expected[row.word], left + right
        assert (row.count, row.documents) == (len(places), len({p[0] for p in places}))
        assert row.frequency == frequency[row.word] == len(lemma_hits(selection, row.word))
        pairs = collocates.collocate_lines(corpus, node, row.word, left=left, right=right)._found
        hits = pairs[list(range(len(pairs)))]
        assert list(zip(hits.starts, hits.partners, strict=True)) == [p[1:] for p in places]
        table = row.count, (span * frequency[node], span * row.frequency), span * frequency.total()
        assert row.mi == pytest.approx(Nltk.pmi(*table))
        assert row.t == pytest.approx(Nltk.student_t(*table))
        assert row.ll == pytest.approx(Nltk.likelihood_ratio(*table), abs=1e-9)
        dice = Nltk.dice(row.count, (frequency[node], row.frequency), 0)
        assert row.logdice == pytest.approx(14 + math.log2(dice))


def test_the_next_word_scores_as_in_nltks_own_finder(corpus_of):
    text = "a b c a b a c b b a b c c a a b"
    finder = BigramCollocationFinder.from_words(text.split())
    rows = corpus_of(text, preprocessed=True).collocates("a", left=0, right=1).words
    assert len(rows) == 3
    for row in rows:
        measures = Nltk.pmi, Nltk.student_t, Nltk.likelihood_ratio
        expected = [finder.score_ngram(measure, "a", row.word) for measure in measures]
        assert [row.mi, row.t, row.ll] == pytest.approx(expected)


def test_order_and_thresholds_of_collocates(corpus_of):
    corpus = corpus_of("x p\n" * 9 + "x q\nx r\n" + "q q q q\n" * 40, "x r", preprocessed=True)

    def words(**options):
        return "".join(row.word for row in corpus.collocates("x", **options).words)

    assert words(order="count") == "prq"
    assert words(order="ll") == "prq"  # q has the highest G², for keeping away.
    assert (words(min_count=2), words(min_documents=2), words(limit=1)) == ("pr", "r", "p")


@pytest.mark.parametrize("options", [{"left": 0, "right": 0}, {"left": 101}, {"order": "x"}])
def test_a_bad_span_or_measure_is_refused(corpus_of, options):
    with pytest.raises(QueryError):
        corpus_of("a b", preprocessed=True).collocates("a", **options)


def rows_of(places):
    """From the (document, position) of each use of each wording."""
    rows = [(key, len(found), len({d for d, _ in found})) for key, found in places.items()]
    return sorted(rows, key=lambda row: (-row[1], row[0]))


@given(st.data(), st.integers(1, 4), st.sampled_from(list(LEVELS)), st.sampled_from([None, "car"]))
def test_ngrams_and_their_lines_agree_with_a_plain_count(selections, data, n, by, word):
    selection, sentences = data.draw(selections)
    places = defaultdict(list)
    for document, first, tokens in sentences:
        for i in range(len(tokens) - n + 1):
            run = tokens[i : i + n]
            if all(t[2] != "PUNCT" for t in run) and word in (None, *(t[1] for t in run)):
                places[tuple(map(LEVELS[by], run))].append((document, first + i))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tallies, "_NGRAMS_AT_A_TIME", 20)
        result = frequencies.ngrams(opened(selection), n, containing=word, by=by, limit=7)
    assert result.total == len(places)
    assert [(row.tokens, row.count, row.documents) for row in result.ngrams] == rows_of(places)[:7]
    for row in result.ngrams:
        hits = frequencies.ngram_lines(opened(selection), row.tokens, containing=word, by=by)._found
        assert hits.starts.tolist() == [position for _, position in places[row.tokens]]


@given(st.data(), st.sampled_from(list(LEVELS)))
def test_a_tally_and_its_lines_agree_with_a_plain_count(selections, data, by):
    selection, sentences = data.draw(selections)
    query, places = '[tag="ADJ"]? [tag="NOUN"]', defaultdict(list)
    for document, first, tokens in sentences:
        for i in (i for i, token in enumerate(tokens) if token[2] == "NOUN"):
            start = i - (i > 0 and tokens[i - 1][2] == "ADJ")
            places[tuple(map(LEVELS[by], tokens[start : i + 1]))].append((document, first + start))
    result = frequencies.tally(opened(selection), query, by=by)
    assert [(row.tokens, row.count, row.documents) for row in result.matches] == rows_of(places)
    for row in result.matches:
        hits = frequencies.tally_lines(opened(selection), query, row.tokens, by=by)._found
        assert hits.starts.tolist() == [position for _, position in places[row.tokens]]


def test_long_ngrams_of_a_large_vocabulary_stay_apart(corpus_of):
    words = [f"w{number}" for number in range(300)]
    result = corpus_of(" ".join(words + words[:12]), preprocessed=True).ngrams(12)
    assert (result.total, result.ngrams[0].text) == (300, " ".join(words[:12]))


def sketched(tagged, text, word, **options):
    """`text` has a sentence to a line, of lemma/TAG."""
    pairs = [[token.split("/") for token in line.split()] for line in text.splitlines()]
    corpus = tagged([[[(w, w, tag) for w, tag in line] for line in pairs]], **options)
    relations = corpus.sketch(word).relations
    for relation in relations:
        assert corpus.sketch_lines(word, relation.name).total == relation.count
        for row in relation.words:
            lines = corpus.sketch_lines(word, relation.name, row.word).lines
            marked = [(n.left + n.match + n.right)[slice(*n.partner)] for n in lines]
            assert marked == [row.word] * row.count
    return {relation.name: sorted(row.word for row in relation.words) for relation in relations}


def test_a_sketch_of_an_english_noun_and_verb(tagged):
    text = """they/PRON win/VERB a/DET long/ADJ ,/PUNCT bitter/ADJ trade/NOUN war/NOUN
the/DET war/NOUN will/AUX end/VERB soon/ADV
the/DET cost/NOUN of/ADP war/NOUN rise/VERB
a/DET great/ADJ war/NOUN effort/NOUN
war/NOUN and/CCONJ peace/NOUN
war/NOUN on/ADP the/DET drug/NOUN trade/NOUN
war/NOUN be/AUX costly/ADJ
they/PRON fight/VERB
war/NOUN"""
    assert sketched(tagged, text, "war") == {
        "modifiers": ["bitter", "long", "trade"],
        "modifies": ["effort"],
        "object of": ["win"],
        "subject of": ["end"],
        "said to be": ["costly"],
        "and/or": ["peace"],
        "war on …": ["trade"],
        "… of war": ["cost"],
    }
    assert sketched(tagged, text, "end") == {"adverbs": ["soon"], "subjects": ["war"]}
    assert sketched(tagged, text, "trade war")["modifiers"] == ["bitter", "long"]


def test_a_sketch_follows_the_word_order_of_its_language(tagged):
    french = "il/PRON gagner/VERB une/DET long/ADJ guerre/NOUN civil/ADJ et/CCONJ cruel/ADJ"
    french += " contre/ADP le/DET roi/NOUN"
    assert sketched(tagged, french, "guerre", language="fr") == {
        "modifiers": ["civil", "cruel", "long"],
        "object of": ["gagner"],
        "guerre contre …": ["roi"],
    }
    dutch = "wij/PRON willen/AUX de/DET oorlog/NOUN winnen/VERB ./PUNCT"
    assert sketched(tagged, dutch, "oorlog", language="nl") == {"object of": ["winnen"]}


def test_a_sketch_needs_tags(corpus_of):
    with pytest.raises(QueryError, match="parts of speech"):
        corpus_of("la guerra", language="ca").sketch("guerra")


def test_logdice_in_a_sketch_has_the_margins_of_its_relation(tagged):
    text = ["long/ADJ war/NOUN"] * 2 + ["cold/ADJ war/NOUN", "long/ADJ day/NOUN", "war/NOUN"]
    text += ["long/ADJ", "they/PRON win/VERB war/NOUN", "very/ADV long/ADJ"]
    sentences = [[(w, w, t) for w, t in (x.split("/") for x in line.split())] for line in text]
    modifiers = tagged([sentences]).sketch("war").relations[0]
    assert (modifiers.name, modifiers.count) == ("modifiers", 3)
    assert [(w.word, w.count, w.as_partner, w.logdice) for w in modifiers.words] == [
        ("long", 2, 4, pytest.approx(14 + math.log2(2 * 2 / (3 + 4)))),
        ("cold", 1, 1, pytest.approx(14 + math.log2(2 * 1 / (3 + 1)))),
    ]


def test_a_partner_met_once_gets_only_a_place_that_is_left_over(tagged):
    text = ["long war"] * 2 + ["odd war"] + ["long day"] * 9
    corpus = tagged([[[(a, a, "ADJ"), (n, n, "NOUN")] for a, n in map(str.split, text)]])
    listed = [[w.word for w in corpus.sketch("war", limit=n).relations[0].words] for n in (1, 2)]
    assert listed == [["long"], ["odd", "long"]]

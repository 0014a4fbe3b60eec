"""*grave/noun* is held to a corpus in which the noun has a spelling of its own."""

import pytest

from engine import Corpus
from engine.errors import QueryError

NOUN = ["the/DET {}/NOUN was/AUX dug/VERB", "an/DET open/ADJ {}/NOUN lay/VERB there/ADV"]
ADJECTIVE = ["a/DET {}/ADJ face/NOUN smiled/VERB", "his/PRON {}/ADJ voice/NOUN spoke/VERB"]
GRAMMAR = "a/DET noun/NOUN+ //PUNCT+ verb/NOUN pair/NOUN can/AUX read/VERB+ //PUNCT+ write/VERB"


def conllu(sentences):
    lines = []
    for sentence in sentences:
        for number, token in enumerate(sentence.split(), 1):
            word, tag = token.rstrip("+").rsplit("/", 1)
            space = "SpaceAfter=No" if token.endswith("+") else "_"
            lines.append(f"{number}\t{word}\t{word}\t{tag}\t_\t_\t_\t_\t_\t{space}")
        lines.append("")
    return "\n".join(lines) + "\n"


@pytest.fixture
def opened(tmp_path):
    def opened(noun="grave"):
        sentences = [frame.format(word) for frame in NOUN for word in (noun, "tomb")] * 4
        sentences += [frame.format(word) for frame in ADJECTIVE for word in ("grave", "sad")] * 3
        path = tmp_path / f"{noun}.conllu"
        path.write_text(conllu([*sentences, GRAMMAR]))
        return Corpus(path, language="en")

    return opened


def test_a_search_finds_the_uses_in_one_class(opened):
    corpus = opened()
    wanted = {
        "grave": 14, "grave/noun": 8, "grave/ADJ": 6, "grave/verb": 0, "open grave/noun": 4,
        "grave/adjective face": 3, "grave/noun face": 0, "*/adj grave": 4, "gr*/noun": 8,
        "noun/verb": 1, "read/write": 1, "can/verb": 1,
    }  # fmt: skip
    assert {query: len(corpus.kwic(query).rows()) for query in wanted} == wanted
    assert "never a verb" in corpus.kwic("grave/verb").notes[0]
    assert {each.word for each in corpus.collocates("grave/noun").words}.isdisjoint({"face"})


@pytest.mark.parametrize("kind", ["related", "alike"])
def test_a_class_has_the_neighbours_that_a_word_of_its_own_would(opened, kind):
    corpus = opened()
    corpus.neighbours("grave", kind=kind)
    found, oracle = corpus.neighbours("grave/noun", kind=kind), opened("pit")
    assert found.word == "grave/noun"
    assert found.words == oracle.neighbours("pit", kind=kind).words
    for each in found.words:
        assert len(corpus.kwic(found.word, near=each.word).rows()) == each.count
    assert len(corpus.use_lines(found.word).rows()) == found.frequency == 8


def test_two_classes_of_a_word_are_two_words(opened):
    corpus, words = opened(), ["grave/noun", "tomb", "grave/adjective", "sad"]
    assert corpus.score("grave/noun", "grave/adjective") == 0
    assert corpus.clusters(words).groups == (tuple(words[:2]), tuple(words[2:]))
    assert corpus.choose("grave/adj", ["tomb", "sad"]).answer == "sad"
    assert corpus.textsim("grave/adj", "tomb sad").alignment[0].b == "sad"


def test_a_list_of_one_class_takes_the_word_in_that_class(opened):
    corpus = opened()
    found = corpus.similar("grave", word_class="noun")
    assert (found.word, found.frequency, found.words[0].word) == ("grave/noun", 8, "tomb")
    assert corpus.similar("tomb", word_class="verb", kind="related").word == "tomb"


def test_an_answer_says_that_a_word_has_two_classes(opened):
    found = opened().sim("grave", "tomb")
    assert found.uses == (("grave", "grave/noun", "grave/adjective"), ("tomb",))
    assert any("a noun (57%) and an adjective (43%)" in note for note in found.notes)


def test_a_class_that_cannot_be_had_is_refused(opened, tmp_path):
    with pytest.raises(QueryError, match="never a verb"):
        opened().neighbours("grave/verb")
    with pytest.raises(QueryError, match="all its classes"):
        opened().pmi("dug", "grave/noun")
    (tmp_path / "plain.txt").write_text("grave/noun tomb dug\n" * 3)
    assert Corpus(tmp_path / "plain.txt", preprocessed=True).neighbours("grave/noun").frequency == 3
    plain = Corpus(tmp_path / "plain.txt", language="none")
    with pytest.raises(QueryError, match="no parts of speech"):
        plain.neighbours("tomb/verb")


def test_terms_and_phrases_take_a_class_too(opened):
    corpus = opened()
    assert corpus.why("grave/noun").to_dict() == corpus.why("grave").to_dict()
    assert (
        corpus.bracket("open grave/noun tomb").to_dict()
        == corpus.bracket("open grave tomb").to_dict()
    )
    assert list(corpus.terms(contains="grave/noun", rejected=True)) == list(
        corpus.terms(contains="grave", rejected=True)
    )
    assert [each.word for each in corpus.wordlist(contains="grave/noun")] == ["grave"]
    with pytest.raises(QueryError, match="not as an adjective"):
        corpus.term("grave/adj")
    corpus.accept("grave/noun")
    assert [entry.term for entry in corpus.glossary().entries] == ["grave"]

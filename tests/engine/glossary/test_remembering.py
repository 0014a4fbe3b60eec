import pytest

from engine import SAMPLE, Corpus
from engine.glossary import remembering
from engine.glossary.review import Review


@pytest.fixture
def opened(tmp_path):
    (termbase := tmp_path / "terms.txt").write_text(
        "\n".join(t.term for t in Corpus(SAMPLE).terms()[:60])
    )
    Corpus(SAMPLE, decisions=tmp_path / "kept.jsonl").import_terms(termbase)
    return lambda **settings: Corpus(SAMPLE, decisions=tmp_path / "kept.jsonl", **settings)


def test_entries_are_the_same_in_a_batch_as_one_by_one(opened):
    corpus = opened()
    glossary = corpus.glossary()
    assert list(glossary.listed) == [corpus.entry(entry.term) for entry in glossary.listed]
    for entry in glossary.entries:
        assert entry.context == corpus.sentences(entry.term).contexts[0]


def test_a_large_glossary_is_counted_again_only_after_a_change(opened, monkeypatch):
    def entries(least, **settings):
        monkeypatch.setattr(remembering, "WORTH_KEEPING", least)
        return opened(**settings).glossary().entries

    first = entries(1)
    with monkeypatch.context() as patch:
        patch.setattr(Review, "_scopes", None)
        assert entries(1) == first
    assert entries(1, method="paper") == entries(1000, method="paper") != first
    opened().merge(first[0].term, first[1].term)
    assert entries(1) == entries(1000)
    assert entries(1)[0].total > first[0].total
    before = entries(1)
    opened().stop([first[2].term])
    assert entries(1) == entries(1000) != before

import math
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import QueryError
from engine.index.selection import Selection

TEXTS = st.lists(st.sampled_from("abcdef"), min_size=1, max_size=30).map(" ".join)


def oracle(first, second):
    one, two = Counter(first.split()), Counter(second.split())
    c, d = one.total(), two.total()
    for word in one | two:
        a, b = one[word], two[word]
        e1, e2 = c * (a + b) / (c + d), d * (a + b) / (c + d)
        g2 = 2 * sum(o * math.log(o / e) for o, e in ((a, e1), (b, e2)) if o)
        yield (
            word,
            pytest.approx((a, b, g2, math.log2((a or 0.5) / c / ((b or 0.5) / d))), abs=1e-9),
        )


def figures(keywords):
    return {word: tuple(rest[:4]) for word, *rest in map(dict.values, keywords.rows())}


@settings(max_examples=12)
@given(TEXTS, TEXTS, TEXTS)
def test_every_kind_of_other_side_agrees_with_the_oracle(corpus_of, tmp_path_factory, a, b, c):
    corpus = corpus_of([{"text": text, "n": str(n)} for n, text in enumerate((a, b, c))])
    reference = tmp_path_factory.mktemp("reference") / "reference.txt"
    reference.write_text(f"{c} z")
    for chosen, sides in (
        ({"where": "n=0"}, (a, f"{b} {c}")),
        ({"where": "n=0", "against": "n=2", "reference": reference}, (a, c)),
        ({"against": "n=2"}, (f"{a} {b}", c)),
        ({"where": "n=1", "reference": reference}, (b, f"{c} z")),
    ):
        asked = corpus.with_settings(**chosen)
        found = asked.keywords()
        assert figures(found) == dict(oracle(*sides))
        ranks = [word.log_likelihood for word in found.words]
        assert ranks == sorted(ranks, reverse=True)
        for word in found.words:
            lines = [asked.keyword_lines(word.word, side=side).total for side in "ab"]
            assert lines == [word.count, word.other]


def test_order_by_ratio_puts_what_may_be_chance_last(corpus_of):
    texts = "x " * 300 + "sure " * 60 + "fluke " * 5, "x " * 300 + "sure " * 15 + "y " * 50
    corpus = corpus_of([{"text": t, "n": str(n)} for n, t in enumerate(texts)], where="n=0")
    found = corpus.keywords(order="ratio")
    assert [word.word for word in found.words] == ["y", "sure", "fluke", "x"]
    assert [[word.word for word in side] for side in found.by_side] == [
        ["sure", "fluke", "x"],
        ["y"],
    ]
    assert [word.word for word in corpus.keywords(min_count=6, limit=2).words] == ["y", "sure"]


def test_a_class_counts_only_its_own_uses_and_numbers_are_no_keywords(corpus_of):
    texts = "We need a change. They change 12 plans.", "The changes came."
    records = [{"text": text, "n": str(n)} for n, text in enumerate(texts)]
    corpus = corpus_of(records, preprocessed=False, where="n=0")
    assert figures(corpus.keywords())["change"][:2] == (2, 1)
    assert not {"12", "."} & figures(corpus.keywords()).keys()
    assert figures(corpus.keywords(word_class="verb"))["change"][:2] == (1, 0)
    assert corpus.keyword_lines("change", word_class="verb").lines[0].left.endswith("They ")


def test_a_missing_or_overlapping_side_is_named(corpus_of):
    corpus = corpus_of([{"text": "a b", "n": "0"}, {"text": "b c", "n": "1"}])
    with pytest.raises(QueryError, match="only one side"):
        corpus.keywords()
    with pytest.raises(QueryError, match="Every document has “n<5”"):
        corpus.with_settings(where="n<5").keywords()
    overlapping = corpus.with_settings(where="n<5", against="n=1")
    assert overlapping.keywords().notes == ("The two sides have 1 document in common.",)
    assert [row["side"] for row in overlapping.division().rows()] == ["A", "AB"]


def test_except_selects_the_others(corpus_of):
    corpus = corpus_of([{"text": "a", "n": str(n), "except": str(n % 2)} for n in range(4)])

    def selected(where):
        return [d.fields["n"] for d in corpus.with_settings(where=where).documents().documents]

    assert selected("except n=0 or n>2") == ["1", "2"]
    assert selected("except = 1") == ["1", "3"]
    sides = corpus.with_settings(where="except n=0").keywords().sides
    assert [(side.where, side.documents) for side in sides] == [("except n=0", 3), ("n=0", 1)]


def test_document_counts_agree_with_the_texts(corpus_of, made_up, monkeypatch):
    # Blocks are tiny, so that every document is cut.
    monkeypatch.setattr(Selection.sentence_blocks, "__defaults__", (20,))
    records = made_up(5, documents=8, sentences=25)
    corpus = corpus_of(records, where="half=a")

    def documents(word):
        return tuple(sum(word in r["text"].split() for r in records[n::2]) for n in (0, 1))

    keywords, moved = corpus.keywords(), corpus.shift(min_count=2)
    for each in (*keywords.words, *moved.words, corpus.shift("seaa").moved):
        assert (each.documents, each.other_documents) == documents(each.word)
    for side, found in enumerate(corpus.keywords(min_documents=3).by_side):
        wanted = [k.word for k in keywords.by_side[side] if documents(k.word)[side] >= 3]
        assert [each.word for each in found] == wanted
    assert {each.word for each in corpus.shift(min_count=2, min_documents=3).words} == {
        each.word for each in moved.words if min(documents(each.word)) >= 3
    }
    near = corpus.shift("seaa", min_documents=3).x
    assert min(documents(each.word)[0] for each in near) == 3


def test_names_can_be_left_out(corpus_of):
    texts = "The miller met Maggie. We will see Tom.", "The sailor met Maggie. We saw the ship."
    records = [{"text": f"{text} " * 5, "n": str(n)} for n, text in enumerate(texts)]
    corpus = corpus_of(records, where="n=0", preprocessed=False)
    for ask, names in (("keywords", {"maggie", "tom"}), ("shift", {"maggie"})):
        every, plain = (
            {each.word for each in getattr(corpus, ask)(min_count=1, names=wanted).words}
            for wanted in (True, False)
        )
        assert every - plain == names

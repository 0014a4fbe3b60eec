import random
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binomtest

from engine import QueryError

RECORDS = st.lists(
    st.fixed_dictionaries(
        {
            "text": st.lists(st.sampled_from("abc"), min_size=1, max_size=12).map(" ".join),
            "year": st.integers(985, 1020).map(str),
        }
    ),
    min_size=1,
    max_size=8,
)


@settings(max_examples=12)
@given(RECORDS, st.sampled_from([0, 1, 10]))
def test_counts_agree_with_the_oracle_and_with_their_lines(corpus_of, records, step):
    left_out = {"text": "a b a b", "year": "2000"}
    corpus, size = corpus_of([left_out, *records], where="year<2000"), step or 1
    trend = corpus.trend(["a", "a b"], by="year", step=step)
    for series in trend.series:
        expected = []
        for low in sorted({int(record["year"]) // size * size for record in records}):
            texts = [r["text"] for r in records if low <= int(r["year"]) < low + size]
            count, words = sum(t.count(series.query) for t in texts), len(" ".join(texts).split())
            value = f"{low}–{low + 9}" if step == 10 else str(low)
            expected.append((value, count, words, pytest.approx(1e6 * count / words), len(texts)))
            assert corpus.trend_lines(series.query, value, by="year", step=step).total == count
        assert [
            (group.value, group.count, group.words, group.per_million, group.documents)
            for group in series.groups
        ] == expected
    assert trend.to_dict()["groups"] == trend.to_dict()["series"][0]["groups"]


def test_dates_are_in_order_and_text_is_as_the_corpus_has_it(corpus_of):
    rows = ("2021-03-01", "Zoe", "7"), ("2020-12", "Al", "n.d."), ("2021-01-15", "", "-3")
    corpus = corpus_of([{"text": "a", "date": d, "who": w, "n": n} for d, w, n in rows])
    dated, named, mixed = corpus.trend("a"), corpus.trend("a", by="WHO"), corpus.trend("a", by="n")
    assert [group.value for group in dated.groups] == ["2020-12", "2021-01", "2021-03"]
    assert dated.places[2] - dated.places[0] == 3
    assert ([group.value for group in named.groups], named.places) == (["Zoe", "Al"], ())
    assert named.notes == ("Left out: 1 document with no who.",)
    assert [group.value for group in mixed.groups] == ["-3", "7", "n.d."]


@pytest.mark.parametrize(
    ("queries", "options", "message"),
    [
        ("a", {"by": "yaer"}, "no field “yaer”"),
        ("a", {"by": "who", "step": 10}, "who holds text"),
        ([], {}, "from 1 to 8"),
        ("[word=", {}, "At character"),
    ],
)
def test_mistakes(corpus_of, queries, options, message):
    with pytest.raises(QueryError, match=message):
        corpus_of([{"text": "a", "who": "Al"}]).trend(queries, **options)


@pytest.mark.parametrize(
    ("days", "apart", "per", "step", "first"),
    [
        (40, 1, "day", 0, "1900-01-01"),
        (41, 1, "month", 0, "1900-01"),
        (60, 31, "year", 0, "1900"),
        (60, 366, "year", 5, "1900–1904"),
    ],
)
def test_dates_are_grouped_to_fit(corpus_of, days, apart, per, step, first):
    dates = (date(1900, 1, 1) + timedelta(apart * n) for n in range(days))
    corpus = corpus_of([{"text": "a", "sent": f"{day:%d.%m.%Y}"} for day in dates])
    trend = corpus.trend("a")
    assert (trend.per, trend.step, trend.groups[0].value) == (per, step, first)
    assert sum(group.count for group in trend.groups) == days
    lines = corpus.trend_lines("a", first, by=trend.by, per=per, step=step)
    assert lines.total == trend.groups[0].count
    assert len(corpus.trend("a", per="day").groups) == days


def test_the_interval_of_one_document_is_wilsons(corpus_of):
    (group,) = corpus_of([{"text": "a " * 7 + "b " * 93, "year": "1900"}]).trend("a").groups
    expected = binomtest(7, 100).proportion_ci(method="wilson")
    assert (group.low / 1e6, group.high / 1e6) == pytest.approx(tuple(expected), rel=1e-4)


def test_intervals_hold_the_true_rate_of_a_word_that_comes_in_bursts(corpus_of):
    """One document in five has it ten times. Intervals that ignored that would hold half."""
    rng = random.Random(1)
    texts = ("a " * 10 + "b " * 90 if rng.random() < 0.2 else "b " * 100 for _ in range(3000))
    corpus = corpus_of([{"text": t, "year": str(n // 30)} for n, t in enumerate(texts)], warn=print)
    held = sum(group.low <= 20_000 <= group.high for group in corpus.trend("a").groups)
    assert 90 <= held < 100

import pandas as pd
import pytest

from engine import Corpus, CorpusError

PUMP, FAN = "The pump leaks.", "The fan hums and the pump stops."


@pytest.mark.parametrize(
    ("texts", "where"),
    [
        ({"a": PUMP, "b": FAN}, "name=b"),
        ([{"text": PUMP, "year": 1990}, {"text": FAN, "year": 2020}], "year>2000"),
        (pd.Series([PUMP, None, FAN], pd.Index([1, 2, 3], name="id")), "id=3"),
        (pd.DataFrame({"year": [None, 2020], "body": [PUMP, FAN]}), "year=2020"),
        (pd.DataFrame({"k": ["x", "y"], "text": [PUMP, FAN]}).set_index("k"), "k=y"),
    ],
)
def test_texts_keep_their_fields(texts, where):
    corpus = Corpus.from_texts(texts)
    assert (corpus.stats().documents, corpus.kwic("pump").total) == (2, 2)
    assert corpus.with_settings(where=where).stats().words == 7


def test_strings_are_documents_and_a_column_can_be_named():
    assert Corpus.from_texts(iter([PUMP, FAN]), alpha=2).stats().documents == 2
    assert Corpus.from_texts(PUMP).stats().words == 3
    frame = pd.DataFrame({"text": [FAN], "summary": [PUMP]})
    assert Corpus.from_texts(frame, column="summary").kwic("leak").total == 1


@pytest.mark.parametrize("texts", [[], 3, b"bytes", [["a", "b"]]])
def test_what_is_not_text_is_refused(texts):
    with pytest.raises(CorpusError):
        Corpus.from_texts(texts)

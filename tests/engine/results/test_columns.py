import json

import numpy as np

from engine import Corpus
from engine.results.columns import WordRows


def test_rows_as_text_are_the_rows_as_data_in_ascii():
    words = ["café", 'a"b\\', "語😀", "\x1b[31m\x9b\u202e"]
    columns = {
        "count": np.array([1, 2, 3, 2**40]),
        "score": np.array([1e-7, 1 / 3, -0.0, 1e22]),
        "narrow": np.array([0.1, 0.2, 0.3, 4], np.float32),
        "shared": np.array([True, False, True, False]),
        "kind": np.array(["noun", "verb", "name", "other"]),
    }
    for size in (0, 4):
        rows = WordRows(dict, lambda ids: [words[id] for id in ids], np.arange(size), columns)
        text = rows.json_text()
        assert json.loads(text) == rows.tolist()
        assert text.isascii()
        assert text.isprintable()


def test_an_answer_as_text_is_the_answer_as_data(tmp_path):
    (path := tmp_path / "a.txt").write_bytes(
        "The café sells tea. The shop sells tea. ".encode() * 5
    )
    corpus = Corpus(path)
    for answer in (corpus.sim("café", "shop"), corpus.collocates("tea"), corpus.terms()):
        assert json.loads(answer.to_json()) == answer.to_dict()

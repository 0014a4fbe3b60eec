import lzma
from pathlib import Path

import numpy as np
import pytest

from benchmarks import accuracy_similarity, word_vectors
from benchmarks.accuracy import main
from benchmarks.accuracy_similarity import write_first_words
from benchmarks.accuracy_tables import Bench
from engine.counts.stream import Stream
from engine.errors import QueryError
from engine.evaluation import statistics

TEXT = (Path(__file__).parents[2] / "sample_corpus/motoring.txt").read_text("utf-8")
PAIRS = "car\tautomobile\t4\nengine\tfuel\t3\nroad\tpiston\t1\ncar\tzzz\t0\n"
RELATIVES = "car\tautomobile\tzzz\nzzz\tcar\n"


@pytest.fixture
def data(tmp_path):
    files = {
        **{f"pairs/{name}.tsv": PAIRS for name in ("men", "mc30", "rg65")},
        **{f"{name}/a.txt": TEXT for name in ("wikipedia", "terms/cars/text", "bracketing/text")},
        "speeches/text/a.txt": TEXT,
        "books/seals.txt": "A gasket is a seal.",
        **{f"thesaurus/{name}.tsv": RELATIVES for name in ("speeches", "wikipedia-1m")},
        "synonyms/wordnet.tsv": "car\tautomobile\tzzz\nzzz\tcar\troad\n",
        "terms/cars/gold.tsv": "fuel injection\nengine\nquantum tariff\n",
        "bracketing/nnn.tsv": "fuel\tinjection\tsystem\tleft\n",
        "bracketing/ann.tsv": "zz\tyy\txx\tright\nzz\tyy\tww\tleft\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    (tmp_path / "thesaurus/wikipedia-1m.txt.xz").write_bytes(lzma.compress(TEXT.encode()))
    return tmp_path


def test_every_table_is_printed(data, capsys, monkeypatch):
    monkeypatch.setattr(accuracy_similarity, "SIZES", (2000,))
    monkeypatch.setattr(statistics, "RESAMPLES", 5)
    assert main([str(data), "--no-gensim"]) == 0
    lines = capsys.readouterr().out.splitlines()
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines if "|" in line]
    assert [row[2] for row in rows if row[0] == "cosine of positive PMI"] == ["50.0%"]
    assert ["2,000", "`refined`"] in [row[:2] for row in rows]
    assert [row[1] for row in rows if row[0] == "cars"] == ["`refined`", "`paper`", "frequency"]
    assert "CRAFT, adjective noun noun" in [row[0] for row in rows]
    assert [row[2][:5] for row in rows if row[0] in ("speeches", "Wikipedia")] == ["0.050"] * 2


def test_missing_data_is_one_line(tmp_path, capsys):
    assert main([str(tmp_path), "--only", "terms"]) == 2
    assert capsys.readouterr().err.startswith("error: There is no data in")


@pytest.mark.parametrize(("size", "words"), [(4, "a b c d"), (99, "a b c d e")])
def test_the_first_words_run_on_through_packed_parts(tmp_path, size, words):
    folder, cut = tmp_path / "parts", tmp_path / "cut.txt"
    folder.mkdir()
    (folder / "0.txt.xz").write_bytes(lzma.compress(b"a b\nc\n"))
    (folder / "1.txt").write_text("d e\n")
    assert write_first_words(folder, size, cut) == len(words.split())
    assert cut.read_text().split() == words.split()


def test_skip_gram_sees_the_tokens_that_similarity_counts(tmp_path):
    (tmp_path / "a.txt").write_text("The cars use 3 engines. Roads are long.")
    corpus = Bench(tmp_path, tmp_path, False).open(tmp_path / "a.txt")
    word_vectors.write_sentences(Stream(corpus.selection, corpus.settings), tmp_path / "ids.txt")
    lines = (tmp_path / "ids.txt").read_text().strip().split("\n")
    found = [[corpus.selection.index.lemmas[int(id)] for id in line.split()] for line in lines]
    assert [(line[0], line[-1]) for line in found] == [("car", "engine"), ("road", "long")]
    assert sum(map(len, found)) == corpus.stats().tokens


def test_vectors_are_trained_once_for_each_stream_of_tokens(tmp_path, monkeypatch):
    trained = []

    def train(stream, folder, options):
        trained.append(stream.tokens)
        return ["car", "road", "lung"], np.array([[1, 0], [-0.6, 0.8], [-1, 0]])

    monkeypatch.setattr(word_vectors, "_train", train)
    for text in ("The car. Road, lung.", "Cars. Road, a lung.", "Car, road, lung, tyre."):
        (tmp_path / "a.txt").write_text(text)
        peer = word_vectors.SkipGram(
            Bench(tmp_path, tmp_path, True).open(tmp_path / "a.txt"), tmp_path
        )
    assert trained == [3, 4]
    assert peer.score("Cars", "road") == pytest.approx(-0.6)
    assert peer.choose("car", ["lung", "road", "tyre"]).answer == "road"
    with pytest.raises(QueryError, match="no vector"):
        peer.score("car", "tyre")


def test_a_peer_lists_only_what_similar_may(tmp_path, monkeypatch):
    words = ["car", "tyre", "paris", "lung", "road"]
    vectors = np.array([[1, 0], [1, 0], [1, 0], [-1, 0], [0.6, 0.8]])
    monkeypatch.setattr(word_vectors, "_train", lambda *_: (words, vectors))
    (tmp_path / "a.txt").write_text("A car, a road, a lung in Paris. " * 3 + "A tyre.")
    peer = word_vectors.Cbow(Bench(tmp_path, tmp_path, True).open(tmp_path / "a.txt"), tmp_path)
    assert peer.nearest("cars", 10) == ["road", "lung"]

import numpy as np
import pytest

from engine import Corpus
from engine.cache import word_lists
from engine.cache.word_lists import stored_list


@pytest.fixture
def builds(tmp_path, monkeypatch):
    """Asks for one list, and says how often it has been built."""
    monkeypatch.setattr(word_lists, "cache_folder", tmp_path / "cache")
    built = []

    def ask():
        arrays = stored_list("some", lambda: built.append(1) or {"numbers": np.arange(500)})
        assert arrays["numbers"].tolist() == list(range(500))
        return len(built)

    return ask


def test_a_list_is_built_once_for_each_version_of_the_code(builds, monkeypatch):
    assert [builds(), builds()] == [1, 1]
    monkeypatch.setattr(word_lists, "code_version", lambda: "later")
    assert [builds(), builds()] == [2, 2]


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-900], lambda data: data[:900] + b"!" + data[901:]],
)
def test_a_damaged_list_is_built_again(builds, tmp_path, damage):
    builds()
    (file,) = (tmp_path / "cache").rglob("some")
    file.write_bytes(damage(file.read_bytes()))
    assert [builds(), builds()] == [2, 2]


def test_a_list_needs_no_cache(builds, tmp_path):
    (tmp_path / "cache").write_text("A file is in the way.")
    assert [builds(), builds()] == [1, 2]


def test_the_lists_are_no_part_of_a_corpus_and_go_with_the_whole_cache(builds, tmp_path):
    (tmp_path / "text.txt").write_text("The pump moves the water.")
    builds()
    corpus = Corpus(tmp_path, cache_dir=tmp_path / "cache", warn=pytest.fail)
    assert [row["corpus"] for row in corpus.cache().rows()] == [tmp_path.name]
    corpus.clear_cache(tmp_path.name)
    assert builds() == 1
    corpus.clear_cache()
    assert builds() == 2

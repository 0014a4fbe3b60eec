import json
import os

import pytest

from explorer.config import Config

CORPUS = {
    "sources": ["/texts/caf\udce9.txt"],
    "language": "fr",
    "encoding": None,
    "column": None,
    "preprocessed": False,
}
FORMAT_1 = {
    "format": 1,
    "settings": {"alpha": 3, "delta": "auto"},
    "theme": "light",
    "history": {"repl": ["kwic café", "terms"]},
    "recent": [CORPUS],
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "config.json"


def test_a_file_of_format_1_is_read_and_written_back_the_same(path):
    path.write_text(text := json.dumps(FORMAT_1, indent=1))
    config = Config(path, pytest.fail)
    assert (config.settings, config.theme) == (FORMAT_1["settings"], "light")
    assert (config.history("repl"), config.recent) == (["kwic café", "terms"], [CORPUS])
    config.remember_corpus(CORPUS)
    assert path.read_text() == text


def test_two_windows_keep_each_others_changes(path):
    first, second = Config(path, pytest.fail), Config(path, pytest.fail)
    first.remember_line("repl", "terms")
    second.remember_line("repl", "stats")
    first.remember_settings({"alpha": 4, "where": "year>1900"})
    later = Config(path, pytest.fail)
    assert (later.history("repl"), later.settings) == (["terms", "stats"], {"alpha": 4})


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
def test_the_history_is_private(path):
    Config(path, pytest.fail).remember_line("repl", "terms")
    assert path.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ([], "does not hold settings"),
        ({"format": 2}, "does not hold settings"),
        ({"history": {"repl": "terms"}}, "does not hold settings"),
        ({"recent": [{}]}, "does not hold settings"),
        ({"recent": [{"sources": [1]}]}, "does not hold settings"),
        ({"settings": {"self": 1}}, "does not hold settings"),
        ({"settings": {"alpha": 0}}, "alpha must be"),
    ],
)
def test_a_file_with_the_wrong_content_is_reported_once_and_kept(path, content, cause):
    path.write_text(json.dumps(content))
    warnings = []
    config = Config(path, warnings.append)
    config.remember_theme("light")
    (warning,) = warnings
    assert cause in warning
    assert (config.theme, json.loads(path.read_text())) == ("light", content)


def test_a_file_that_cannot_be_written_is_reported_once(path):
    path.symlink_to(path.parent / "gone" / "config.json")
    warnings = []
    config = Config(path, warnings.append)
    config.remember_theme("light")
    config.remember_theme("dark")
    (warning,) = warnings
    assert warning.startswith(f"Cannot write {path}.")

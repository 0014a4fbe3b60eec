import pytest

from engine.glossary.side_files import read_stop_list, read_stop_words
from engine.settings import Settings


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("pump\nwind turbine\n", {"pump", "wind turbine"}),
        ("pump, gear  box\r\n\r\nhub;rim\tnut", {"pump", "gear box", "hub", "rim", "nut"}),
        ("# ours\npump hub rim\n\n", {"pump", "hub", "rim"}),
        ('"wind turbine" pump', {"wind turbine", "pump"}),
        ('"1,2-diol"\nC# compiler # theirs', {"1,2-diol", "C# compiler"}),
        ("", set()),
    ],
)
def test_spaces_part_the_entries_of_a_stop_list_only_in_one_line(tmp_path, text, entries):
    (path := tmp_path / "stops.txt").write_bytes(text.encode())
    assert read_stop_list(path, "en") == entries


def test_stop_words_are_single_words(tmp_path):
    (path := tmp_path / "stops.txt").write_text("red green\nblue, grey # colours\n")
    assert read_stop_words(path) == {"red", "green", "blue", "grey"}


def test_settings_part_stop_words_and_keep_the_terms_of_a_stop_list():
    settings = Settings(stop_words=["wind turbine"], stop_list=["wind turbine"])
    assert (settings.stop_words, settings.stop_list) == ({"wind", "turbine"}, {"wind turbine"})

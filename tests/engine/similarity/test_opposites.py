import pytest

from engine import Corpus

TEXT = """
Prices may rise or fall. They will fall rather than rise. Prices rise. Prices fall. Prices climb.
Wages rise. Wages fall. Wages climb. It was not a profit but a loss.
Firms cut the costs or raise the rents. We chose tea. Or coffee was had.
The bank is stable. The bank is unstable. The proof is valid. The proof is invalid.
The port is large. The import is large. They pay the income tax or the wealth tax.
"""


@pytest.fixture
def corpus(tmp_path):
    (tmp_path / "prices.txt").write_text(TEXT)
    return Corpus(tmp_path / "prices.txt", language="en")


def test_a_pair_is_marked_with_the_lines_that_were_counted(corpus):
    wanted = {
        ("rise", "fall"): 2, ("loss", "profit"): 1, ("income tax", "wealth tax"): 1,
        ("stable", "unstable"): 0, ("invalid", "valid"): 0,
    }  # fmt: skip
    for pair, count in wanted.items():
        for a, b in (pair, pair[::-1]):
            assert corpus.sim(a, b).opposition.count == count
            assert len(corpus.opposed(a, b).rows()) == max(count, 1)
    assert corpus.sim("fall", "rise").opposition.example == "rise or fall"
    for pair in ("rise climb", "tea coffee", "port import", "rise rise", "cost raise"):
        assert not corpus.sim(*pair.split()).opposed


def test_a_list_marks_what_sim_does(corpus):
    marks = {each.word: each.opposed for each in corpus.similar("rise").words}
    assert marks["fall"]
    assert not marks["climb"]
    assert marks == {word: corpus.sim("rise", word).opposed for word in marks}


@pytest.mark.parametrize(
    ("language", "text", "a", "b"),
    [
        ("fr", "Il note une hausse plutôt qu'une baisse.", "hausse", "baisse"),
        ("de", "Es ist kein Gewinn, sondern ein Verlust.", "Gewinn", "Verlust"),
    ],
)
def test_each_language_has_its_own_frames(tmp_path, language, text, a, b):
    (tmp_path / "text.txt").write_text(text)
    assert Corpus(tmp_path / "text.txt", language=language).sim(a, b).opposed

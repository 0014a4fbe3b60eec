"""The top line."""

import pytest

from engine import Corpus, Settings
from explorer.tui.widgets.frame import status_line


async def test_it_shows_the_selection_and_delta_where_that_matters(launch):
    async with launch("--where", "file=chest-medicine.txt", size=(100, 24)) as user:
        corpus = user.app.navigator.session.corpus
        words = corpus.selection.word_count
        assert f"· file=chest-medicine.txt · {words:,} words in English ·" in user.lines[0]
        assert "δ" not in user.lines[0]
        await user.enter("lung chest")
        assert f"δ {corpus.parameters.delta:g} auto" in user.lines[0]
        await user.enter(":set where default")
        await user.enter(":set delta 2.5")
        assert "file=" not in user.lines[0]
        assert "δ 2.5  γ" in user.lines[0]
        await user.press("f7")
        assert "δ" not in user.lines[0]


@pytest.mark.parametrize("width", [58, 78, 138])
@pytest.mark.parametrize("where", [None, "year<1900", "year<1900 and " * 6 + "year>1800"])
def test_the_method_and_delta_fit_beside_any_name_and_selection(write, where, width):
    path = write("Dogs bark.", f"1861-{'address-' * 12}.txt")
    corpus = Corpus(path, where=where, delta=0.25)
    line = status_line(corpus, corpus.parameters, width)
    assert len(line) <= width
    assert line.startswith("1861-address")
    assert all(part in line for part in ("refined", "δ 0.25", (where or "")[:9]))


@pytest.mark.parametrize("keys", [("up", "down"), ("right", "down", "down", "up", "up")])
async def test_turning_a_dial_and_back_restores_both_scores(launch, keys):
    async with launch() as user:
        await user.enter("car automobile")
        navigator = user.app.navigator
        before = navigator.here.result.readings
        await user.press("f3", *keys[:-1])
        assert navigator.here.result.readings != before
        await user.press(keys[-1])
        assert navigator.here.result.readings == before
        assert navigator.session.corpus.settings == Settings()


async def test_a_key_goes_round_the_languages_of_a_folder(launch, write):
    english = "The dog sleeps in the house, and the cat is on the roof with a bird. "
    french = "Le chien dort dans la maison, et le chat est sur le toit avec un oiseau. "
    write(english * 30, "one.txt")
    write(french * 20, "un.txt")
    async with launch("one.txt", "un.txt") as user:
        assert "in English" in user.lines[0]
        assert "^k goes to the next language" in user.words
        await user.press("ctrl+k")
        assert "in French" in user.lines[0]
        await user.enter("chien chat")
        assert "X chien, 20 uses" in user.words
        await user.press("ctrl+k")
        assert "in English" in user.lines[0]

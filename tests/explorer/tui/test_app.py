import asyncio
import threading
import xml.etree.ElementTree as ElementTree

import pytest

from engine import Corpus
from engine.index import build as building
from explorer.commands.table import COMMANDS
from explorer.reports.program import SYMBOLS
from explorer.tui.palette import Everything
from explorer.tui.views.tabs import TABS


@pytest.fixture
def slow_build(monkeypatch):
    """Holds the build at 40% until the event is set."""
    release, real = threading.Event(), building.build_index

    def build(*arguments):
        while not release.wait(0.01):
            arguments[-1]("Reading", 0.4)
        return real(*arguments)

    monkeypatch.setattr(building, "build_index", build)
    yield release
    release.set()


async def test_it_paints_and_takes_a_question_while_it_builds(launch, write, slow_build):
    async with launch(write("A cat naps. A dog naps."), "--rebuild", wait=False) as user:
        await user.until("Reading 40%")
        assert "Similarity" in user.screen
        user.send(*"cat dog", "enter")
        await user.until("when the corpus is ready")
        slow_build.set()
        await user.wait()
        assert "X cat, 1 use" in user.words


async def test_every_key_that_is_typed_during_a_build_takes_effect(launch, write, slow_build):
    async with launch(write("A cat naps. A dog naps."), "--rebuild", wait=False) as user:
        await user.until("Reading 40%")
        for line in (":accept cat", ":accept dog", ":undo", "cat dog"):
            user.send(*line, "enter")
        user.send(*"na")
        await user.until("> na ")
        slow_build.set()
        await user.wait()
        await user.type("ps")
        assert "X cat, 1 use" in user.words
        assert "> naps" in user.screen
        assert [entry.term for entry in user.app.navigator.corpus.glossary().listed] == ["cat"]


async def test_work_that_is_slow_to_stop_says_so_and_does_not_hold_the_user(launch, write):
    async with launch(write("A cat naps. A dog naps.")) as user:
        user.app.jobs.start("deaf", (release := threading.Event()).wait, print, print)
        user.send("ctrl+c")
        await user.until("Cancelling… ^c again quits")
        assert not user.app._exit
        user.app.action_cancel()
        assert user.app._exit
        release.set()


async def test_the_rest_is_prepared_unasked_and_unseen(launch, write, monkeypatch):
    parts, release = [], threading.Event()

    def prepare(corpus, part):
        user.app.jobs.progress("Preparing", 0.99)
        parts.append(part)
        release.wait()

    monkeypatch.setattr(Corpus, "prepare", prepare)
    async with launch(write("A cat naps. A dog naps."), wait=False) as user:
        while not parts:
            await asyncio.sleep(0.01)
        user.send(*"cat dog", "enter")
        await user.until("X cat")
        assert "Preparing" not in user.screen
        release.set()
        await user.wait()
    assert parts == ["similarity", "phrases", "terms"]


async def test_a_build_can_be_cancelled(launch, write, slow_build):
    async with launch(write("A cat naps."), "--rebuild", wait=False) as user:
        await user.until("Reading 40%")
        await user.press("ctrl+c")
        assert "Cancelled." in user.screen


async def test_it_can_be_quit_while_it_builds(launch, write, slow_build):
    async with launch(write("A cat naps."), "--rebuild", wait=False) as user:
        await user.until("Reading 40%")
        await user.pilot.press("ctrl+q")
    assert user.app.return_code == 0
    assert user.app.navigator.session is None


async def test_an_unreadable_corpus_ends_it_with_the_cause(launch):
    async with launch("absent.txt", wait=False) as user:
        while user.app.return_value is None:
            await asyncio.sleep(0.01)
    assert "absent.txt" in user.app.return_value


async def test_a_one_sentence_corpus_works_in_every_tab(launch, write):
    async with launch(write("Dogs bark.")) as user:
        for key, _ in TABS.values():
            await user.press(key, "down", "enter", "escape")
            assert "✗" not in user.lines[3]


async def test_f1_explains_each_screen(launch):
    async with launch(size=(80, 110)) as user:
        for name, (key, _) in TABS.items():
            view = user.app.navigator.views[name]
            await user.press(key, "f1")
            assert " ".join(view.HELP.split()[:6]) in user.words
            assert "Save this screen as SVG" in user.words
            assert all(meaning in user.words for meaning in SYMBOLS.values())
            await user.press("escape")


async def test_the_palette_finds_every_command(launch):
    async with launch() as user:
        provider = Everything(user.app.screen)
        for name in COMMANDS:
            best = max([hit async for hit in provider.search(name)])
            assert best.text.split()[0] == name
        await user.press("ctrl+p")
        await user.type("stats")
        await user.app.workers.wait_for_complete([w for w in user.app.workers if w.is_running])
        await user.until("The size of the corpus")
        await user.press("enter")
        await user.until("running words")


COMMAND_LINES = {
    "similar car": "automobile",
    "choose doctor brake physician": "“physician” is closest",
    "compare car automobile": "LSA",
    "compare lung function test": "mutual information",
    "contrast car lung": "only lung",
    "outlier the driver checked the engine brake and pneumonia": "“pneumonia” fits least",
    'textsim "a doctor" "a physician"': "second text",
    "term lung disease": "variant",
    "sweep car automobile --over delta": "as delta changes",
    "thesaurus car lung": "most similar",
    "wordlist": "keyness",
    "units": "term space",
    "funnel": "such as",
    "set": "ficco_factor",
    "cache": "sample_corpus",
    "help kwic": "--within",
}


async def test_every_kind_of_result_has_a_place(launch):
    async with launch(size=(80, 33)) as user:
        for line, expected in COMMAND_LINES.items():
            await user.press("f9")
            await user.enter(line)
            assert expected in user.words, line
            await user.press("down", "enter")
            assert "✗" not in user.lines[3], line


async def test_settings_theme_and_history_last_unless_ignored(launch):
    async with launch() as user:
        await user.enter("car lung")
        await user.enter(":set alpha 3")
        await user.press("ctrl+t")
    async with launch() as user:
        assert user.app.theme == "light"
        await user.press("up", "up")
        assert "> car lung" in user.screen
        await user.press("enter")
        assert "α 3" in user.lines[0]
    async with launch("--no-config") as user:
        await user.enter("car lung")
        assert "α 10" in user.lines[0]
        assert user.app.theme == "dark"


async def test_a_damaged_settings_file_is_reported_and_kept(launch, home):
    (home / "config").mkdir()
    (home / "config" / "config.json").write_text("{oops")
    async with launch() as user:
        # Where the toast wraps depends on the length of the path.
        assert "cannot be read (line 1 is not valid JSON)" in str(
            user.app.screen.query_one("Toast").render()
        )
        await user.press("ctrl+t")
    assert (home / "config" / "config.json").read_text() == "{oops"


async def test_opening_another_corpus_and_a_recent_one(launch, write):
    write("Cats purr.", "second.txt")
    async with launch(write("Dogs bark.", "first.txt")) as user:
        await user.press("ctrl+o")
        await user.enter("absent")
        assert "✗" in user.screen
        assert "first.txt" in user.lines[0]
        await user.press("ctrl+o")
        await user.type("sec")
        await user.press("tab", "enter")
        assert "second.txt" in user.lines[0]
        await user.press("ctrl+o", "down", "down", "enter")
        assert "first.txt" in user.lines[0]


async def test_a_text_in_another_language_is_opened_again_with_two_keys(launch, write):
    text = "Le chat est dans la maison et il ne veut pas que les chiens y viennent avec nous. "
    async with launch(write(text * 20), "--language", "en") as user:
        await user.until("looks like French, not English. ^o and Enter")
        await user.press("ctrl+o", "enter")
        assert user.app.navigator.session.corpus.stats().language == "French"
        assert "looks like" not in user.words


async def test_a_screen_saves_as_svg_without_replacing_another(launch, tmp_path):
    async with launch() as user:
        await user.enter("<car> &")
        await user.press("ctrl+s", "ctrl+s")
    assert len(list(tmp_path.glob("*.svg"))) == 2
    picture = ElementTree.parse(tmp_path / "socpmi-similarity-1.svg")
    assert "<car>" in "".join(picture.getroot().itertext())


async def test_the_mouse_picks_a_tab_a_row_and_a_key(launch):
    async with launch() as user:
        await user.pilot.click(offset=(user.lines[1].index("Phrases"), 1))
        await user.wait()
        await user.pilot.click(offset=(5, 7), times=2)
        await user.wait()
        assert "step 1" in user.words
        await user.pilot.click(offset=(user.lines[23].index("back"), 23))
        await user.wait()
        assert "more than one reading" in user.words

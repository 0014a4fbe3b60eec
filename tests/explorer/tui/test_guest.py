"""Each of a guest's guards, tried from the app's keys and prompt."""

import json
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from engine import Corpus, CorpusError, SocpmiError
from explorer.commands.running import run_line
from explorer.commands.table import COMMANDS
from explorer.options import launch_from, parser
from explorer.serving.rights import ALLOWED
from explorer.serving.visit import guest_app, invitation_to
from explorer.session import Session

TEXT = "The lung disease spreads. A chronic lung disease needs a blood test. Cats purr. " * 4


@pytest.fixture
def host(tmp_path):
    """The teacher's files, in a folder whose name no guest may see."""
    folder = tmp_path / "PRIVATE"
    (folder / "texts").mkdir(parents=True)
    files = {
        "texts/a.txt": TEXT,
        "texts/b.txt": "Dogs bark at the lung disease. " * 4,
        "texts/empty.txt": "",
        "other.txt": "Ships sail. Cats purr. " * 4,
        "fields.csv": "file,year\na.txt,1990\nb.txt,2000\n",
        "pairs.tsv": "lung\tcat\t1\n",
        "exam.lesson": "# EXAM\nEXAM",
    }
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder


@pytest.fixture
def new_guest(host, tmp_path, shared_cache, monkeypatch):
    """The app of one more guest, in a working folder of its own."""
    monkeypatch.chdir(tmp_path)
    given = "PRIVATE/texts --reference PRIVATE/other.txt --metadata PRIVATE/fields.csv".split()
    options = parser().parse_args([*given, "--cache-dir", str(shared_cache)])
    invitation = invitation_to(launch_from(options, False, print), False)

    def new_guest():
        folder = tmp_path / f"visit-{len(list(tmp_path.iterdir()))}"
        folder.mkdir()
        monkeypatch.chdir(folder)
        return guest_app(invitation)

    return new_guest


@pytest.fixture
def new_session(new_guest):
    return lambda: Session(new_guest()._launch, lambda *_: None, lambda _: None)


@pytest.fixture
def visit(new_guest, launch, monkeypatch):
    @asynccontextmanager
    async def visit():
        monkeypatch.setitem(launch.__wrapped__.__globals__, "ExplorerApp", lambda *_: new_guest())
        async with launch(size=(140, 40)) as user:
            yield user

    return visit


def files_in(*folders):
    return {x: x.read_bytes() for folder in folders for x in folder.rglob("*") if x.is_file()}


@pytest.mark.parametrize(
    "line",
    [
        "eval pairs {}/pairs.tsv",
        "import {}/pairs.tsv",
        "export {}/new.csv terms",
        "export new.csv terms",
        "cache",
        "cache clear",
        "set reference {}/other.txt",
        "set metadata {}/fields.csv",
        "set tagger nltk",
        "lesson {}/exam.lesson",
    ],
)
def test_what_reaches_the_host_is_refused_whether_or_not_it_is_there(new_session, host, line):
    session, before, said = new_session(), files_in(host), set()
    for folder in (host.as_posix(), host.as_posix() + "-not"):
        with pytest.raises(SocpmiError, match=r"A guest cannot use|none of the lessons") as refusal:
            run_line(session, line.format(folder))
        said.add(str(refusal.value).replace(folder, ""))
    assert (len(said), files_in(host, Path())) == (1, before)


def test_help_lists_only_what_a_guest_can_use(new_session):
    listed = {row["command"].split()[0] for row in run_line(new_session(), "help").rows()}
    assert listed == ALLOWED & COMMANDS.keys()


def test_no_command_of_a_guests_takes_a_file():
    usages = [COMMANDS[name].usage for name in COMMANDS if name in ALLOWED - {"lesson"}]
    assert len(usages) > 40
    assert not [x for x in usages if any(word in x for word in ("FILE", "CORPUS", "TABLE"))]


def test_no_answer_names_a_place_on_the_host(new_session, tmp_path, sample):
    session = new_session()
    lines = """accept lung disease; glossary; set; stats; documents; keywords; terms; stop; check
        why lung disease; term lung disease; bracket chronic lung disease; kwic lung; undo
        lesson evaluation"""
    for line in lines.replace("\n", ";").split(";"):
        result = run_line(session, line)
        said = json.dumps([result.to_dict(), result.summary(), getattr(result, "notes", ())])
        assert not [x for x in ("PRIVATE", tmp_path.name, sample.parent.as_posix()) if x in said]


def test_decisions_and_settings_are_the_visits_own(new_session, host, home, shared_cache, sample):
    for sources in ([host / "texts"], [sample]):
        teacher = Corpus(*sources, cache_dir=shared_cache, warn=lambda _: None)
        teacher.accept("lung disease")
        teacher.note("lung disease", "PRIVATE")
    before, first = files_in(home / "config"), new_session()
    assert before
    assert run_line(first, "glossary").rows() == []
    assert first.corpus.offers() == []
    assert run_line(first, "lesson terms").steps[-1].corpus.glossary().rows() == []
    for line in ("reject lung disease", "stop blood", "set alpha 3", "set method paper"):
        run_line(first, line)
    assert (len(run_line(first, "glossary").rows()), first.corpus.parameters.alpha) == (1, 3)
    second = new_session()
    assert (run_line(second, "glossary").rows(), second.corpus.settings.alpha) == ([], None)
    assert files_in(home / "config") == before


async def test_no_key_and_no_prompt_reaches_a_file(visit, host, monkeypatch):
    async with visit() as user:
        assert "empty.txt" not in user.screen  # The warning about it is for the teacher.
        await user.press("ctrl+o", "ctrl+s")
        for action in ("open", "save_picture", "screenshot"):  # As the palette would run them.
            assert not await user.app.run_action(action)
        assert (len(user.app.screen_stack), files_in(Path())) == (1, {})

        prompt = user.app.navigator.view
        assert prompt._complete(f":import {host.as_posix()[:-3]}") is None
        assert prompt._complete(":impo") == ":import"

        await user.press("f8")
        await user.enter(f"{host}/exam.lesson")
        assert ("none of the lessons" in user.words, "EXAM" in user.words) == (True, False)

        def lost(*_, **__):
            raise CorpusError(f"{host} cannot be read.")

        monkeypatch.setattr(Corpus, "stats", lost)
        await user.enter(":stats")
        assert ("tell your teacher" in user.words, "PRIVATE" in user.words) == (True, False)
        await user.enter(":sim lung zebra")
        assert "“zebra”" in user.words


async def test_the_papers_sentences_are_explored_as_a_guest(visit, sample, home, shared_cache):
    teacher = Corpus(sample / "walkthrough.txt", preprocessed=True, cache_dir=shared_cache)
    teacher.accept("car industry")
    async with visit() as user:
        await user.enter(":lesson walkthrough")
        await user.press("ctrl+e")
        session = user.app.navigator.session
        assert (session.corpus.name, session.corpus.glossary().rows()) == ("walkthrough.txt", [])
        await user.enter(":export all.csv stats")
        assert "A guest cannot use export." in user.words

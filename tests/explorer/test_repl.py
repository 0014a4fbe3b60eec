import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from engine.progress import no_progress
from explorer.commands.completion import complete_command
from explorer.options import launch_from, parser
from explorer.output.printer import Printer
from explorer.repl import run_repl
from explorer.session import Session


@pytest.fixture
def session(shared_cache):
    def session():
        options = parser().parse_args(["--cache-dir", str(shared_cache)])
        return Session(launch_from(options, True, pytest.fail), no_progress, pytest.fail)

    return session


def typed(session, keys):
    with create_pipe_input() as pipe, create_app_session(pipe, DummyOutput()):
        pipe.send_text(keys)
        run_repl(session, Printer("table"))


def test_it_answers_survives_errors_and_remembers(session, capsys):
    typed(session(), "nonsense\rhalf a line\x03car automobile\rquit\r")
    out, err = capsys.readouterr()
    assert "car and automobile" in out
    assert "Unknown command “nonsense”" in err
    assert session().launch.config.history("repl") == ["nonsense", "car automobile"]


@pytest.mark.parametrize(
    ("line", "first"),
    [
        ("nei", "neighbours"),
        ("sim car automo", "automobile"),
        ("automo", "automobile"),
        ("terms --s", "--sort"),
        ("terms --sort c", "cvalue"),
        ("set me", "method"),
        ("set method p", "paper"),
        ("help kw", "kwic"),
    ],
)
def test_completion(session, line, first):
    assert complete_command(session().corpus, line)[1][0] == first


@pytest.mark.parametrize("start", ["eval pairs", "export"])
def test_a_file_completes_as_a_path(session, write, monkeypatch, start):
    monkeypatch.chdir(write("car,automobile,4", "ratings.csv").parent)
    assert complete_command(session().corpus, f"{start} rat", paths=True) == (
        "rat",
        ("ratings.csv",),
    )

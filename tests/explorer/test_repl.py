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
    assert "“nonsense”" in err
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


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("car", "Words most like car"),
        ("car --related --limit 2", "Words most related to car"),
        ('"fuel injection"', "Words most like fuel injection"),
        ("fuel injection system\rall", "[[fuel injection] system]"),
        (":stats", "running words"),
        ("nieghbours car", "Did you mean neighbours?"),
        ('"check" test', "check and test"),
    ],
)
def test_it_takes_what_the_apps_prompt_takes(session, capsys, line, answer):
    typed(session(), f"{line}\r:q\r")
    assert answer in "".join(capsys.readouterr())


def test_a_ladder_goes_a_rung_to_each_enter_until_another_line_is_typed(session, capsys):
    typed(session(), "exhaust gas temperature\r\rstats\rquit\r")
    out = capsys.readouterr().out
    assert "\nfco, " in out
    assert "\nfcco, " in out
    assert "ficco" not in out
    assert "running words" in out


def test_a_lesson_waits_for_each_answer_and_checks_it(session, capsys, write):
    lesson = write(
        "# One\n@guess Two and two?\n@answer 4\n\nIt is even.\n\n"
        "# Two\n@guess Which?\n@choice cat\n@choice dog\n@answer dog\n",
        "sums.lesson",
    )
    typed(session(), f"lesson {lesson}\rq\rquit\r")
    assert capsys.readouterr().out.strip().endswith("Two and two?")
    typed(session(), f"lesson {lesson}\rfour\r4\r\r1\rquit\r")
    out, err = capsys.readouterr()
    assert "The answer is a number" in err
    said = ("✓ Right: 4", "It is even.", "✗ You said cat. Answer: dog", "1 of 2 right")
    assert sorted(said, key=out.index) == list(said)
    assert out.count("Two and two?") == 1

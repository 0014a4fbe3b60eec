import random

from engine import Settings, SocpmiError
from explorer.commands.running import run_line
from explorer.commands.table import COMMANDS
from explorer.config import Config
from explorer.reports.all import report
from explorer.session import CorpusChoice, Launch, Session

TEXT = "The red car needs brake fluid. A red van needs brake fluid too. Brake fluid leaks.\n" * 3
WORDS = ["car", "van", "brake", "fluid", '"brake fluid"', "the", "2", "0", "-1", "9" * 30, "1e400"]
MARKS = [
    '""',
    '"',
    "'",
    "*",
    "?",
    "[",
    "[]",
    "\\",
    "--",
    "=",
    "é",
    "\0",
    "\udce9",
    "\x1b[2J",
    "file=x",
]


def test_any_line_gets_an_answer_or_a_clear_error(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    choice = CorpusChoice((str(write(TEXT)),))
    launch = Launch(choice, Settings(), {"cache_dir": tmp_path / "cache"}, Config(None, print))
    session = Session(launch, lambda stage, fraction: None, print)
    draw, answered = random.Random(7), 0
    for command in COMMANDS.values():
        flags = [f"--{option.name}" for option in command.flags] + ["--where"]
        choices = [choice for option in command.flags for choice in option.choices]
        pieces = [*WORDS, *WORDS, *MARKS, *flags, *flags, *choices]
        for _ in range(25):
            line = " ".join([command.name, *draw.choices(pieces, k=draw.randint(0, 4))])
            try:
                answered += bool(report(run_line(session, line)).title)
            except SocpmiError as error:
                message = str(error)
            else:
                continue
            assert message, line
    assert answered > 100

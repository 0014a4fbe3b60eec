import io
import json
from dataclasses import dataclass
from pathlib import Path

import pytest

from explorer.cli import main

SAMPLE = Path(__file__).parents[2] / "sample_corpus"


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    """One cache for the whole run, so that the sample is indexed once."""
    return tmp_path_factory.mktemp("shared-cache")


@pytest.fixture
def sample():
    return SAMPLE


@pytest.fixture
def write(tmp_path):
    def write(content, name="corpus.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def cli(capsys, monkeypatch, shared_cache):
    """Run the command line in this process."""

    def cli(*arguments, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        status = main(["--cache-dir", str(shared_cache), *map(str, arguments)])
        return Run(status, *capsys.readouterr())

    return cli


@pytest.fixture
def ask(cli):
    """The JSON answer to one command."""

    def ask(command, *arguments):
        run = cli(*arguments, "--format", "json", "-c", command)
        assert run.status == 0, run.out + run.err
        return run.json[0]

    return ask

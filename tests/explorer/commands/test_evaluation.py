from statistics import correlation

import pytest

from engine.errors import Cancelled, SocpmiError
from engine.phrases.results import Bracketing
from engine.progress import no_progress
from engine.settings import Settings
from engine.similarity.results.pairs import SimResult
from engine.similarity.results.rankings import MeasureComparison, SynonymChoice
from engine.terms.results import Verdict
from explorer.commands.running import run_line
from explorer.commands.splitting import quoted
from explorer.config import Config
from explorer.reports.all import report
from explorer.session import CorpusChoice, Launch, Session

# The ratings are upside down, so that there are misses.
PAIRS = "car,automobile,0\nengine,fuel,1\nlung,chest,2\ncar,lung,3\nlung,meaning,4\ncar,zzz,5\n"


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    folder = tmp_path_factory.mktemp("evaluation")
    store, config = {"cache_dir": folder / "cache"}, Config(None, pytest.fail)
    launch = Launch(CorpusChoice(), Settings(), store, config, decisions=folder / "decisions.txt")
    return Session(launch, no_progress, pytest.fail)


@pytest.fixture
def run(session, tmp_path):
    def run(task, text, options=""):
        path = tmp_path / "my gold.csv"
        path.write_text(text, "utf-8")
        return run_line(session, f"eval {task} {quoted(str(path))} {options}")

    return run


def followed(session, result, column=1):
    """Where Enter leads from the first miss."""
    return report(result).tables[1].row(0)[column].link(session.corpus)


@pytest.mark.parametrize("measure", ["socpmi", "ppmi-cosine"])
def test_pairs_are_scored_as_the_measure_scores_them(session, run, measure):
    found = run("pairs", PAIRS, f"--measure {measure} --limit 1")
    rows = [line.split(",") for line in PAIRS.split()]
    scores = [session.corpus.score(a, b, measure=measure) for a, b, _ in rows[:-1]]
    data = found.to_dict()
    assert data["pearson"] == pytest.approx(correlation(range(6), [*scores, 0]))
    assert [miss["kind"] for miss in data["misses"]] == ["wrong", "unanswered"]
    assert data == run("pairs", PAIRS, f"--measure {measure} --limit 1").to_dict()
    assert len(report(found).lines) == 13
    assert isinstance(
        followed(session, found), SimResult if measure == "socpmi" else MeasureComparison
    )


def test_synonyms(session, run):
    found = run("synonyms", "car,automobile,lung\ncar,lung,automobile\nzzz,car,lung\n")
    assert found.figure("accuracy").value == pytest.approx(1 / 3)
    assert (found.misses[0].line, found.misses[0].found, found.covered) == (2, "automobile", 2)
    assert isinstance(followed(session, found), SynonymChoice)
    assert followed(session, found, 2).b == "lung"


def test_bracketing(session, run):
    text = "fuel injection system,left\nfuel injection system,right\nzz yy xx,right\n"
    found = run("bracketing", text)
    assert [figure.value for figure in found.figures] == pytest.approx([2 / 3, 2 / 3, 1 / 2])
    assert ([miss.line for miss in found.misses], found.covered) == ([2], 2)
    assert isinstance(followed(session, found), Bracketing)


def test_terms(session, run):
    listed = session.corpus.terms(words="multi")
    found = run("terms", f"{listed[0].term.upper()}\nquantum tariff\n")
    assert found.figure("recall").value == found.figure("ap").value == 0.5
    assert found.misses[0].reason == "It is not in this corpus."
    assert report(found).tables[2].length == 10
    assert isinstance(followed(session, found), Verdict)


def test_one_row_has_no_interval(run):
    found = run("synonyms", "car,automobile,lung\n")
    assert found.rows()[0] == {"figure": "accuracy", "value": 1, "low": None, "high": None}
    assert report(found).notes == ("Too few items have an answer to give an interval.",)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("eval pair x", "task must be one of pairs"),
        ("eval terms x --measure lsa", "applies to pairs and synonyms"),
        ("eval pairs ~no-such-user/x", "there is no such file"),
    ],
)
def test_bad_commands(session, line, message):
    with pytest.raises(SocpmiError, match=message):
        run_line(session, line)


def test_it_can_be_cancelled(session, run, monkeypatch):
    def cancel(stage, fraction):
        if stage == "Scoring pairs":
            raise Cancelled

    selection = session.corpus.selection
    monkeypatch.setattr(selection, "progress", cancel)
    monkeypatch.setattr(selection.index, "progress", cancel)
    with pytest.raises(Cancelled):
        run("pairs", PAIRS)

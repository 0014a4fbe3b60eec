import csv

import pytest

from engine.concordance.results.lines import Concordance
from explorer.commands.running import run_line
from explorer.options import launch_from, parser
from explorer.reports.all import report
from explorer.session import Session

SIDES = "--where file=motoring.txt"
CONTRACT = [
    (f"keywords {SIDES}", "words", {"word", "count", "other", "log_likelihood", "log_ratio"}),
    ("trend car lung --by file", "groups", {"value", "count", "words", "per_million"}),
    (f"shift {SIDES} --min-count 3", "words", {"word", "score"}),
    *((f"shift time {SIDES}", key, {"word", "count"}) for key in ("only_a", "only_b", "shared")),
]


@pytest.fixture
def session(shared_cache):
    options = parser().parse_args(["--cache-dir", str(shared_cache), "--no-config"])
    return Session(launch_from(options, False, pytest.fail), lambda *_: None, pytest.fail)


@pytest.mark.parametrize(("line", "key", "columns"), CONTRACT)
def test_json(ask, line, key, columns):
    assert columns <= ask(line)[key][0].keys()


@pytest.mark.parametrize("line", [*(line for line, *_ in CONTRACT[:4]), "clusters car lung fuel"])
def test_an_export_has_every_row(session, tmp_path, line):
    run_line(session, line)
    run_line(session, f'export "{tmp_path / "rows.csv"}"')
    whole = run_line(session, line if line.startswith("clusters") else f"{line} --limit 0").rows()
    with (tmp_path / "rows.csv").open(encoding="utf-8-sig") as file:
        assert [list(row) for row in csv.DictReader(file)] == [list(row) for row in whole]


@pytest.mark.parametrize(
    "line", [f"keywords {SIDES}", f"shift {SIDES} --min-count 3", "shift --against file=chest*"]
)
def test_each_count_leads_to_as_many_lines(session, line):
    cells = [
        cell for t in report(run_line(session, line)).tables for n in range(3) for cell in t.row(n)
    ]
    counts = [cell for cell in cells if cell.link and cell.text.replace(",", "").isdecimal()]
    assert len(counts) >= 6
    for cell in counts:
        lines = cell.link(session.corpus)
        assert isinstance(lines, Concordance)
        assert f"{lines.total:,}" == cell.text


def test_printed_tables(cli):
    run = cli("-c", f"shift time {SIDES}", "-c", "clusters car lung engine cough")
    assert "time: file=motoring.txt against the rest" in run.out
    assert "X  time in A" in run.out
    assert "1  car, engine\n2  lung, cough\n" in run.out


def test_documents_with_many_fields_take_a_line_each(cli, write):
    names = [f"field{n}" for n in range(25)]
    rows = [
        [*(f"value {row} of {name}" for name in names), "en", "ab"[row % 2], f"Text {row}."]
        for row in range(4)
    ]
    table = write("\n".join(map(",".join, [[*names, "lang", "side", "text"], *rows])), "a.csv")
    lines = cli(table, "--column", "text", "-c", "documents").out.splitlines()
    assert lines[1].startswith("lang: en")
    (head,) = (n for n, line in enumerate(lines) if line.startswith("document "))
    assert lines[head].split()[:4] == ["document", "words", "side", "field0"]
    assert [line.split()[0] for line in lines[head + 2 : head + 6]] == [
        f"a.csv:{n}" for n in range(2, 6)
    ]

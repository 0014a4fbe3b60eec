"""What an export carries, what becomes of it in the corpus's folder, and how it comes back."""

import csv
import json
import os
import shutil
import zipfile
from pathlib import Path

import pytest

from engine import Corpus, ExportError, SocpmiError
from engine.results.base import EXPORT_FORMATS
from explorer.commands.running import run_line

LIST_FORMATS = [format for format in EXPORT_FORMATS if format != "svg"]
TEXT = "The fuel pump feeds the engine. The fuel pump is new. A fuel pump may fail."
TABLES = ["csv", "tsv", "xlsx"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("d").mkdir()
    Path("d/a.txt").write_text(TEXT)


def read(name):
    if not zipfile.is_zipfile(name):
        return Path(name).read_text("utf-8-sig")
    with zipfile.ZipFile(name) as package:
        return "".join(package.read(part).decode() for part in package.namelist())


@pytest.mark.parametrize("format", LIST_FORMATS)
def test_a_delivery_has_no_rejected_entry_and_no_setting(format, home):
    corpus = Corpus("d")
    corpus.accept("fuel pump")
    corpus.deprecate("petrol pump")
    corpus.reject("engine")
    corpus.note("engine", "too dull")
    corpus.note("axle", "ask Ann")
    corpus.stop(["hush"])
    results = corpus.glossary(), corpus.glossary(status="all"), corpus.terms()
    for name, result in zip("gat", results, strict=True):
        corpus.export(result, f"{name}.{format}")
    words = {"fuel pump", "petrol pump", "too dull", "ask Ann", "hush", "gamma", home.name}
    found = [{word for word in words if word in read(f"{name}.{format}")} for name in "gat"]
    assert found[0] == {"fuel pump", "petrol pump"}
    assert found[1] == {"fuel pump", "petrol pump", "too dull", "ask Ann"}
    assert found[2] - {"hush"} == {"fuel pump"}


@pytest.mark.parametrize(
    "line",
    [
        *("stats", "documents", "wordlist", "keywords", "terms", "glossary", "check", "kwic pump"),
        *("eval terms {0}/gold.txt", "lesson {0}/own.lesson", "bracket new fuel pump", "lesson"),
    ],
)
def test_no_export_has_a_path(cli, tmp_path, line):
    Path("gold.txt").write_text("fuel pump\n")
    Path("other.txt").write_text("The sail is torn. We mend the sail.")
    Path("fields.csv").write_text("file,year\na.txt,2020\n")
    Path("own.lesson").write_text("title: Mine\ncorpus: other.txt\n\n# A step\n\nSome text.\n")
    line = line.format(tmp_path.as_posix())
    options = "--reference", tmp_path / "other.txt", "--metadata", tmp_path / "fields.csv"
    run = cli(tmp_path / "d", *options, "-c", "accept fuel pump", "-c", f"export out.json {line}")
    assert run.status == 0, run.err
    assert tmp_path.name not in read("out.json")


@pytest.mark.parametrize("format", ["json", "md", "html", "csv"])
def test_a_bundled_lesson_does_not_say_where_it_is_installed(session, format):
    run_line(session, f"export out.{format} lesson evaluation")
    assert "lessons" + os.sep not in read(f"out.{format}")


def test_an_answer_about_the_machine_is_not_exported():
    corpus = Corpus("d")
    with pytest.raises(ExportError, match="about this machine"):
        corpus.export(corpus.cache(), "out.json")


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("sim fuel pump", "alpha delta gamma"),
        ("neighbours fuel", "alpha delta"),
        ("kwic fuel --near pump", "alpha"),
        ("kwic fuel --near pump --within 2", ""),
        ("terms", ""),
        ("bracket top dead centre", ""),
    ],
)
def test_a_parameter_is_named_only_where_it_played_a_part(session, line, wanted):
    run_line(session, f"export out.json {line}")
    about = json.loads(read("out.json"))["about"]
    assert [name for name in ("alpha", "delta", "gamma") if name in about] == wanted.split()


@pytest.mark.parametrize("source", ["d", "d/*", "d/**/*"])
def test_our_own_files_are_no_part_of_a_folder(cli, monkeypatch, source):
    monkeypatch.setenv("SOCPMI_CONFIG_DIR", "d/config")
    lines = [
        "accept fuel pump",
        "export d/list.txt wordlist --as csv",
        "export d/l.md lesson ladder",
    ]
    lines += [f"export d/{c}.{f} {c}" for f in LIST_FORMATS for c in ("terms", "glossary")]
    lines += [f"export d/{c}.{f} {c} pump" for f in TABLES for c in ("kwic", "collocates")]
    assert cli("d", "--cache-dir", "d", stdin="\n".join(lines)).status == 0
    (decisions,) = Path("d/config/decisions").glob("*.jsonl")
    shutil.copy(decisions, f"{decisions}.format-2")
    Path("d/config/config.json").write_text('{"format": 1, "settings": {}}')
    Path("d/terms.txt").write_text("My own notes on the fuel pump.")
    warnings = []
    corpus = Corpus(source, warn=warnings.append)
    assert [row["name"] for row in corpus.documents().rows()] == ["a.txt", "terms.txt"]
    assert [warning.startswith("Left out") for warning in warnings] == [True]


@pytest.mark.parametrize("format", LIST_FORMATS)
def test_a_glossary_is_known_on_another_machine_and_read_if_it_is_named(format, monkeypatch):
    (corpus := Corpus("d")).accept("fuel pump")
    corpus.export(corpus.glossary(), f"d/g.{format}")
    monkeypatch.setenv("SOCPMI_CONFIG_DIR", "elsewhere")
    assert Corpus("d", warn=print).kwic("fuel pump").total == 3
    assert format not in ("md", "html") or Corpus(f"d/g.{format}").kwic("fuel pump").total


def test_a_users_files_are_read_whatever_their_names():
    texts = {
        "glossary.csv": "text\nThe pump hums.",
        "terms.md": "# Corpus\n\nA pump.",
        "lock": "Pump.",
    }
    for name, text in texts.items():
        Path("d", name).write_text(text)
    assert Corpus("d", warn=pytest.fail).kwic("pump").total == 6


@pytest.mark.parametrize(
    "name", ["d/a.txt", "link.txt", "ref.txt", "m.csv", "stops.txt", "gold.txt"]
)
def test_force_never_replaces_a_file_that_is_being_read(cli, name):
    Path("link.txt").hardlink_to("d/a.txt")
    Path("m.csv").write_text("file,year\na.txt,2020\n")
    for other in ("ref.txt", "stops.txt", "gold.txt"):
        Path(other).write_text("engine\n")
    before, line = read(name), f"export {name} eval terms gold.txt --as csv --force"
    run = cli("d", "--reference=ref.txt", "--metadata=m.csv", "--stop-list=stops.txt", "-c", line)
    assert "being read" in run.err
    assert read(name) == before


@pytest.mark.parametrize(
    ("line", "format"),
    [
        *(("glossary", format) for format in ("json", "md", "html")),
        *(("lesson ladder", format) for format in ("json", "md", "html")),
        *((line, f) for line in ("check", "wordlist", "kwic pump", "why pump") for f in TABLES),
    ],
)
def test_an_export_that_cannot_come_back_whole_is_refused(session, line, format):
    run_line(session, 'deprecate piston --use "fuel pump"')
    run_line(session, f"export out.{format} {line}")
    with pytest.raises(SocpmiError, match="Cannot read"):
        run_line(session, f"import out.{format}")


@pytest.mark.parametrize("format", [*TABLES, "tbx"])
@pytest.mark.parametrize("result", [Corpus.glossary, Corpus.terms])
def test_a_clients_columns_and_languages_come_back(format, result):
    fields = {"id": "7", "Ref: A": "=A-17 <b>", "total": "9", "Source": "ISO 1", "Target": "x"}
    rows = [["Term", "French", "French deprecated", "Note", *fields]]
    rows.append(["fuel pump", "pompe", "pompette", "Two\nlines", *fields.values()])
    with Path("client.csv").open("w", newline="") as stream:
        csv.writer(stream).writerows(rows)
    first, second = Corpus("d"), Corpus("d", decisions="afresh.jsonl")
    first.import_terms("client.csv")
    first.export(result(first), f"out.{format}")
    second.import_terms(f"out.{format}")
    (before,), (after,) = first.glossary().entries, second.glossary().entries
    assert before.fields == fields
    assert [(t.language, t.term, t.status) for t in after.translations] == [
        ("fr", "pompe", "preferred"),
        ("fr", "pompette", "deprecated"),
    ]
    assert (after.id, after.note) == (before.id, "Two\nlines")
    assert after.fields == fields
    assert not first.import_terms(f"out.{format}").facts["conflicts"]
    assert first.glossary().entries[0].fields == fields


def test_an_entry_is_known_by_its_id_when_its_headword_has_changed():
    (corpus := Corpus("d")).accept("fuel pump")
    id = corpus.entry("fuel pump").id
    corpus.rename("fuel pump", "engine")
    corpus.export(corpus.glossary(), "g.csv")
    Path("g.csv").write_text(read("g.csv").replace("\nengine,", "\nmotor,"))
    assert corpus.import_terms("g.csv").facts["corrected"] == [{"from": "engine", "to": "motor"}]
    assert [(entry.term, entry.id) for entry in corpus.glossary().entries] == [("motor", id)]

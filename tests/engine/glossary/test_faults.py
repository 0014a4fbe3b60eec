"""Kills, rivals, limits and mangled input. No decision may be lost, and no fault be a traceback."""

import json
import random
import re
import subprocess
import sys
import zipfile
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import pytest

from engine import Corpus, SocpmiError
from engine.glossary.file import DecisionsFile, to_bytes
from engine.glossary.model import Contents
from engine.glossary.termbases.reading import read_termbase
from engine.languages.language import LANGUAGES

ROOT = Path(__file__).parents[3]
TEXT = "The fuel pump feeds the engine. The fuel pump is new. The oil filter is dirty."
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs fork, and caps on a process")

OPENING = """
import itertools, os, resource, shutil, sys
from pathlib import Path
from engine.glossary import migration
from engine.glossary.store import Concept, Glossary
def accept(path, term):
    Glossary(path).change(lambda now: now.with_entries(Concept(term, term, "accepted")), "")
"""
# Each child dies just before one more call to the system than the last did.
KILLED = """
original = Path(sys.argv[1])
accept(shutil.copy(original, original.with_name("warm.jsonl")), "new")
for step in itertools.count():
    (folder := original.with_name(f"step-{step}")).mkdir()
    path, calls = shutil.copy(original, folder), itertools.count()
    def watch(frame, event, function):
        changes = "open write flush fsync chmod replace unlink flock close".split()
        if event == "c_call" and function.__name__ in changes and next(calls) == step:
            os._exit(9)
    if not os.fork():
        sys.setprofile(watch)
        accept(path, "new")
        os._exit(0)
    if not os.wait()[1]:
        break
"""
RIVALS = """
for rival in range(4):
    if not os.fork():
        for number in range(5):
            accept(sys.argv[1], f"{rival} {number}")
        os._exit(0)
sys.exit(any([os.wait()[1] for _ in range(4)]))
"""


def run(code, *arguments):
    command = [sys.executable, "-c", OPENING + code, *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert not done.returncode, done.stdout + done.stderr
    return done.stdout


def decisions(path):
    (file := DecisionsFile(path)).read()
    assert file.problem is None
    entries = file.contents.entries.values()
    return {(e.term, e.status, e.note, e.further) for e in entries} | file.contents.stops


def accepted(*terms):
    return {(term, "accepted", "", ()) for term in terms}


def released(version):
    return (ROOT / f"tests/fixtures/released-format-{version}/a-txt.jsonl").read_bytes()


@pytest.fixture(params=[1, 3])
def stored(request, tmp_path):
    (path := tmp_path / "decisions.jsonl").write_bytes(released(min(request.param, 2)))
    if request.param == 3:
        (file := DecisionsFile(path)).read()
        path.write_bytes(to_bytes(file.contents))
    return path, request.param


@on_linux
def test_a_kill_at_any_step_of_a_save_or_a_migration_loses_nothing(stored):
    path, version = stored
    before, original, outcomes = decisions(path), path.read_bytes(), set()
    run(KILLED, path)
    for killed in path.parent.glob("step-*/decisions.jsonl"):
        outcomes.add(frozenset(decisions(killed) ^ before))
        file = DecisionsFile(killed)
        file.change(lambda now: Contents(now.entries, now.stops | {("stop_list", "later")}))
        assert decisions(killed) > before
        copies = [copy.read_bytes() for copy in killed.parent.glob("*.format-*")]
        assert copies == ([original] if version < 3 else [])
        assert not list(killed.parent.glob("*.tmp"))
    assert outcomes == {frozenset(), frozenset(accepted("new"))}


@on_linux
def test_rivals_migrate_a_file_once_and_keep_each_other_s_changes(stored):
    path, version = stored
    before, original = decisions(path), path.read_bytes()
    run(RIVALS, path)
    assert decisions(path) == before | accepted(*(f"{r} {n}" for r in range(4) for n in range(5)))
    copies = [copy.read_bytes() for copy in path.parent.glob("*.format-*")]
    assert copies == ([original] if version < 3 else [])


def lines(*items, version=3):
    header = {"file": "socpmi-explore decisions", "format": version}
    return "\n".join(
        item if isinstance(item, str) else json.dumps(item) for item in (header, *items)
    )


def tbx(body, top=""):
    entry = f"<termEntry><langSet xml:lang='en'>{body}</langSet></termEntry>"
    return f"<?xml version='1.0'?>{top}<martif><text><body>{entry}</body></text></martif>"


LAUGHS = "".join(f"<!ENTITY e{n + 1} '{f'&e{n};' * 10}'>" for n in range(10))
MANY = range(8000)
BOMBS = {
    "deep.jsonl": (lambda: lines("[" * 200_000), "line 2"),
    "number.jsonl": (lambda: lines({"key": "a"}, '{"key": ' + "9" * 100_000 + "}"), "line 3"),
    "blank.jsonl": (lambda: lines("\n" * 30_000_000, {"key": "a", "note": "b"}), "Imported 1 "),
    "one-term.jsonl": (
        lambda: lines(*({"key": f"k{n}", "term": "a", "note": str(n)} for n in MANY)),
        "one headword",
    ),
    "one-term.csv": (lambda: "Term,Note\n" + "".join(f"b,n{n}\n" for n in MANY), "one headword"),
    "synonyms.csv": (lambda: "Term,Synonyms\nc," + ";".join(f"s{n}" for n in MANY), "one entry"),
    "wide.csv": (lambda: "Term" + "".join(f",x{n}" for n in MANY) + "\nd,e" * 8000, "columns"),
    "within.csv": (
        lambda: (
            "Term,Note,Synonyms\n"
            + "".join(f"b,n{n}\n" for n in range(200))
            + "c,,"
            + ";".join(f"s{n}" for n in range(499))
        ),
        "Imported 201",
    ),
    "quotes.csv": (lambda: '{"' + 'a", ' * 100_000, ""),
    "rows.csv": (lambda: "Term\n" + "a\n" * 2_000_000, "past the limit"),
    "laughs.tbx": (
        lambda: tbx(
            "<tig><term>&e10;</term></tig>", f"<!DOCTYPE martif [<!ENTITY e0 'a'>{LAUGHS}]>"
        ),
        "not well-formed",
    ),
    "deep.tbx": (
        lambda: tbx("<tig>" * 5000 + "<term>f</term>" + "</tig>" * 5000),
        "past the limit",
    ),
    "terms.tbx": (
        lambda: tbx("".join(f"<tig><term>t{n}</term></tig>" for n in MANY)),
        "one entry",
    ),
}
CAPPED = """
from engine import Corpus, SocpmiError
resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
resource.setrlimit(resource.RLIMIT_CPU, (40, 40))
for path in map(Path, sys.argv[2:]):
    corpus = Corpus.from_texts([sys.argv[1]], decisions=f"{path}.kept")
    try:
        said = corpus.import_terms(path).message
        corpus.glossary().entries
    except SocpmiError as error:
        said = str(error)
    print(path.name, " ".join(said.split())[:300], flush=True)
"""


@on_linux
def test_no_small_file_takes_much_memory_or_time(tmp_path):
    for name, (make, _) in BOMBS.items():
        (tmp_path / name).write_text(make())
    printed = run(CAPPED, TEXT, *(tmp_path / name for name in BOMBS))
    said = dict(line.split(" ", 1) for line in printed.splitlines())
    assert [name for name, (_, cause) in BOMBS.items() if cause not in said[name]] == []


ROUNDS = 120
ODD = [b"", b"\0", b"\xff", b'"', b"<", b">", b"&", b",", b";", b"\n", b"-1", b"9" * 30, b"null"]


def mangled(chance, data):
    pieces = re.split(rb"([^\w-])", data)
    for _ in range(chance.randint(1, 4)):
        place, other = chance.randrange(len(pieces)), chance.choice(pieces)
        if chance.random() < 0.7:  # Words alone, so that most files keep their shape.
            place, other = place - place % 2, chance.choice(pieces[::2])
        pieces[place] = chance.choice([other, other, chance.choice(ODD)])
    return b"".join(pieces)


def mangled_package(chance, data):
    with zipfile.ZipFile(BytesIO(data)) as old, zipfile.ZipFile(made := BytesIO(), "w") as new:
        chosen = chance.choice([n for n in old.namelist() if re.search("sheet|Strings|book", n)])
        for name in old.namelist():
            new.writestr(
                name, mangled(chance, old.read(name)) if name == chosen else old.read(name)
            )
    return made.getvalue()


@pytest.fixture
def corpus(tmp_path):
    corpus = Corpus.from_texts([TEXT], decisions=tmp_path / "own.jsonl")
    (termbase := tmp_path / "client.csv").write_text(
        "Term,Status,French,Synonyms,Avoid,Definition,Note,Client ref\n"
        "fuel pump,approved,pompe,FP,petrol pump,It feeds the engine.,Mind it,A-17\n"
        "oil filter,rejected,filtre,,,,,\nengine,proposed,,motor,,,,B-2\n"
    )
    corpus.import_terms(termbase)
    return corpus


@pytest.mark.parametrize("ending", ["csv", "tbx", "xlsx"])
def test_a_mangled_termbase_is_read_or_refused(corpus, tmp_path, ending):
    corpus.export(corpus.glossary(status="all"), path := tmp_path / f"delivered.{ending}")
    chance, sound, read = random.Random(11), path.read_bytes(), 0
    before = corpus.decisions_path.read_bytes()
    for _ in range(ROUNDS):
        path.write_bytes((mangled_package if ending == "xlsx" else mangled)(chance, sound))
        with suppress(SocpmiError):
            read_termbase(path, LANGUAGES["en"])
            if (read := read + 1) % 5 == 0:
                corpus.import_terms(path)
                assert len(corpus.glossary().rows()) >= 3
                corpus.decisions_path.write_bytes(before)
    assert ROUNDS / 10 < read < ROUNDS


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_mangled_decisions_file_is_used_or_left_as_it_is(corpus, version):
    chance, path, used = random.Random(12), corpus.decisions_path, 0
    sound = path.read_bytes() if version == 3 else released(version)
    for _ in range(ROUNDS):
        path.write_bytes(data := mangled(chance, sound))
        try:
            before = {entry.term for entry in corpus.glossary().entries}
            corpus.note("gasket", "new")
        except SocpmiError:
            assert path.read_bytes() == data
        else:
            corpus.check()
            assert {each[0] for each in decisions(path)} > before
            used += 1
    assert ROUNDS / 30 < used < ROUNDS

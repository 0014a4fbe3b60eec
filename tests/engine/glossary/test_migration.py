"""The fixtures were written by the releases of formats 1 and 2, on these documents.

Only their paths are changed: ROOT stands for the working folder, and A-TXT for a file's name.
"""

import io
import json
import os
import shutil
from pathlib import Path

import pytest
from xxhash import xxh3_64_hexdigest

from engine import Corpus

FIXTURES = Path(__file__).parents[2] / "fixtures"
DOCUMENTS = {
    "docs/a.txt": "The fuel pump feeds the engine. The fuel pump is new. The R&D team is large. "
    "We met the R&D team.",
    "docs/sub/b.txt": "The oil filter is dirty. We changed the oil filter. The spark plug is wet.",
    "dl/x.txt": "The heat exchanger warms the water. The heat exchanger is old.",
    "dl/y.txt": "The relay is cheap. We sell the relay.",
    "dl/z.txt": "The sail is torn. We mend the sail.",
    "dl/w.txt": "The mast is tall. We paint the mast.",
}
PLACES = {"a-txt": "docs/a.txt", "docs": "docs", "dl": "dl", "stdin": "stdin"}


def name_for(stem):
    place = os.fsencode(os.path.normcase(os.path.realpath(PLACES[stem])))
    return f"{stem}-{xxh3_64_hexdigest(place)[:10]}.jsonl"


@pytest.fixture(params=[1, 2])
def version(request, tmp_path, home, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in DOCUMENTS.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)
    (folder := home / "config" / "decisions").mkdir(parents=True)
    for file in (FIXTURES / f"released-format-{request.param}").iterdir():
        header, rest = file.read_text("utf-8").replace("A-TXT", name_for("a-txt")).split("\n", 1)
        if "places" in (header := json.loads(header)):
            header["places"] = [os.path.realpath(p.replace("ROOT", ".")) for p in header["places"]]
        name = name_for(file.stem) if file.stem in PLACES else file.name
        (folder / name).write_text(f"{json.dumps(header)}\n{rest}", "utf-8")
    return request.param


def terms(*sources):
    return [entry.term for entry in Corpus(*sources).glossary().entries]


def test_an_old_file_opens_whole_and_its_original_is_kept(version):
    corpus = Corpus("docs/a.txt")
    original, before = corpus.decisions_path.read_bytes(), corpus.glossary().entries
    assert [(e.term, e.status, e.note, e.total, e.language) for e in before] == [
        ("engine", "rejected", "", 1, "en"),
        ("fuel pump", "accepted", "À vérifier", 2, "en"),
        ("R D team" if version == 1 else "R&D team", "accepted", "", 2, "en"),
    ]
    assert not corpus.check().findings
    assert corpus.decisions_path.read_bytes() == original
    corpus.stop(["page"])
    assert Path(f"{corpus.decisions_path}.format-{version}").read_bytes() == original
    later = Corpus("docs/a.txt")
    assert later.glossary().entries == before
    assert [row["word"] for row in later.saved_stops().rows()] == ["chapter", "page"]


def test_once_it_is_saved_an_old_file_is_not_used_for_new_text(version):
    Corpus("docs/a.txt").stop(["page"])
    Path("docs/a.txt").write_text(DOCUMENTS["dl/z.txt"])
    assert terms("docs/a.txt") == []


def test_a_folder_includes_its_files_but_not_what_it_had_taken_back(version):
    wanted = {1: ["engine", "fuel pump", "oil filter", "R D team"], 2: ["fuel pump", "oil filter"]}
    assert terms("docs") == wanted[version]
    Corpus("docs/a.txt").stop(["page"])
    assert terms("docs") == wanted[version]
    Corpus("docs").stop(["table"])
    assert terms("docs") == wanted[version]


def test_several_files_keep_their_decisions_from_their_neighbours(version):
    assert terms("dl/y.txt", "dl/x.txt") == terms("dl") == ["heat exchanger"]
    assert terms("dl/z.txt") == terms("dl/z.txt", "dl/w.txt") == []


def test_the_sample_and_a_pipe_keep_theirs(version, monkeypatch):
    assert Corpus.sample().entry("fuel injection").status == "accepted"
    for text, wanted in ((b"The rudder turns.", ["rudder"]), (b"The keel is deep.", [])):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text)))
        assert terms("-") == wanted


def test_an_old_file_is_offered_to_the_rest(version):
    shutil.copytree("docs", "copy")
    for corpus in (Corpus("copy"), Corpus("docs/sub/b.txt")):
        assert not corpus.glossary().entries
        (offer,) = (each for each in corpus.offers() if each.made_on == "docs")
        corpus.import_terms(offer.file)
        assert corpus.entry("oil filter").status == "accepted"


def test_an_old_term_from_the_other_side_of_a_memory_is_not_called_french(tmp_path):
    sides = {"en": "The fuel pump is new.", "fr": "La pompe est neuve."}
    unit = "".join(f'<tuv xml:lang="{code}"><seg>{t}</seg></tuv>' for code, t in sides.items())
    (tmp_path / "a.tmx").write_text(f"<tmx><body><tu>{unit}</tu></body></tmx>")
    (old := tmp_path / "old.jsonl").write_text(
        '{"file": "socpmi-explore decisions", "format": 2}\n'
        '{"key": "fuel pump", "status": "accepted"}\n{"key": "pompe", "status": "accepted"}\n'
    )
    entries = Corpus(tmp_path / "a.tmx", language="fr", decisions=old).glossary().entries
    assert [(e.term, e.language) for e in entries] == [("fuel pump", "und"), ("pompe", "fr")]


@pytest.mark.filterwarnings("ignore:Left out")
def test_a_glossary_from_when_all_was_read_as_english_opens_whole(version):
    before = terms("docs")
    french = "La pompe est dans la cave, et il faut la nettoyer quand elle est sale. "
    Path("docs/c.txt").write_text(french * 20, "utf-8")
    assert Corpus("docs").language == "fr"
    assert before
    assert sorted(terms("docs")) == sorted(before)


@pytest.mark.parametrize("origin", ["format 1", "format 2", "termbase"])
def test_an_entry_keeps_its_acronym_however_it_came(tmp_path, origin):
    rest = "The engine control unit is small. An engine control unit may fail. We sell the relay."
    (text := tmp_path / "a.txt").write_text(f"The engine control unit (ECU) is new. {rest}")
    decisions = tmp_path / "decisions.jsonl"
    if origin == "termbase":
        (tmp_path / "terms.csv").write_text("Term\nengine control unit\n")
        Corpus(text, decisions=decisions).import_terms(tmp_path / "terms.csv")
    else:
        old = f'{{"file": "socpmi-explore decisions", "format": {origin[-1]}}}\n'
        decisions.write_text(old := old + '{"key": "engine control unit", "status": "accepted"}\n')
        Corpus(text, decisions=decisions).glossary()
        assert Path(f"{decisions}.format-{origin[-1]}").read_text() == old
    text.write_text(rest)
    assert Corpus(text, decisions=decisions).entry("engine control unit").variants == ("ECU",)

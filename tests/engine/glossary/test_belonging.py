"""A glossary belongs to the text that it was made on."""

import io
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from engine import Corpus

ACME = "The fuel pump feeds the engine. The fuel pump is new. A fuel pump may fail. "
BETA = "The heat exchanger warms the water. The heat exchanger is old. It may leak a little. "
RELAY = "The relay is cheap. We sell the relay. "
BOILERPLATE = "All rights are reserved. This page is left blank. "


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write({"d/a.txt": ACME, "d/b.txt": BETA, "d/sub/c.txt": RELAY})


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, "utf-8")


def fate(corpus, term="fuel pump"):
    glossary = corpus.glossary()
    if term in [entry.term for entry in glossary.entries]:
        return "used"
    return "offered" if glossary.elsewhere else "unseen"


@pytest.mark.parametrize(
    ("decided", "opened", "wanted"),
    [
        ("d", "./d/", "used"),
        ("d/a.txt d/b.txt", "d/b.txt d/a.txt", "used"),
        ("d/*.txt", "d/*.txt", "used"),
        ("d/a.txt", "d", "used"),
        ("d/a.txt d/b.txt", "d", "used"),
        ("d/*.txt", "d", "used"),
        ("d/sub", "d", "used"),
        ("d", "d/a.txt", "offered"),
        ("d", "d/sub", "offered"),
        ("d", "d/a.txt d/b.txt", "offered"),
        ("d/a.txt", "d/a.txt d/b.txt", "offered"),
        ("d/a.txt d/b.txt", "d/a.txt", "offered"),
        ("d/a.txt d/sub/c.txt", "d/b.txt d/sub/c.txt", "offered"),
        ("d/a.txt d/sub/c.txt", "d/b.txt", "unseen"),
        ("d/a*", "d/b*", "unseen"),
    ],
)
def test_each_way_to_name_the_documents(decided, opened, wanted):
    Corpus(*decided.split()).accept("fuel pump")
    assert fate(Corpus(*opened.split())) == wanted


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (ACME + BETA + RELAY + BOILERPLATE, "used"),
        (ACME.upper().replace(". ", ".\n\n"), "used"),
        ("Our fuel pump drives it. Fit a fuel pump here. The fuel pump is new.", "used"),
        (BETA, "offered"),
        (BETA + BOILERPLATE, "offered"),
        ("Our fuel pump is quite another.", "offered"),
    ],
)
@pytest.mark.parametrize("name", ["d/a.txt", "d"])
def test_the_same_name_needs_some_of_the_same_sentences(text, wanted, name):
    write({"d/a.txt": ACME + BOILERPLATE})
    Corpus("d/a.txt").accept("fuel pump")
    write({"d/a.txt": text})
    assert fate(Corpus(name)) == wanted


def test_a_disclaimer_does_not_join_two_long_texts_on_one_subject():
    def manual(client):
        return BOILERPLATE + " ".join(f"Fit the fuel pump to {client} {n}." for n in range(900))

    write({"a.txt": manual("engine")})
    Corpus("a.txt").accept("fuel pump")
    write({"a.txt": manual("boiler")})
    assert fate(Corpus("a.txt")) == "offered"
    write({"a.txt": manual("engine")[:9000] + manual("boiler")})
    assert fate(Corpus("a.txt")) == "used"


def test_two_texts_of_one_name_each_keep_their_own():
    for text, term in ((ACME, "fuel pump"), (BETA, "heat exchanger")):
        write({"source.txt": text})
        Corpus("source.txt").accept(term)
    for text, term in ((ACME, "fuel pump"), (BETA, "heat exchanger")):
        write({"source.txt": text})
        assert [entry.term for entry in Corpus("source.txt").glossary().entries] == [term]


def test_a_decision_is_on_the_text_that_is_open_though_the_file_has_changed(tmp_path, monkeypatch):
    corpus = Corpus("d/a.txt")
    write({"d/a.txt": BETA})
    monkeypatch.chdir("d/sub")
    corpus.accept("fuel pump")
    assert fate(Corpus(tmp_path / "d/a.txt")) == "offered"


@pytest.mark.parametrize("decided", ["d", "d/a.txt", "d/sub"])
def test_a_moved_folder_keeps_its_decisions(decided):
    Corpus(decided).accept("fuel pump")
    Path("d").rename("moved")
    Path("moved/a.txt").rename("moved/renamed.txt")
    assert fate(Corpus("moved")) == "used"


@pytest.mark.parametrize(
    ("decided", "opened"), [("d/a.txt", "e/a.txt"), ("d/a.txt", "e"), ("d", "e")]
)
@pytest.mark.parametrize(("later", "wanted"), [(BETA, "offered"), (ACME + BOILERPLATE, "used")])
def test_moved_text_keeps_its_decisions_though_its_old_name_is_used_again(
    decided, opened, later, wanted
):
    shutil.rmtree("d")
    write({"d/a.txt": ACME})
    Corpus(decided).accept("fuel pump")
    Path("d").rename("e")
    write({"d/a.txt": later})
    assert (fate(Corpus(opened)), fate(Corpus(decided))) == ("used", wanted)


@pytest.mark.parametrize(("change", "wanted"), [("reject", ["rejected"]), ("undecide", [])])
@pytest.mark.parametrize("is_the_folders_too", [False, True])
def test_a_folder_follows_a_change_of_mind_in_its_file(change, wanted, is_the_folders_too):
    if is_the_folders_too:
        Corpus("d").accept("fuel pump")
    Corpus("d/a.txt").accept("fuel pump")
    Corpus("d").stop(["page"])
    getattr(Corpus("d/a.txt"), change)("fuel pump")
    for _ in range(2):
        corpus = Corpus("d", warn=lambda _: None)
        statuses = [entry.status for entry in corpus.glossary().entries]
        assert statuses == (["accepted"] if is_the_folders_too else wanted)
        corpus.stop(["table"])


def test_a_clients_decisions_leave_a_folder_with_its_text_and_come_back_with_it():
    def held():
        corpus = Corpus("d")
        return [entry.term for entry in corpus.glossary().entries], len(corpus.stops_in_force)

    Corpus("d/a.txt").accept("fuel pump")
    Corpus("d/a.txt").stop(["acme"])
    Corpus("d").accept("relay")
    Path("d/a.txt").unlink()
    assert held() == (["relay"], 0)
    write({"d/second draft.txt": ACME + BOILERPLATE})
    assert held() == (["fuel pump", "relay"], 1)
    Path("d/second draft.txt").unlink()
    Corpus("d").accept("water")
    write({"d/a.txt": ACME})
    assert held() == (["fuel pump", "relay", "water"], 1)


@pytest.mark.parametrize("row", ["ECU,,deprecated", "engine control unit,ECU,accepted"])
def test_a_found_acronym_gives_way_to_the_clients_ban(row):
    write({"a.txt": "The engine control unit (ECU) is new. The ECU is small."})
    write({"banned.csv": f"Term,Do not use,Status\n{row}\n"})
    (corpus := Corpus("a.txt")).accept("engine control unit")
    assert corpus.import_terms("banned.csv").facts["conflicts"] == []
    assert [finding.term for finding in corpus.check().findings] == ["ECU"]
    entry = corpus.entry("engine control unit")
    assert (entry.status, entry.variants) == ("accepted", ())


def test_a_moved_file_may_then_be_revised():
    Corpus("d/a.txt").accept("fuel pump")
    Path("d/a.txt").rename("e.txt")
    assert fate(Corpus("e.txt")) == "used"
    write({"e.txt": ACME + RELAY})
    assert fate(Corpus("e.txt")) == "used"


@pytest.mark.parametrize("is_a_delivery", [False, True])
def test_a_copy_or_a_new_delivery_is_taken_over_only_by_an_import(is_a_delivery):
    Corpus("d").accept("fuel pump")
    shutil.copytree("d", "v2")
    if is_a_delivery:
        shutil.rmtree("d")
        write({"v2/a.txt": ACME + BOILERPLATE})
    corpus = Corpus("v2")
    (offer,) = corpus.offers()
    assert (fate(corpus), offer.made_on, offer.new) == ("offered", "d", 1)
    corpus.import_terms(offer.file)
    assert (fate(Corpus("v2")), corpus.offers()) == ("used", [])


def piped(text, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    return Corpus("-")


@pytest.mark.parametrize("opened", [piped, lambda text, _: Corpus.from_texts([text])])
def test_text_with_no_place_is_known_by_its_content(opened, monkeypatch):
    opened(ACME, monkeypatch).accept("fuel pump")
    fates = [fate(opened(text, monkeypatch)) for text in (ACME, ACME + RELAY, BETA)]
    assert fates == ["used", "offered", "unseen"]


def test_the_sample_has_a_glossary_of_its_own():
    Corpus.sample().accept("fuel pump")
    assert (fate(Corpus.sample()), fate(Corpus("d"))) == ("used", "unseen")


def test_each_side_of_a_translation_memory_has_its_own():
    sides = {"en": "The fuel pump is new.", "fr": "La pompe est neuve."}
    unit = "".join(f'<tuv xml:lang="{code}"><seg>{t}</seg></tuv>' for code, t in sides.items())
    write({"a.tmx": f"<tmx><body><tu>{unit}</tu></body></tmx>"})
    Corpus("a.tmx").accept("fuel pump")
    french = Corpus("a.tmx", language="fr")
    french.accept("pompe")
    assert (fate(french), fate(Corpus("a.tmx"), "pompe")) == ("unseen", "unseen")
    assert "left out: 1" in french.import_terms(Corpus("a.tmx").decisions_path).message


def test_a_term_keeps_its_language_until_it_is_accepted_in_another():
    Corpus("d/a.txt").accept("fuel pump")
    corpus = Corpus("d/a.txt", language="fr")
    for name, written in (("a.tbx", '<langSet xml:lang="en">'), ("a.csv", ",en\n")):
        corpus.export(corpus.glossary(), name)
        assert written in Path(name).read_text("utf-8")
    corpus.accept("fuel pump")
    assert corpus.entry("fuel pump").language == "fr"


def test_a_conflict_is_reported_until_it_is_settled_and_changes_no_other_file():
    Corpus("d/a.txt").accept("hub")
    Corpus("d/b.txt").reject("hub")
    warnings = []
    corpus = Corpus("d", warn=warnings.append)
    corpus.accept("rim")
    (conflict,) = corpus.glossary().conflicts
    assert {conflict.here, conflict.there} == {"accepted", "rejected"}
    assert "“hub”" in warnings[0]
    corpus.accept("hub")
    assert not Corpus("d").glossary().conflicts
    assert Corpus("d/b.txt").entry("hub").status == "rejected"


def test_a_decision_that_was_taken_back_stays_so_through_a_move():
    Corpus("d/a.txt").accept("fuel pump")
    Corpus("d").undecide("fuel pump")
    Path("d").rename("moved")
    assert fate(Corpus("moved")) == "unseen"


@pytest.mark.parametrize("damage", [lambda text: "oops", lambda text: text + "oops"])
def test_a_damaged_file_of_ones_own_is_reported(damage):
    (corpus := Corpus("d")).accept("fuel pump")
    corpus.decisions_path.write_text(damage(corpus.decisions_path.read_text()))
    warnings = []
    Corpus("d", warn=warnings.append).stats()
    assert "It is left as it is" in warnings[0]


def test_a_file_that_was_saved_as_utf_16_still_knows_its_text():
    (corpus := Corpus("d/a.txt")).accept("fuel pump")
    corpus.decisions_path.write_text(corpus.decisions_path.read_text(), "utf-16")
    assert fate(Corpus("d")) == "used"
    write({"d/a.txt": BETA})
    assert fate(Corpus("d/a.txt")) == "offered"


def test_the_file_has_no_prose_and_a_chosen_one_no_path(tmp_path):
    (corpus := Corpus("d")).accept("fuel pump")
    assert "engine" not in corpus.decisions_path.read_text()
    Corpus("d", decisions="ours.jsonl").accept("fuel pump")
    assert tmp_path.name not in Path("ours.jsonl").read_text()


def test_with_no_decisions_a_question_does_not_load_the_glossary():
    script = "import sys, engine; engine.Corpus(sys.argv[1]).sim('pump', 'relay');"
    script += "sys.exit('engine.glossary.store' in sys.modules)"
    command = [sys.executable, "-c", script, Path("d").absolute()]
    assert subprocess.run(command, cwd=Path(__file__).parents[3]).returncode == 0

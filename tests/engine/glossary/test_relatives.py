"""However a corpus is named, and wherever it has gone, its decisions stay in sight."""

import shutil
from pathlib import Path

import pytest

from engine.glossary.glossary import Glossary
from engine.glossary.location import default_path
from engine.input.sources import find_sources
from engine.input.termbases.concepts import Concept

DOCUMENTS = (
    "docs/a.txt",
    "docs/b.txt",
    "docs/old/c.txt",
    "other/a.txt",
    "third/a.txt",
    "extra.txt",
)


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in DOCUMENTS:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(f"The text of {name}.")


def opened(names):
    return Glossary.of_corpus(names.split(), find_sources(names.split(), pytest.fail))


def decide(names, term, status="accepted", note=""):
    entry = Concept(term, term, status, note)
    opened(names).change(lambda now: now.with_entries(entry), "deciding", [term])


def decide_in_format_1(names, term):
    path = default_path(names.split())
    path.parent.mkdir(parents=True, exist_ok=True)
    before = (
        path.read_text() if path.exists() else '{"file": "socpmi-explore decisions", "format": 1}\n'
    )
    path.write_text(f'{before}{{"key": "{term}", "term": "{term}", "status": "accepted"}}\n')


def seen(names):
    return {entry.term: entry.status for entry in opened(names).contents.entries.values()}


@pytest.mark.parametrize("deciding", [decide, decide_in_format_1])
def test_a_folder_has_the_decisions_on_its_parts_and_hides_none_from_them(deciding):
    namings = ["docs/a.txt", "docs/a.txt docs/b.txt", "docs/b.txt", "docs/old", "docs/old/c.txt"]
    for number, names in enumerate(namings):
        deciding(names, f"t{number}")
    decide("docs", "late")
    everything = {"t0", "t1", "t2", "t3", "t4", "late"}
    for names in ("docs", "docs/*.txt", "docs/b.txt docs/a.txt", "docs/a.txt"):
        assert seen(names).keys() == everything
    assert not seen("other")


@pytest.mark.parametrize("names", ["docs", "other", "extra.txt", "docs other extra.txt"])
def test_decisions_on_several_sources_belong_to_each(names):
    decide("extra.txt other docs", "hub")
    assert "hub" in seen(names)


def test_two_corpora_are_not_joined_by_a_source_or_a_folder_that_they_share():
    decide("docs third", "hub")
    decide("docs/a.txt", "rim")
    assert not seen("other third")
    decide("other/a.txt", "spoke")
    Path("other/b.txt").write_text("More.")
    assert not seen("other/b.txt")


def test_a_conflict_is_reported_until_it_is_settled_and_changes_no_other_file():
    decide("docs/a.txt", "hub", "accepted", "Ask")
    decide("docs/b.txt", "hub", "rejected")
    decide("docs", "rim")
    glossary = opened("docs")
    (conflict,) = glossary.conflicts
    assert {conflict.here, conflict.there} == {"accepted", "rejected"}
    assert "“hub”" in glossary.warnings[0]
    assert glossary.contents.entries["hub"].note == "Ask"
    decide("docs", "hub", conflict.here, "Ask")
    assert not opened("docs").conflicts
    assert (seen("docs/a.txt")["hub"], seen("docs/b.txt")["hub"]) == ("accepted", "rejected")


def test_a_decision_that_was_taken_back_stays_so_through_two_moves():
    decide("docs/a.txt", "hub")
    decide("docs/a.txt", "rim")
    decide("docs", "hub", "")
    assert seen("docs") == {"rim": "accepted"}
    Path("docs").rename("moved")
    decide("moved", "rim", "rejected")
    Path("moved").rename("again")
    assert seen("again") == {"rim": "rejected"}
    assert not opened("again").conflicts


def test_a_conflict_is_the_same_after_a_move():
    decide("docs", "hub")
    decide("docs/a.txt", "hub", "rejected")
    before = seen("docs"), [conflict.term for conflict in opened("docs").conflicts]
    Path("docs").rename("moved")
    after = seen("moved"), [conflict.term for conflict in opened("moved").conflicts]
    assert after == before == ({"hub": "accepted"}, ["hub"])


def test_a_moved_corpus_is_known_by_most_of_its_documents():
    decide("docs", "hub")
    Path("docs").rename("moved")
    Path("moved/a.txt").write_text("Edited.")
    Path("moved/b.txt").rename("moved/renamed.txt")
    assert seen("moved") == {"hub": "accepted"}
    assert not seen("other")


def test_a_copy_is_only_pointed_to_its_original():
    decide("docs", "hub")
    shutil.copytree("docs", "copy")
    assert not seen("copy")
    assert list(opened("copy").relatives.strangers()) == [(default_path(["docs"]), True)]


def test_a_damaged_relative_is_reported_and_stops_nothing():
    decide("docs/a.txt", "hub")
    default_path(["docs/a.txt"]).write_text("oops")
    decide("docs", "rim")
    assert "line 1" in opened("docs").warnings[0]

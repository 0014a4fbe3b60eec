import shutil

import pytest

from engine.errors import QueryError, SocpmiError
from engine.progress import no_progress
from engine.settings import Settings
from explorer.commands.running import run_line
from explorer.config import Config
from explorer.session import CorpusChoice, Launch, Session

TEXT = """\
The fuel pump feeds the engine. A fuel pump can fail. We replaced the fuel pump.
The piston stops at TDC. The spark comes before TDC.
"""
DEFINITION = "The top dead centre (TDC) is marked. We found the top dead centre. " * 3


@pytest.fixture
def start(tmp_path):
    """Opens a new window on the same folder of documents."""
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs" / "a.txt").write_text(TEXT)

    def start():
        store = {"cache_dir": tmp_path / "cache"}
        corpus = CorpusChoice((str(tmp_path / "docs"),))
        return Session(Launch(corpus, Settings(), store, Config(None, print)), no_progress, print)

    return start


def run(session, *lines):
    return [run_line(session, line) for line in lines][-1].to_dict()


def glossary(session, *names):
    return [tuple(row[name] for name in names) for row in run(session, "glossary")["terms"]]


def test_a_review_outlasts_the_window_and_the_cache(start, tmp_path):
    session = start()
    assert run(session, "accept Fuel-Pumps")["message"] == "Accepted “fuel pump”."
    run(session, 'note "fuel pump" "Ask the client"', "reject engine", "note spark why?")
    shutil.rmtree(tmp_path / "cache", ignore_errors=True)
    assert glossary(start(), "term", "status", "note", "total") == [
        ("engine", "rejected", "", 1),
        ("fuel pump", "accepted", "Ask the client", 3),
        ("spark", "", "why?", 1),
    ]
    for status, term in (("accepted", "fuel pump"), ("undecided", "spark")):
        (row,) = run(session, f"glossary --status {status}")["terms"]
        assert row["term"] == term


def test_a_decision_can_be_taken_back_in_a_later_run(start):
    run(start(), "accept piston", "note piston check")
    later = start()
    run(later, "undecide piston", 'note piston ""')
    assert glossary(later, "term") == []


def test_a_decision_follows_an_acronym_into_the_row_of_its_long_form(start, tmp_path):
    run(start(), "accept TDC")
    (tmp_path / "docs" / "b.txt").write_text(DEFINITION)
    session = start()
    run(session, 'note "top dead centre" "Same thing"')
    assert glossary(session, "term", "status", "note", "variants") == [
        ("TDC", "accepted", "Same thing", ["top dead centre"])
    ]


def test_a_term_that_is_no_longer_extracted_stays_in_the_glossary(start, tmp_path):
    session = start()
    run(session, "set method paper", "accept fuel pump")
    assert glossary(session, "total", "extracted") == [(3, True)]
    run(session, "stop pump")
    assert glossary(session, "total", "extracted") == [(3, False)]
    (tmp_path / "docs" / "a.txt").write_text(TEXT.splitlines()[1])
    assert glossary(start(), "term", "total", "extracted") == [("fuel pump", 0, False)]


def test_a_phrase_that_the_corpus_lacks_is_accepted_with_a_remark(start):
    assert "does not have “pmup”" in run(start(), "accept fuel pmup")["message"]


def test_the_stop_list_acts_at_once_lasts_and_can_be_undone(start):
    session = start()
    assert run(session, "set method paper", "why fuel pump")["accepted"]
    assert not run(session, "stop Pumps spark", "why fuel pump")["accepted"]
    assert "stop list" in run(start(), "why fuel pump")["reason"]
    assert [row["word"] for row in run(session, "stop")["words"]] == ["pumps", "spark"]
    assert run(session, "stop --remove pumps", "why fuel pump")["accepted"]
    assert not run(session, "undo", "why fuel pump")["accepted"]
    assert run(session, "undo", "why fuel pump")["accepted"]


def test_a_stop_word_for_similarity_leaves_the_counts(start):
    session = start()
    tokens = run(session, "stats")["tokens"]
    assert run(session, "stop --similarity fuel", "stats")["tokens"] == tokens - 3
    with pytest.raises(QueryError, match="stop word"):
        run(session, "sim fuel pump")


def test_two_windows_see_each_other_s_decisions(start):
    first, second = start(), start()
    run(first, "accept piston")
    run(second, "reject engine")
    assert glossary(first, "term") == glossary(second, "term") == [("engine",), ("piston",)]


def test_another_window_s_stop_word_applies_and_can_be_removed_in_any_case(start):
    first, second = start(), start()
    run(second, "stop pump")
    path = second.corpus.decisions_path
    path.write_text(path.read_text().replace('"pump"', '"Pump"'))
    assert "stop list" in run(first, "glossary", "why fuel pump")["reason"]
    assert run(first, "stop --remove pump", "stop")["words"] == []


def test_a_damaged_file_is_not_shown_as_an_empty_glossary(start):
    session = start()
    run(session, "accept piston")
    session.corpus.decisions_path.write_text("oops")
    for line in ("glossary", "stop", "accept engine", "undo"):
        with pytest.raises(SocpmiError, match="line 1"):
            run(session, line)
    assert run(start(), "why fuel pump")["total"] == 3


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("undo", "nothing to undo"),
        ("accept ...", "Give a word"),
        ("note fuel pump needs a check", "Quote a phrase"),
        ("stop piston ...", "is not a word"),
        ('stop --similarity "fuel pump"', "single words"),
        ("stop --remove", "needs the words"),
        ("stop --remove piston", "have not added “piston”"),
    ],
)
def test_a_refusal_names_its_cause_and_saves_nothing(start, line, cause):
    session = start()
    with pytest.raises(SocpmiError, match=cause):
        run(session, line)
    assert not session.corpus.decisions_path.exists()

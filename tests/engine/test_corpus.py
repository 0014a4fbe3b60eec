import io
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from rich.console import Console

import engine
from engine import Corpus, CorpusError, SettingError, UnknownWordError

SAMPLE = Path(__file__).parents[2] / "sample_corpus"


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    return Corpus(SAMPLE, cache_dir=tmp_path_factory.mktemp("cache"))


def test_the_public_names():
    assert set(engine.__all__) >= {
        *("Corpus", "Result", "Cancelled", "SocpmiError"),
        *("CorpusError", "QueryError", "SettingError", "UnknownWordError"),
    }


QUESTIONS = {
    "stats": (),
    "sim": ("car", "automobile"),
    "neighbours": ("car",),
    "similar": ("car",),
    "choose": ("car", ["lung", "automobile"]),
    "compare": ("car", "automobile"),
    "opposed": ("doctor", "nurse"),
    "outlier": ("car engine driver lung",),
    "textsim": ("a car", "an automobile"),
    "bracket": ("active lung disease",),
    "ambiguous": (),
    "terms": (),
    "why": ("chest pain",),
    "wordlist": (),
    "kwic": ("chest pain",),
    "thesaurus": (["car", "lung"],),
    "contrast": ("car", "automobile"),
    "pmi": ("car", "engine"),
    "sweep": ("car", "automobile"),
    "compare_phrase": ("active lung disease",),
    "term": ("chest pain",),
    "units": (),
    "funnel": (),
}


@pytest.mark.parametrize("name", QUESTIONS)
def test_every_answer_is_json_rows_text_and_html(corpus, name):
    result = getattr(corpus, name)(*QUESTIONS[name])
    assert json.loads(json.dumps(result.to_dict(), allow_nan=False))
    rows = result.rows()
    assert {tuple(row) for row in rows} == {tuple(rows[0])}
    assert all(isinstance(value, str | int | float | None) for value in rows[0].values())
    assert str(result).startswith(result.summary())
    assert "<table>" in result._repr_html_()
    with pytest.raises(AttributeError):
        result.score = 1


def test_text_stays_text_in_rich_and_notebooks(tmp_path):
    (tmp_path / "a.txt").write_text("[/b] <script> \x1b[2J word" + "\n" * 100)
    lines = Corpus(tmp_path / "a.txt").kwic("word")
    console = Console(file=io.StringIO())
    console.print(lines)
    assert "[/b] <script> ␛[2J" in console.file.getvalue()
    assert "&lt;script&gt;" in lines._repr_html_()


def test_other_settings_leave_the_first_corpus_as_it_is(corpus):
    before = corpus.sim("car", "automobile").score
    assert corpus.with_settings(gamma=1).sim("car", "automobile").score != before
    assert corpus.sim("car", "automobile").score == before


def test_the_lines_of_a_neighbour_are_as_many_as_its_count(corpus):
    for neighbour in corpus.neighbours("car", limit=10).words:
        assert corpus.kwic("car", near=neighbour.word).total == neighbour.count


def test_bad_input_raises_errors_that_name_the_cause(corpus):
    with pytest.raises(SettingError, match="alfa"):
        Corpus(SAMPLE, alfa=3)
    with pytest.raises(SettingError, match="whole number"):
        corpus.with_settings(alpha=2.5)
    with pytest.raises(CorpusError, match="of its own"):
        Corpus([SAMPLE])
    with pytest.raises(UnknownWordError) as caught:
        corpus.sim("car", "automobil")
    assert caught.value.suggestions[0] == "automobile"


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda c: c.terms(limit=None), "limit must be a whole number"),
        (lambda c: c.similar("car", limit=-1), "limit must be a whole number of 0 or more"),
        (lambda c: c.kwic("car", limit=2.5), "limit must be"),
        (lambda c: c.bracket(["lung", "function", "test"]), "phrase must be a string"),
        (lambda c: c.sim("car", None), "b must be a string"),
        (lambda c: c.sim("car"), "missing a required argument"),
        (lambda c: c.choose("car", "lung"), "candidates must be a list"),
        (lambda c: c.choose("car", ["lung", 3]), "each item a string"),
        (lambda c: c.kwic("car", near="engine", within="3"), "within must be"),
        (lambda c: c.glossary(status="good"), "status must be one of all, accepted"),
        (lambda c: c.export("terms", "a.csv"), "result must be a Result"),
        (lambda c: c.evaluate("pairs", 3), "gold must be a string or a path"),
        (lambda c: c.with_settings(stop_words=None), "collection of words"),
        (lambda c: c.with_settings(reference=["a"]), "reference must name a corpus"),
        (lambda c: Corpus(SAMPLE, language=5), "language must be a string"),
    ],
)
def test_a_wrong_argument_is_named(corpus, ask, message):
    with pytest.raises(engine.SocpmiError, match=message):
        ask(corpus)


def test_numpy_values_are_arguments_like_any_other(corpus):
    assert len(corpus.terms(limit=np.int64(3))) == 3
    assert corpus.choose("car", np.array(["lung", "automobile"])).answer == "automobile"


def test_a_column_may_be_given_by_number(tmp_path):
    (tmp_path / "a.csv").write_text("id,title,body\n1,Pumps,The valve leaks.\n2,Fans,It hums.\n")
    corpus = Corpus(tmp_path / "a.csv", column=3)
    assert (corpus.kwic("valve").total, corpus.kwic("pumps").total) == (1, 0)


def test_decisions_are_made_listed_and_exported_from_python(tmp_path):
    (tmp_path / "a.txt").write_text("The fuel pump leaks. A fuel pump hums. We fix the fuel pump.")
    Corpus(tmp_path / "a.txt").accept("fuel pumps")
    corpus = Corpus(tmp_path / "a.txt")
    assert [(e.term, e.status, e.total) for e in corpus.glossary().entries] == [
        ("fuel pump", "accepted", 3)
    ]
    corpus.export(corpus.glossary(), tmp_path / "out.csv")
    assert "fuel pump,accepted" in (tmp_path / "out.csv").read_text("utf-8-sig")
    with pytest.raises(engine.FileExistsRefusal):
        corpus.export(corpus.stats(), tmp_path / "out.csv")


def test_saved_stop_words_apply_at_once_in_every_copy_and_later(tmp_path):
    (tmp_path / "a.txt").write_text("Goats eat hay.")
    corpus = Corpus(tmp_path / "a.txt")
    copy = corpus.with_settings(alpha=2)
    assert corpus.stats().tokens == copy.stats().tokens == 3
    corpus.stop(["hay"], similarity=True)
    assert [each.stats().tokens for each in (corpus, copy, Corpus(tmp_path / "a.txt"))] == [2, 2, 2]
    corpus.undo()
    assert copy.stats().tokens == 3


def test_the_engine_prints_nothing_and_imports_no_front_end():
    script = f"""
import importlib, pkgutil, sys, engine
for module in pkgutil.walk_packages(engine.__path__, "engine."):
    importlib.import_module(module.name)
str(engine.Corpus({str(SAMPLE / "walkthrough.txt")!r}).terms())
sys.exit(" ".join({{"explorer", "textual", "rich"}} & sys.modules.keys()) or None)"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")

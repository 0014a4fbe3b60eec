import random

import pytest

from engine import Corpus, CorpusError, QueryError

FILES = {
    "old/1801-Ames.txt": "The mill grinds corn. The mill stands by the river.",
    "old/letters/1850-Boyd.txt": "A train passes the mill.",
    "new/1999-Cole.txt": "The server sends mail. The old mill is a museum.",
    "notes.txt": "Corn and mail.",
}
METADATA = """\
Our archive
File;author;title;date
old\\1801-Ames.txt;Ames;Corn and Water;1801-05-02
1850-Boyd;de Boyd;"Steam, at last";1850-12-31
archive/new/1999-COLE.txt;Cole;Mail;1999-01-01
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("archive")
    for name, text in {**FILES, "metadata.csv": METADATA}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.fixture(scope="module")
def corpus(folder, tmp_path_factory):
    warnings = []
    options = {"cache_dir": tmp_path_factory.mktemp("cache"), "warn": warnings.append}
    corpus = Corpus(folder, metadata=folder / "metadata.csv", **options)
    assert len(warnings) == 1
    assert "no row for 1 file, such as notes.txt" in warnings[0]
    return corpus


def chosen(corpus, where):
    documents = corpus.with_settings(where=where).documents().documents
    return "".join(sorted(entry.name.rpartition("-")[2][0] for entry in documents))


def test_fields_come_from_the_path_and_from_the_table(corpus):
    entries = {entry.name: entry for entry in corpus.documents().documents}
    assert entries.keys() == FILES.keys()
    assert entries["old/letters/1850-Boyd.txt"].fields == {
        "file": "old/letters/1850-Boyd.txt",
        "folder": "old/letters",
        "language": "en",
        "year": "1850",
        "author": "de Boyd",
        "title": "Steam, at last",
        "date": "1850-12-31",
        "month": "1850-12",
        "day": "1850-12-31",
    }
    assert entries["notes.txt"].words == 3
    assert entries["notes.txt"].fields == {"file": "notes.txt", "language": "en"}


@pytest.mark.parametrize(
    ("where", "expected"),
    [
        ("year<1900", "AB"),
        (" YEAR >= 1850 ", "BC"),
        ("year>999", "ABC"),
        ("author=Ames,cole", "AC"),
        ("author=de Boyd", "B"),
        ("author!=Ames", "BCn"),
        ("author!=Ames and year<1900", "B"),
        ("year<1810 or author=Cole and year>1900", "AC"),
        ("title=Corn and Water", "A"),
        ('title="Steam, at last",Mail', "BC"),
        ("folder=old", "AB"),
        ("file=*-C*", "C"),
        ("file=1801-Ames.txt", "A"),
        ("date<=1850", "AB"),
        ("date>1850-06-01", "BC"),
    ],
)
def test_a_condition_chooses_documents(corpus, where, expected):
    assert chosen(corpus, where) == expected


@pytest.mark.parametrize(
    ("where", "message"),
    [
        ("yaer<1900", "no field “yaer”.*Did you mean year"),
        ("author=Colle", "“Colle” as its author.*Did you mean “Cole”"),
        ("year<1700", "selection is empty"),
        ("year<soon", "year holds numbers"),
        ("author>1900", "author holds text"),
        ("year", "not a condition"),
        ("1800<year<1900", "not a condition"),
        ("year=", "needs a value"),
        ("year=1 " * 5000, "at most 20,000"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named(corpus, where, message):
    with pytest.raises(QueryError, match=message):
        corpus.with_settings(where=where)


def test_any_text_selects_or_is_refused(corpus):
    pieces = "year author date folder = != < >= , \" ' “ ” and or 1850 Ames * [ \\ \0".split()
    outcomes, draw = set(), random.Random(1)
    for _ in range(2000):
        where = draw.choice(["", " "]).join(draw.choices(pieces, k=draw.randint(1, 7)))
        try:
            outcomes.add(bool(chosen(corpus, where)))
        except QueryError:
            outcomes.add(None)
    assert outcomes == {True, None}


def test_every_question_sees_only_the_selection(corpus, folder):
    part, alone = corpus.with_settings(where="folder=old"), Corpus(folder / "old")
    assert part.kwic("mill").total == alone.kwic("mill").total == 3
    assert part.stats().to_dict() | {"corpus": "old"} == alone.stats().to_dict()
    assert part.sim("mill", "corn").to_dict() == alone.sim("mill", "corn").to_dict()
    assert part.terms(rejected=True).rows() == alone.terms(rejected=True).rows()


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("name,year\na,1\n", "a column headed “file”"),
        ("file,year\nother.txt,1\n", "no row names a file"),
        ("file,year\nnotes.txt,1\nnotes.txt,2\n", "line 3.*line 2 both describe notes.txt"),
    ],
)
def test_a_table_that_cannot_be_joined_says_why(corpus, tmp_path, table, message):
    (tmp_path / "m.csv").write_text(table)
    with pytest.raises(CorpusError, match=message):
        corpus.with_settings(metadata=tmp_path / "m.csv")

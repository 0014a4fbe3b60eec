"""Typed columns, the fields that a date gives, copies, and the join of a table."""

import random
from datetime import date, timedelta

import pytest

from engine import Corpus, QueryError
from engine.index.values import typed
from engine.reading.metadata import read_metadata

DAYS = [date(2019, 3, 1), date(2019, 12, 25), date(2021, 5, 4)]


@pytest.fixture
def table(tmp_path):
    def table(name, values, warn=pytest.fail, **options):
        records = [{"text": f"w{n}", name: value} for n, value in enumerate(values)]
        options |= {"preprocessed": True, "cache_dir": tmp_path, "warn": warn}
        return Corpus.from_texts(records, column="text", **options)

    return table


def chosen(corpus, where):
    return corpus.with_settings(where=where).selection.documents.tolist()


@pytest.mark.parametrize(
    "form",
    [
        *("%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d. %m. %Y"),
        *("%m/%d/%y", "%d-%b-%y", "%B %d, %Y", "%A, %d %B %Y", "%Y-%m-%dT23:10:00.5-05:00"),
        *("%a, %d %b %Y 08:10:00 +0100", "%a %b %d 08:10:00 +0000 %Y", "%m/%d/%Y 8:10 PM"),
        *("%d/%m/%Y, 08:10", "%Y-%m-%d 08:10:00 UTC", "%b %d, %Y at 8:10 a.m. EST"),
    ],
)
def test_dates_as_people_write_them(form):
    found = typed("sent", [day.strftime(form) for day in DAYS], "en", None)
    if form == "%Y%m%d":
        found = typed("date", [day.strftime(form) for day in DAYS], "en", None)
    assert [key[:10] for key in found.keys] == [day.isoformat() for day in DAYS]


@pytest.mark.parametrize(
    ("written", "iso"),
    [
        ("1er février 2020", "2020-02-01"),
        ("3. März 2020", "2020-03-03"),
        ("martes, 4 de agosto de 2020", "2020-08-04"),
        ("March 3rd, 2020 12:05 am", "2020-03-03T00:05"),
        ("Sept. 2020", "2020-09"),
        ("03/2020", "2020-03"),
        ("1850", "1850"),
        ("1600000000", "2020-09-13T12:26:40"),
    ],
)
def test_other_dates(written, iso):
    assert typed("date", [written], "en", None).keys == [iso]


@pytest.mark.parametrize(
    ("values", "numbers"),
    [
        (["2,400", "850", "31,000"], [2400, 850, 31000]),
        (["2.400", "850"], [2400, 850]),
        (["1.200,50 €", "3,5 €", "1\u202f000 €"], [1200.5, 3.5, 1000]),
        (["$1,200.50", "-$3", "(4)", "−5", "12%", "n/a"], [1200.5, -3, -4, -5, 12, None]),
        (["0,125", "2,400", "7"], [0.125, 2.4, 7]),
        (["1.2K", "3M", "1e3", ".5", "1'000", "1,20,000"], [1200, 3e6, 1000, 0.5, 1000, 120000]),
    ],
)
def test_numbers_as_people_write_them(values, numbers):
    found = typed("price", values, "en", None)
    assert (found.keys, found.doubt) == (numbers, "")


@pytest.mark.parametrize("values", [["A1", "B2"], ["Letter of 3 May 2020"], ["May", "June"], ["."]])
def test_text_stays_text(values):
    assert typed("title", values, "en", None).kind == "text"


def test_a_mark_that_could_be_either_follows_the_language_and_says_so():
    english, german = (typed("n", ["1.200", "3.500"], code, None) for code in ("en", "de"))
    assert (english.keys, german.keys) == ([1.2, 3.5], [1200, 3500])
    assert "read as 1200" in german.doubt


def test_conditions_agree_with_the_calendar(table):
    rng = random.Random(1)
    days = [date(2019, 11, 1) + timedelta(rng.randrange(120)) for _ in range(40)]
    corpus = table("sent", [day.strftime("%d/%m/%Y 09:30") for day in days])
    for where, holds in {
        "sent>=2020-01-05": lambda day: day >= date(2020, 1, 5),
        "sent>=5/1/2020": lambda day: day >= date(2020, 1, 5),
        "sent<January 5, 2020": lambda day: day < date(2020, 1, 5),
        "sent<=2019-12": lambda day: day.year == 2019,
        f"sent={days[0]}": lambda day: day == days[0],
        "year=2020": lambda day: day.year == 2020,
        "month=2019-12,2020-02": lambda day: day.month in (12, 2),
        f"day!={days[0]}": lambda day: day != days[0],
    }.items():
        assert chosen(corpus, where) == [n for n, day in enumerate(days) if holds(day)], where


def test_a_comma_in_a_number_parts_no_values(table):
    corpus = table("price", ["1,200", "1", "200", "950"])
    assert [chosen(corpus, f"price{test}") for test in (">900", ">1,000", "=1,200", "=1200")] == [
        [0, 3],
        *[[0]] * 3,
    ]
    assert chosen(corpus, "price=1,950") == [1, 3]


@pytest.mark.parametrize(
    "values", [["3/1/2019", "2/5/2019"], ["3/1/2019", "13/5/2019", "5/13/2019"]]
)
def test_dates_that_can_be_read_either_way_wait_to_be_settled(table, values):
    corpus = table("date", values, warn=print)
    for where in ("date>=2019-03-01", "date=2019-03-01", "month=2019-03"):
        with pytest.raises(QueryError, match=r"day from the month.*set dates day-first"):
            chosen(corpus, where)
    with pytest.raises(QueryError, match="day from the month"):
        corpus.trend("w0")
    assert 0 not in chosen(corpus.with_settings(dates="day-first"), "date>=2019-03-01")
    assert 0 in chosen(corpus.with_settings(dates="month-first"), "date>=2019-03-01")


def test_the_values_overrule_the_setting(table):
    assert chosen(table("date", ["3/1/2019", "25/1/2019"], dates="month-first"), "month=2019-01")


def test_a_value_that_cannot_be_read_is_named_once(table):
    warnings = []
    corpus = table("date", ["2020-01-03", "2020-02-31", "2021-01-01", "n.d."], warnings.append)
    assert (chosen(corpus, "date>2000"), chosen(corpus, "date<2021")) == ([0, 2], [0])
    assert len(warnings) == 1
    assert "2020-02-31" in warnings[0]


def test_a_later_copy_names_its_original_and_can_be_left_out(tmp_path):
    gate, warnings = "The sluice gate jammed on Tuesday.", []
    texts = {"a": gate, "b": gate.replace("Tues", "Mon"), "c": gate + "\r\n", "d": gate.upper()}
    (folder := tmp_path / "texts").mkdir()
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text)
    options = {"cache_dir": tmp_path / "cache", "warn": warnings.append}
    corpus = Corpus(folder, **options)
    copies = [entry.fields.get("duplicate") for entry in corpus.documents().documents]
    assert (copies, corpus.kwic("sluice").total) == ([None, None, "a.txt", None], 4)
    assert Corpus(folder, where="duplicate!=*", **options).kwic("sluice").total == 3
    (warning,) = warnings
    assert "c.txt of a.txt" in warning
    assert "duplicate!=*" in warning


def test_leaving_out_copies_works_where_there_are_none(table):
    assert chosen(table("n", ["1", "2"]), "duplicate!=*") == [0, 1]


def test_files_that_share_a_name_find_their_own_rows(tmp_path):
    files = [f"d{n}/index.txt" for n in range(3000)]
    rows = (
        f"{'top/' if n % 2 else ''}d{n}/index{'.txt' if n % 3 else ''},{n}\n" for n in range(3000)
    )
    (tmp_path / "m.csv").write_text("file,n\nindex.txt,any\n" + "".join(rows))
    found = read_metadata(str(tmp_path / "m.csv"), [*files, "e/index.txt"], pytest.fail)
    assert found == {"n": [*map(str, range(3000)), "any"]}


def test_only_its_name_makes_a_column_of_years_a_date():
    names = "candidate", "runtime", "pub_date", "pubDate"
    kinds = [typed(name, ["1850", "2011"], "en", None).kind for name in names]
    assert kinds == ["number", "number", "date", "date"]


def test_any_values_are_given_a_type():
    written = ("2020-03-01T10:00Z", "3/4/20", "Tue, 3rd May 2020 5:06 pm", "$1.234,5K", "20200301")
    signs, draw, kinds = [*"0919.,/-: e٣²\0", "99999999999", "e99", ""], random.Random(1), set()
    for _ in range(2000):
        value = list(draw.choice(written))
        for place in draw.choices(range(len(value)), k=2):
            value[place] = draw.choice(signs)
        found = typed(draw.choice(["date", "size"]), ["".join(value)], "en", None)
        found.read("".join(value))
        kinds.add(found.kind)
    assert kinds == {"date", "number", "text"}

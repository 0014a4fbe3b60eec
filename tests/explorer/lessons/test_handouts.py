import re

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from explorer.lessons.library import BUNDLED

TAGS = set(
    """html head meta title style body h1 h2 section p div span em strong code mark ul ol li
    blockquote figure table caption thead tbody tr th td svg path text""".split()
)
ATTRIBUTES = set("charset name content class value role aria-label width viewbox d x y".split())

QUIZ = """\
corpus: walkthrough
# One
Given.

@guess First?
@choice red | green
@answer green

SECRET, and {stats: tokens} tokens.

@figure counts car automobile industry

@guess Second?
@answer SECRET

# Two
@spoiler
SECRET

# Three
Open to all.
"""
HOSTILE = (
    "<script>alert(1)</script>",
    '"><img src=x onerror=alert(1)>',
    "</title></style><!-- &lt; &",
    "[[cell line] growth] a|b",
    "www.example.org me@example.org ~~x~~ $x$",
)


@pytest.fixture
def export(cli, tmp_path):
    def export(ending, command, *arguments):
        path = tmp_path / f"handout.{ending}"
        run = cli(*arguments, "-c", f'export "{path.as_posix()}" --force {command}')
        assert run.status == 0, run.err
        return path.read_text("utf-8")

    return export


@pytest.fixture
def own(write):
    return lambda text: f'lesson "{write(text, "own.lesson").as_posix()}"'


def parsed(text, ending="html"):
    if ending == "md":
        text = MarkdownIt().enable(["table", "strikethrough"]).render(text)
    return BeautifulSoup(text, "lxml")


def assert_self_contained(page):
    assert {tag.name for tag in page.find_all()} <= TAGS
    assert {name for tag in page.find_all() for name in tag.attrs} <= ATTRIBUTES
    assert not re.search(r"url\(|@import", str(page.style))


def table_rows(page):
    rows = (row.find_all("td") for row in page.select("tbody tr"))
    return [[cell.get_text().strip() for cell in row] for row in rows]


@pytest.mark.parametrize("name", BUNDLED)
def test_a_handout_is_one_file_with_every_step_and_table(export, ask, name):
    page, steps = parsed(export("html", f"lesson {name}")), ask(f"lesson {name}")["steps"]
    assert_self_contained(page)
    titles = [f"{number}. {step['title']}" for number, step in enumerate(steps, 1)]
    assert [heading.get_text() for heading in page.find_all("h2")] == titles
    tables = [block["rows"] for step in steps for block in step["blocks"] if "rows" in block]
    trees = [rows for rows in tables if "┴" in rows[0][0]]
    assert len(page.find_all("svg")) == len(trees)
    assert table_rows(page) == [row for rows in tables if rows not in trees for row in rows]
    assert table_rows(parsed(export("md", f"lesson {name}"), "md")) == table_rows(page)


def test_a_tree_joins_the_words_that_its_brackets_do(export, own):
    page = parsed(export("html", own("# A\n@figure readings active lung disease")))
    for tree, pair in zip(page.find_all("svg"), (slice(0, 2), slice(1, 3)), strict=True):
        words = tree.find_all("text")
        assert [word.get_text() for word in words] == ["active", "lung", "disease"]
        lowest = re.match(r"M(\d+) 0L\d+ -\d+L(\d+) 0", tree.path["d"])
        assert list(lowest.groups()) == [word["x"] for word in words[pair]]


@pytest.mark.parametrize("ending", ["html", "md"])
def test_lists_and_stress_are_real(export, own, ending):
    page = parsed(export(ending, own("# A\n3. **one** *two*\n4. `x_y`\n   - deep")), ending)
    selectors = ("ol > li strong", "ol > li em", "ol > li code", "ol > li > ul > li")
    found = [page.select_one(selector).get_text() for selector in selectors]
    assert found == ["one", "two", "x_y", "deep"]
    assert "3" in (page.ol.get("start"), page.li.get("value"))


@pytest.mark.parametrize("ending", ["html", "md"])
@pytest.mark.parametrize("text", HOSTILE)
def test_a_teachers_text_stays_text(export, own, ending, text):
    cell = text.replace("|", "\\|")
    lesson = (
        f"title: {text}\nsummary: {text}\n# {text}\n{text}\n\n- {text}\n\nor\n    {text}\n\n"
        f"| {cell} |\n|---|\n| {cell} |\n\n@guess {text}\n@choice {text} | no\n@answer {text}"
    )
    page = parsed(export(ending, own(lesson)), ending)
    assert page.body.get_text().count(text) == 11
    assert {tag.name for tag in page.find_all()} <= TAGS | {"pre"}


@pytest.mark.parametrize("ending", ["html", "md"])
def test_the_corpus_stays_text(export, write, ending):
    corpus = write("<i>a</i> **b** [c](d)\n**b** <i>a</i> [c](d)\n" * 3)
    page = parsed(export(ending, "explain <i>a</i> **b**", corpus, "--preprocessed"), ending)
    assert not page.select("i, a")
    assert ["1", "<i>a</i> **b** [c](d)"] in table_rows(page)


@pytest.mark.parametrize("ending", ["html", "md", "json", "csv"])
def test_the_student_gets_the_questions_and_no_answer(export, own, ending):
    whole, student = (export(ending, own(QUIZ) + flag) for flag in ("", " --student"))
    for answer in ("SECRET", "tokens", "fb(industry, car)"):
        assert (answer in whole, answer in student) == (True, False)
    assert (whole.count("green"), student.count("green")) == (2, 1)
    assert all(text in student for text in ("Given.", "First?", "Second?", "Two", "Open to all."))


def test_student_may_stand_anywhere_and_also_holds_in_the_console(export, own, cli):
    assert export("html", f"--student {own(QUIZ)}") == export("html", f"{own(QUIZ)} --student")
    out = cli("-c", f"{own(QUIZ)} --student").out
    assert ("Second?" in out, "SECRET" in out) == (True, False)


def test_only_a_lesson_has_a_students_copy(cli, tmp_path):
    run = cli("-c", f'export "{tmp_path.as_posix()}/a.html" --student stats')
    assert (run.status, "this is no lesson" in run.err) == (1, True)
    assert not (tmp_path / "a.html").exists()


def test_no_later_step_gives_a_student_the_tree(ask):
    phrase = "exhaust gas temperature"
    _, *later = ask(f"explain {phrase} --student")["steps"]
    choices, *others = re.findall(r"\[\[exhaust gas\] temperature\].{25}", str(later))
    assert ("[exhaust [gas" in choices, others) == (True, [])


def test_the_sheet_of_exercises_and_its_key_are_separate(export):
    sheet, key = (parsed(export("html", f"exercises --count 2{flag}")) for flag in ("", " --key"))
    questions = [[box.p.get_text() for box in page.select(".guess")] for page in (sheet, key)]
    assert questions[0] == questions[1]
    assert len(questions[0]) == key.get_text().count("Answer:") == 10
    assert "Answer:" not in sheet.get_text()

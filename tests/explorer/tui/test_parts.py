import json
import re

import pytest

OLD = "Strict economy saves public money. The war ended. Economy and thrift save money. "
NEW = "The global economy grows fast. The cold war ended. Jobs help the economy grow. "


@pytest.fixture
def speeches(write):
    rows = [
        f"{1900 + 10 * n},{'Al' if n < 3 else 'Bo [b]'},{(OLD if n < 3 else NEW) * 4}{n}"
        for n in range(6)
    ]
    return write("\n".join(["year,speaker,text", *rows]), "speeches.csv"), "--column=text"


def marks(user):
    return "".join(re.findall(r"^ ([AB]) +\d", user.screen, re.MULTILINE))


async def test_picking_both_sides_from_the_list(launch, speeches):
    async with launch(*speeches) as user:
        await user.press("f10", "down", "down", "right", "enter")
        assert "year=1910 against the rest" in user.words
        assert marks(user) == "BABBBB"
        await user.press("down", "down", "down", "+")
        assert marks(user) == "BABBAB"
        await user.press(">")
        assert marks(user) == "BBBBAA"
        await user.press("left", "enter", "home", "right", "b")
        assert 'speaker="Bo [b]" against year=1900' in user.words
        assert marks(user) == "BAAA"
        await user.press("a")
        assert marks(user) == ""
        await user.press("k")
        assert "only one side" in user.words


async def test_a_typed_selection_and_a_mistake_in_one(launch, speeches):
    async with launch(*speeches) as user:
        await user.press("f10")
        await user.enter("yaer>1920")
        assert "Did you mean year?" in user.words
        await user.press("ctrl+u")
        await user.enter("year>1930 against year<1910")
        assert marks(user) == "BAA"
        await user.enter("/all")
        assert marks(user) == ""


async def test_keywords_lead_to_the_lines_of_either_side_and_on_from_there(launch, speeches):
    async with launch(*speeches, "--where", "year>1920") as user:
        await user.press("f10", "down", "k")
        assert re.search(r"grow +24 +0 .* money +0 +24", user.screen)
        await user.press("enter")
        assert "grow in year>1920, 24 lines" in user.words
        await user.press("escape", "right", "right", "right", "enter")
        assert "money in except year>1920, 24 lines" in user.words
        await user.press("c")
        assert re.search(r"thrift +12", user.screen)
        await user.press("escape", "escape", "c", "s")
        assert "Keywords (nouns): year>1920 against the rest, by log ratio" in user.words


async def test_from_a_word_to_its_shift_and_to_a_neighbour_s_lines(launch, speeches):
    async with launch(*speeches, "--where", "year>1920") as user:
        await user.press("f7")
        await user.enter("economy")
        await user.press("m")
        assert "economy: year>1920 against the rest" in user.words
        assert re.search(r"only A +grow 24", user.screen)
        assert "economy + grow in year>1920, 24 lines" in user.words
        await user.press("down", "down", "down", "down", "enter")
        assert re.search(r"economy \+ \w+ in except year>1920", user.words)
        assert "global" not in user.words
        await user.press("escape", "ctrl+l")
        assert "___" in user.words
        await user.press("m", "enter")
        assert "of like frequency" in user.words


async def test_a_trend_is_charted_regrouped_and_opened(launch, speeches):
    async with launch(*speeches) as user:
        await user.press("f10")
        await user.enter('thrift "cold war"')
        assert "thrift, cold war by year, per million words" in user.words
        assert re.search(r"│(█{5} ){2}█{5}\n +cold war\n", user.screen)
        await user.press("s", "s")
        assert "1900–1919" in user.words
        await user.press("f", "down", "right", "enter")
        assert "cold war in Bo [b], 12 lines" in user.words


async def test_links_and_exports_keep_the_where_of_their_command(launch, speeches, tmp_path):
    async with launch(*speeches) as user:
        await user.enter(":collocates war --where year=1900")
        assert "cold" not in user.words
        await user.press("enter")
        assert ", 4 lines" in user.words
        await user.enter(":export lines.json")
        assert json.loads((tmp_path / "lines.json").read_text())["about"]["where"] == "year=1900"
        await user.press("escape")
        await user.enter(":set where year>1900")
        assert re.search(r"cold +12", user.screen)
        await user.enter(":kwic war --where year=1900")
        await user.enter("/war")
        assert "war, 20 lines" in user.words
        await user.enter(":kwic war --where year=1")
        assert "No document has “1” as its year" in user.words


async def test_one_document_is_compared_with_a_reference(launch, write):
    write(OLD * 4, "old.txt")
    async with launch(write(NEW * 4)) as user:
        await user.press("f10")
        assert "takes several documents" in user.words
        await user.enter(":set reference old.txt")
        await user.press("down", "k", "right", "right", "right", "enter")
        assert "money in the reference, 8 lines" in user.words


async def test_another_corpus_is_opened_without_the_selection(launch, speeches, write):
    write(OLD, "other.txt")
    async with launch(*speeches, "--where", "year>1920") as user:
        await user.press("ctrl+o", "down", "enter")
        assert user.lines[0].startswith(" speeches.csv · year>1920")
        await user.press("ctrl+o")
        await user.enter("other.txt")
        assert user.lines[0].startswith(" other.txt · 13 words")


async def test_dates_are_settled_regrouped_and_drawn(launch, write, tmp_path):
    rows = [f"{day}/{month}/2020,Soup number {day}{month}." for month in (1, 2) for day in (3, 4)]
    async with launch(write("\n".join(["date,text", *rows]), "posts.csv")) as user:
        await user.press("f10")
        await user.enter("soup")
        assert "day from the month" in user.words
        await user.press("ctrl+u")
        await user.enter(":set dates day-first")
        await user.enter("/soup")
        assert "2020-02-03" in user.words
        await user.press("s")
        assert re.search(r"by month.* 2020-02 ", user.words)
        await user.press("e", "enter")
        assert "soup by month" in (tmp_path / "trend.svg").read_text()


async def test_keywords_keep_to_the_widespread_and_leave_out_names(launch, speeches):
    async with launch(*speeches, "--where", "year>1920") as user:
        await user.press("f10", "down", "k", "w", "n")
        assert "Keywords, in 2 documents or more, without names" in user.words

import re

import openpyxl
from translate.storage.tbx import tbxfile

from engine import Corpus
from engine.glossary.results import Citation


def listed(user):
    rows = (re.match(r" (..) +\d+ (.+?)  ", line) for line in user.lines[5:15])
    return [(row[1].strip(), row[2]) for row in rows if row]


async def test_browsing_sorting_and_filtering(launch):
    async with launch() as user:
        await user.press("f6")
        await user.enter("lung")
        assert len(listed(user)) > 3
        assert all("lung" in term.lower() for _, term in listed(user))
        assert re.search(r"lung disease +N N +\d+ +\d+", user.screen)
        await user.press(*["s"] * 5)
        assert "by alphabetical" in user.words
        names = [term.lower() for _, term in listed(user)]
        assert names == sorted(names)
        await user.press("k")
        assert "one word" in user.words


async def test_why_a_phrase_is_not_a_term(launch):
    async with launch("--method", "paper") as user:
        await user.press("f6")
        await user.enter("previous chest")
        assert "Not a term." in user.words
        await user.enter(":why previous chest")
        assert "✗ fail" in user.screen


async def test_enter_shows_as_many_lines_as_the_count(launch):
    async with launch() as user:
        await user.press("f6", "down")
        term, alone, total = re.search(r"1 (.+?)  .+? (\d+) +(\d+) ", user.lines[5]).groups()
        await user.press("enter")
        assert f"{term} in noun phrases, {total} lines" in user.words
        await user.press("escape", "right", "enter")
        assert f"{term} as a whole noun phrase, {alone} lines" in user.words


async def test_a_terminologist_finishes_a_glossary(launch, sample, tmp_path):
    corpus = sample / "chest-medicine.txt"
    async with launch(corpus) as user:
        await user.press("f6", "down")
        first, second, third, fourth = (term for _, term in listed(user)[:4])
        assert "Example" in user.screen
        await user.type("ara")
        await user.press("u")
        assert [mark for mark, _ in listed(user)[:3]] == ["✓", "✗", ""]
        await user.press("home", "n")
        await user.enter("=see [b]also")
        assert "Note =see [b]also" in user.words
        await user.press("h")
        assert listed(user)[0] == ("", third)
        await user.press("a")
        assert listed(user)[0] == ("", fourth)
        await user.enter(f":stop {fourth.split()[-1]}")
        assert fourth not in [term for _, term in listed(user)]

    async with launch(corpus, "--rebuild") as user:
        await user.press("f6")
        assert "3 done" in user.words
        await user.enter(":export glossary.tbx glossary")
        await user.press("down", "E", "enter")
        assert "moved" not in user.screen
        (tmp_path / "terms.xlsx").rename(tmp_path / "kept.xlsx")
        (tmp_path / "terms.xlsx").write_text("mine")
        await user.press("E", "enter")
        assert "Replace it?" in user.words
        await user.press("n")
        assert (tmp_path / "terms.xlsx").read_text() == "mine"
        await user.press("enter", "y")

    sources = {unit.source for unit in tbxfile.parsefile(str(tmp_path / "glossary.tbx")).units}
    assert {first, third} <= sources
    cells = [cell for row in openpyxl.load_workbook(tmp_path / "terms.xlsx").active for cell in row]
    assert {second, "rejected", "=see [b]also"} & {cell.value for cell in cells} == {"=see [b]also"}
    assert all(cell.data_type != "f" for cell in cells)


async def test_decisions_re_rank_the_list_only_below_the_screen(launch, sample):
    async with launch(sample / "chest-medicine.txt") as user:
        await user.press("f6", "down")
        before = [term for _, term in listed(user)]
        await user.type("rrra")
        assert [term for _, term in listed(user)] == before
        shown, corpus = user.app.navigator.here.result, user.app.navigator.corpus
        assert shown[-1] == corpus.terms()[-1]
        assert [term.key for term in shown] != [term.key for term in corpus.terms()]


WORKSHOP = """\
A fuel pump is a device that feeds the engine. The fuel pump can fail. We replaced the fuel pump.
The petrol pump is loud. The petrol pump is old. We sold the petrol pump.
"""


async def test_entries_are_edited_by_key(launch, tmp_path):
    (tmp_path / "a.txt").write_text(WORKSHOP)

    def entries():
        found = user.app.navigator.session.corpus.glossary().entries
        return {entry.term: (entry.variants, entry.deprecated) for entry in found}

    async with launch("a.txt") as user:
        await user.press("f6")
        await user.enter("fuel pump")
        assert "Defined as A fuel pump is a device that feeds the engine. (a.txt)" in user.words
        marked = map(user.app.query_one("#term-details").cells, (1, 2))
        assert [cell.text[slice(*cell.match)] for _, cell in marked] == ["fuel pump"] * 2
        await user.press("f", "down", "enter", "c", "down", "e")
        await user.enter("!")
        assert re.search(r"Definition A fuel pump is .* Context .*fuel pump.*\.!", user.words)
        await user.press("M")
        await user.enter("petrol pump")
        assert "fuel pump → petrol pump" in user.screen
        await user.press("R", "down", "enter")
        assert entries() == {"fuel pump": (("petrol pump",), ())}
        await user.press("D", "down", "enter")
        assert entries() == {"fuel pump": ((), ("petrol pump",))}
        await user.press("S", "down", "enter")
        assert entries() == {"fuel pump": ((), ()), "petrol pump": ((), ())}


async def test_the_filters_combine_and_an_empty_list_offers_no_decision(launch, tmp_path):
    (tmp_path / "a.txt").write_text(WORKSHOP)
    async with launch("a.txt") as user:
        await user.press("f6", "down", "a", "v", "right", "right", "enter")
        assert [mark for mark, _ in listed(user)] == ["✓"]
        await user.press("v", *["down"] * 4, "right", "enter")
        assert "0 terms by score (refined) · 1 done · accepted · 2+ documents" in user.words
        assert "accept " not in user.lines[-1]
        await user.enter("")
        assert len(listed(user)) > 1


async def test_the_filters_of_a_typed_command_stay_in_force(launch, tmp_path):
    (tmp_path / "a.txt").write_text(WORKSHOP * 4)
    async with launch("a.txt") as user:
        await user.enter(":terms --status new --min-count 7 --words multi")
        (_, first), (_, second), *_ = listed(user)
        await user.press("a")
        assert listed(user)[0] == ("", second)
        await user.press("s")
        assert "· new · 7+ uses · several words" in user.words
        assert first not in [term for _, term in listed(user)]
        await user.press("v")
        assert "5+ [7+] 10+" in user.words


def only_entry(user):
    (entry,) = user.app.navigator.session.corpus.glossary().entries
    return entry


async def test_one_key_accepts_a_term_with_its_definition_and_one_undoes_it(launch, tmp_path):
    (tmp_path / "a.txt").write_text(WORKSHOP)
    async with launch("a.txt") as user:
        await user.enter(":terms fuel pump")
        await user.press("A", "home", "P", "down", "down", "enter", "T")
        await user.enter("Engines")
        entry = only_entry(user)
        assert (entry.status, entry.pos, entry.subject) == ("accepted", "verb", "Engines")
        assert entry.definition == Citation(WORKSHOP.partition(" The")[0], "a.txt")
        await user.press("u", "u")
        assert (only_entry(user).pos, only_entry(user).subject) == ("noun", "")
        await user.press("u")
        assert not user.app.navigator.session.corpus.glossary().entries


async def test_a_definition_has_a_source_as_far_as_it_is_the_text_s(launch, tmp_path):
    (tmp_path / "a.txt").write_text(WORKSHOP)
    async with launch("a.txt") as user:
        await user.enter(":terms fuel pump")
        for text, source in {
            "The engine has a fuel pump that feeds a device": "",
            "A device that feeds the engine.": "a.txt",
            "Device which feeds the engine": "adapted from a.txt",
            "The part that moves petrol from the tank": "",
        }.items():
            await user.press("f", "ctrl+u")
            await user.enter(text)
            assert only_entry(user).definition == Citation(text, source)
        await user.press("f", "down", "e")
        await user.enter(" It is electric.")
        assert only_entry(user).definition.source == "adapted from a.txt"


async def test_a_wide_pane_sets_its_sections_apart(launch, tmp_path):
    (tmp_path / "a.txt").write_text(WORKSHOP)
    async with launch("a.txt", size=(140, 40)) as user:
        await user.enter(":terms fuel pump")
        pane = user.app.query_one("#term-details")
        labels = [pane.cells(n)[0].text.strip() for n in range(pane.table.length)]
        assert labels[:7] == ["Kit's rules", "", "Defined as", "", "Examples", "·", ""]
        await user.pilot.resize_terminal(80, 24)
        await user.wait()
        assert [pane.cells(n)[0].text for n in (1, 2)] == ["Defined as", "Examples"]
        assert "✓ alone ✓ unbroken ✓ no stop word ✓ seen twice" in user.words


async def test_one_key_takes_over_the_decisions_on_a_copy(launch, tmp_path):
    for name in ("first.txt", "[b]copy.txt"):
        (tmp_path / name).write_text(WORKSHOP)
    Corpus(tmp_path / "first.txt").accept("fuel pump")
    async with launch(str(tmp_path / "[b]copy.txt")) as user:
        await user.press("f6")
        assert "1 decision made on first.txt may belong here too" in user.words
        await user.press("down", "i")
        assert "1 done" in user.words
        assert "may belong" not in user.words


async def test_one_key_accepts_a_term_with_its_equivalent(launch, tmp_path):
    rows = [
        "English,French",
        "The fuel pump feeds the engine.,La pompe à carburant alimente le moteur.",
        "The cable runs to the fuel pump.,Le câble va à la pompe à carburant.",
        "Clean the fuel pump with care.,Nettoyez la pompe à carburant avec soin.",
    ]
    (tmp_path / "memory.csv").write_text("\n".join(rows), "utf-8")
    async with launch(tmp_path / "memory.csv") as user:
        await user.press("f6")
        await user.enter("fuel pump")
        assert "Equivalents 1 pompe à carburant 3×" in user.words
        await user.press("1")
        assert "Translation pompe à carburant" in user.words

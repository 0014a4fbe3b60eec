"""What the prose of each bundled lesson says must be true of the engine's numbers."""

import math
import re

import pytest

from explorer.lessons.library import BUNDLED

PAPER = ("--method", "paper")


def step(shown, title):
    return next(each for each in shown["steps"] if title in each["title"])


def rows(shown, title, table=0):
    return [block for block in step(shown, title)["blocks"] if "rows" in block][table]["rows"]


def text(shown, title):
    return " ".join(block.get("text", "") for block in step(shown, title)["blocks"])


@pytest.mark.parametrize("name", BUNDLED)
def test_no_number_is_typed_into_a_lesson(name):
    body = BUNDLED[name].read_text("utf-8").partition("\n#")[2]
    written = re.sub(r"\{.*?\}|^@(figure|command).*|log2|F\d|Rule \d", "", body, flags=re.MULTILINE)
    assert not re.findall(r".*\d.*", written)


def test_the_walkthrough_has_the_papers_numbers_whichever_corpus_is_open(ask, write, sample):
    shown = ask("lesson walkthrough", write("Le chat dort."), "--language", "fr")
    sentences = [sentence for _, sentence in rows(shown, "The sentences")]
    assert sentences == (sample / "walkthrough.txt").read_text("utf-8").splitlines()
    assert not any({"car", "automobile"} <= set(each.split()) for each in sentences)
    assert [row[-1] for row in rows(shown, "over car")] == list("000123")
    assert [row[-1] for row in rows(shown, "over automobile")] == list("123457")
    assert [row[1] for row in rows(shown, "The counts")] == ["70", "43", "6", "6", "10", "3", "7"]
    assert [row[2::2] for row in rows(shown, "PMI: more")] == [
        ["log2(3 · 70 / (10 · 6))", "1.807"],
        ["log2(7 · 70 / (10 · 6))", "3.030"],
    ]
    assert rows(shown, "β")[0][2::2] == ["(ln 6)² · log2(43) / 0.7", "24.886"]
    x = rows(shown, "X and Y")
    assert ("accident" in x[0][1], x[-1][1]) == (True, "●industry")
    assert "recession and industry" in text(shown, "shared words")
    assert [row[2::2] for row in rows(shown, "The sums")] == [
        ["3.030³ + 2.544³", "44.282"],
        ["2.544³ + 1.807³", "22.375"],
    ]
    assert rows(shown, "The score")[0][2::2] == ["44.282 / 23 + 22.375 / 19", "3.1029"]


def test_synonyms_never_meet_and_only_the_second_order_sees_them(ask):
    shown = ask("lesson synonyms")
    assert shown["values"]["pmi doctor physician: fb"] == 0
    first = {pair: float(pmi) for pair, _, pmi in rows(shown, "First-order")}
    assert first["chest · pain"] > first["doctor · physician"] == first["car · automobile"] == 0
    assert len(rows(shown, "same company")) > 5
    pairs = rows(shown, "second order")
    assert {tuple(row[1:3]) for row in pairs} == {("0", "0.000")}
    alike, unlike = ([float(row[3]) for row in half] for half in (pairs[::2], pairs[1::2]))
    assert min(alike) > 1.3 * max(unlike)


def test_each_rung_decides_its_phrase(ask):
    shown = ask("lesson ladder")
    assert [float(row[2][1:]) for row in rows(shown, "Three counts")] == [1.5, 3, 5]
    for depth, rung in enumerate(("fco", "fcco", "ficco")):
        *before, last = rows(shown, f"rung: {rung}")
        assert [row[-1] for row in before] == ["undecided"] * depth
        assert (last[0], last[-1] != "undecided") == (rung, True)
    assert "0" not in rows(shown, "rung: fcco")[0]
    assert "0" not in rows(shown, "rung: ficco")[1]
    assert {row[-1] for row in rows(shown, "no rung")} == {"undecided"}
    assert rows(shown, "vote for itself")[-1][0] == "fcco"
    assert "[[chronic lung] disease]" in text(shown, "vote for itself")
    assert "[chronic [lung disease]]" in text(shown, "refined ladder")


def test_mutual_information_misleads_as_the_lesson_says(ask):
    shown = ask("lesson compounds")
    common, rare = ([float(cell) for cell in row[1:5]] for row in rows(shown, "punished"))
    assert common[0] > 10 * rare[0]
    assert common[3] < rare[3]
    gas, temperature = rows(shown, "brackets wrongly")
    assert gas[1] == temperature[1]
    assert int(gas[3]) > int(temperature[3])
    assert temperature[4].startswith("▸")
    lines = ask("kwic blood gas")["lines"]
    assert {line["document"].rpartition("/")[2] for line in lines} == {"chest-medicine.txt"}
    assert "[[exhaust gas] temperature]" in text(shown, "ignores")


@pytest.mark.parametrize("method", ["paper", "refined"])
def test_the_funnel_adds_up_and_each_example_fails_its_rule(ask, method):
    shown = ask("lesson terms", "--method", method)
    stages = [
        [int(cell.replace(",", "").replace("−", "-") or 0) for cell in row[1:3]]
        for row in rows(shown, "The funnel")
    ]
    assert stages[0][1] + sum(change for change, _ in stages) == stages[-1][1]
    terms = ask("terms --words multi --limit 0", "--method", method)["terms"]
    assert stages[-1][1] == shown["values"]["funnel: stages.last.remaining"] == len(terms)
    for rule in (1, 2, 3):
        marks = [row[0] for row in rows(shown, f"Rule {rule}")]
        assert marks.index("✗") == rule - 1
        assert "is not a term" in text(shown, f"Rule {rule}")


@pytest.mark.parametrize("name", BUNDLED)
def test_a_lesson_still_plays_at_the_far_end_of_the_dials(ask, name):
    settings = ("--alpha", 1, "--delta", 1000, "--gamma", 0.5, "--fco-factor", 50)
    assert ask(f"lesson {name}", *settings)["steps"]


def computed(formula):
    python = re.sub(r"\(ln ([\d,]+)\)", r"log(\1)", formula).replace(",", "")
    python = re.sub(r"√([\d.]+)", r"√(\1)", python)
    signs = {"·": "*", "−": "-", "²": "**2", "³": "**3", "√": "sqrt"}
    return eval(python.translate(str.maketrans(signs)), vars(math).copy())


@pytest.mark.parametrize("options", [(), (*PAPER, "--delta", 1), ("--overlap", "lists")])
@pytest.mark.parametrize("pair", ["car automobile", "chest pain", '"lung disease" asthma'])
def test_each_equation_of_a_pair_comes_to_its_value(ask, pair, options):
    shown, sim = ask(f"explain {pair}", *options), ask(f"sim {pair}", *options)
    blocks = (block for each in shown["steps"] for block in each["blocks"])
    equations = [row for block in blocks for row in block.get("rows", ()) if row[1] == "="]
    whole = [row for row in equations if "more" not in row[2]]
    assert len(whole) >= 3
    for _, _, formula, _, value in whole:
        assert computed(formula) == pytest.approx(computed(value), rel=2e-3, abs=2e-3)
    assert equations[-1][-1] == f"{sim['score']:.4f}"

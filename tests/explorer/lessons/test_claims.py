"""What the prose of each bundled lesson says must be true of the engine's numbers."""

import math
import re

import pytest

from engine.terms.termhood import CLUES
from explorer.lessons.library import BUNDLED

PAPER = ("--method", "paper")


def step(shown, title):
    return next(each for each in shown["steps"] if title in each["title"])


def rows(shown, title, table=0):
    return [block for block in step(shown, title)["blocks"] if "rows" in block][table]["rows"]


def text(shown, title):
    return " ".join(block.get("text", "") for block in step(shown, title)["blocks"])


def answers(shown):
    blocks = (block for each in shown["steps"] for block in each["blocks"])
    return [block["answer"] for block in blocks if block.get("answer")]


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
    assert answers(shown) == ["automobile", "the rare accident", "recession"]


def test_first_order_pmi_sees_only_the_synonyms_that_meet(ask):
    shown = ask("lesson synonyms")
    assert all(" paper " in each["setting"] for each in shown["steps"])
    assert shown["values"]["pmi doctor physician: fb"] == 0
    first = {pair: float(pmi) for pair, _, pmi in rows(shown, "First-order")}
    assert first["chest · pain"] > first["disease · illness"] > first["doctor · physician"] == 0
    tops = [row for side in (0, 1) for row in rows(shown, "neighbours are", side)]
    assert {(word[0] == "●", fb) for word, fb, _ in tops} == {(False, "1")}
    assert len(rows(shown, "Further down")) > 5
    pairs = rows(shown, "Three pairs")
    assert {tuple(row[1:3]) for row in pairs} == {("0", "0.000")}
    *synonyms, unlike = (float(row[3]) for row in pairs)
    assert min(synonyms) > 2 * unlike


def test_each_rung_decides_its_phrase(ask):
    shown = ask("lesson ladder")
    assert [float(row[2].split()[2]) for row in rows(shown, "Three counts")] == [1.5, 3, 5]
    phrases = "active lung disease", "fuel injection system", "exhaust gas temperature"
    for depth, (rung, phrase) in enumerate(zip(("fco", "fcco", "ficco"), phrases, strict=True)):
        verdicts = [row[-1] for row in rows(shown, f"rung: {rung}")]
        assert verdicts.pop(depth) in ("◀ left", "right ▶")
        assert verdicts == ["undecided"] * depth + ["not needed"] * (2 - depth)
        by_default = ask(f"bracket {phrase}")
        assert (by_default["steps"][-1]["measure"], by_default["overruled"]) == (rung, False)
        assert by_default["bracketed"] == answers(shown)[depth]
    assert "0" not in rows(shown, "rung: fcco")[0]
    assert "0" not in rows(shown, "rung: ficco")[1]
    assert {step["verdict"] for step in ask("bracket cabin air filter")["steps"]} == {"undecided"}
    assert {row[-1] for row in rows(shown, "no rung")} == {"undecided"}
    assert rows(shown, "Chronic")[1][1:] == ["4", ":", "0", "4 > 3 × 0", "◀ left"]
    assert answers(shown) == [
        "[active [lung disease]]",
        "[[fuel injection] system]",
        "[[exhaust gas] temperature]",
        "[[chronic lung] disease]",
        "[[blood pressure] measurement]",
    ]
    assert rows(shown, "no vote for itself")[0][-1] == "right ▶"
    assert "[chronic [lung disease]]" in text(shown, "no vote for itself")
    assert "overrules the ladder" in text(shown, "a second opinion")
    total, *clues = (row[-1] for row in rows(shown, "adds up"))
    points = [float(each.strip("◀▶ ")) * (1 if "◀" in each else -1) for each in (total, *clues)]
    assert points[0] == pytest.approx(sum(points[1:]))
    assert ask("bracket blood sugar measurement")["total"]


def test_mutual_information_misleads_as_the_lesson_says(ask):
    shown = ask("lesson compounds")
    assert answers(shown) == ["acetylene lamps", "temperature"]
    gas, temperature = rows(shown, "Bracketing by MI")
    assert gas[1] == temperature[1]
    assert int(gas[3]) > int(temperature[3])
    lines = ask("kwic blood gas")["lines"]
    assert {line["document"].rpartition("/")[2] for line in lines} == {"chest-medicine.txt"}
    assert "[[exhaust gas] temperature]" in text(shown, "What the ladder does")


def test_the_formulas_of_the_compounds_lesson_give_its_table(ask):
    shown = ask("lesson compounds")
    n = ask("stats")["words"]
    assert f"{n:,} words" in text(shown, "obvious way")
    for row in rows(shown, "common pair"):
        xy, x, y = (int(cell) / n for cell in row[1:4])
        by_hand = [math.log2(xy / (x * y)), xy / x, xy / y, (xy - x * y) / (min(x, y) - x * y)]
        assert list(map(float, row[4:])) == pytest.approx(by_hand, abs=0.006)


@pytest.mark.parametrize(("method", "title"), [("paper", "The funnel"), ("refined", "ned funnel")])
def test_a_funnel_adds_up_to_the_list_of_terms(ask, method, title):
    stages = [
        [int(cell.replace(",", "").replace("−", "-") or 0) for cell in row[1:3]]
        for row in rows(ask("lesson terms"), title)
    ]
    assert stages[0][1] + sum(change for change, _ in stages) == stages[-1][1]
    assert stages[-1][1] == len(ask("terms --words multi --limit 0", "--method", method)["terms"])


def test_the_terms_lesson_names_the_rules_and_clues_that_the_engine_has(ask):
    shown = ask("lesson terms")
    assert answers(shown)[1:] == ["no", "no", "truth value", "the score"]
    assert [row[0] for row in rows(shown, "Active lung")] == list("✗✓✓✓")
    assert [row[0] for row in rows(shown, "Previous chest")] == list("✓✓✗✓")
    assert all(ask(f"why {phrase}", *PAPER)["accepted"] for phrase in ("new car", "truth value"))
    named = re.findall(r"- (\w+)\.", text(shown, "Beyond the paper"))
    assert {name.lower() for name in named} == {clue.part for clue in CLUES}
    assert {row[1][0] for row in rows(shown, "clues disagree")[:-1]} == {"+", "−"}


def test_each_hypothesis_decides_its_example(ask):
    shown = ask("lesson units")
    assert len(rows(shown, "Twelve sentences")) == 12
    assert "model-written" in text(shown, "Twelve sentences")
    assert answers(shown) == ["lung disease", "yes", "[[blood gas] test]", "no", "lung", "6%"]
    assert [row[0] for row in rows(shown, "hypotheses together")] == list("✓✗✓✓")
    assert [row[0] for row in rows(shown, "units to terms")] == list("✓✓✗✓")
    in_terms = [int(row[-1]) for row in rows(shown, "single words")]
    assert in_terms == sorted(in_terms, reverse=True) != in_terms[::-1]


def test_windows_find_the_topic_and_slots_what_is_alike(ask):
    shown = ask("lesson alike")
    assert answers(shown) == ["chest and pain", "chest", "automobile", "high and low"]
    related, alike = (rows(shown, "Two lists", side)[0][0] for side in (0, 1))
    assert related != alike == "automobile"
    assert "near" in str(rows(shown, "same slots"))


def test_the_sample_cannot_rank_the_measures(ask):
    shown = ask("lesson evaluation")
    assert answers(shown) == ["0.764", "doctor", "Roget's thesaurus"]
    intervals = [list(map(float, row[2].split(" to "))) for row in rows(shown, "One number")]
    assert max(low for low, _ in intervals) < min(high for _, high in intervals)
    for _, _, right, share in rows(shown, "paper's results"):
        assert float(share.rstrip("%")) == pytest.approx(100 * float(right) / 80, abs=0.006)
    rated = (BUNDLED["evaluation"].parent / "ratings.tsv").read_text("utf-8").splitlines()
    assert len(rated[1:]) == 20
    assert "model-labelled" in text(shown, "Ask people")
    for pair, rating, _ in rows(shown, "Ask people"):
        assert "\t".join([*pair.split(" · "), rating]) in rated


@pytest.mark.parametrize("name", BUNDLED)
def test_a_lesson_still_plays_at_the_far_end_of_the_dials(ask, name):
    settings = ("--alpha", 1, "--delta", 1000, "--gamma", 0.5, "--fco-factor", 50)
    assert ask(f"lesson {name}", *settings)["steps"]


def computed(formula):
    python = re.sub(r"\(ln ([\d,]+)\)", r"log(\1)", formula)
    python = re.sub(r",(?=\d)", "", python)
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

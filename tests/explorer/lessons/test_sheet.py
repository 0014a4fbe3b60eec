"""A student works each exercise from the printed sheet alone, and gets the key's answer."""

import math
import re

import pytest


def value(text):
    return float(text.replace(",", ""))


def pmi(text, rows):
    m, f_t, f_w, fb = (value(row[1]) for row in rows)
    return math.log2(fb * m / (f_t * f_w))


def beta(text, rows):
    f, n, delta = (value(row[1]) for row in rows)
    return math.log(f) ** 2 * math.log2(n) / delta


def total(text, rows):
    assert 2 <= len(rows) <= 4
    return sum(value(row[2]) ** value(re.search(r"γ = ([\d.]+)", text)[1]) for row in rows)


def climb(rows):
    for name, _, *numbers in rows:
        factor, left, right = map(value, numbers)
        if left > factor * right or right > factor * left:
            return name, left > right
    return "none", False


def rule(text, rows):
    phrase, seen, alone = re.search(r"“(.*?)” is seen (.*?), ([\d,]+) of", text).groups()
    stop_list = re.search(r"stop list to be: (.*?)\.", text)[1].split(", ")
    fails = alone == "0", climb(rows)[1], set(phrase.split()) & set(stop_list), seen == "once"
    return " ".join(f"rule {n}" for n, failed in enumerate(fails, 1) if failed) or "none"


STUDENT = {
    "Work out a PMI": pmi,
    "Work out β": beta,
    "Work out a sum of SOC-PMI": total,
    "Go down the ladder": lambda text, rows: climb(rows)[0],
    "Apply Kit's rules": rule,
}


@pytest.mark.parametrize("settings", ["", "--method paper --gamma 2.5 --fcco-factor 1.2"])
def test_the_sheet_gives_all_that_its_key_needs(cli, settings):
    commands = "-c", "exercises --count 5", "-c", "exercises --count 5 --key"
    sheet, key = cli("--format", "json", *settings.split(), *commands).json
    assert [step["title"] for step in sheet["steps"]] == [x for x in STUDENT for _ in range(5)]
    for step, marked in zip(sheet["steps"], key["steps"], strict=True):
        *given, question = step["blocks"]
        assert (question["answer"], given) == (None, marked["blocks"][: len(given)])
        text = " ".join(block.get("text", "") for block in given)
        found = STUDENT[step["title"]](text, [x for b in given for x in b.get("rows", ())])
        answer = marked["blocks"][len(given)]["answer"]
        assert found == (answer if question["choices"] else pytest.approx(value(answer), 0.005))

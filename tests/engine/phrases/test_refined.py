import pytest

OTHERS_LEAN_LEFT = {
    "bone marrow": 1,
    "bone marrow biopsy": 1,
    "bone density": 1,
    "bone density scan": 1,
}

CASES = [
    ("grammar", "[[simply typed] calculus]", {"simply typed calculus": 1}),
    ("grammar", "[[small firm's] budget]", {"small firm's budget": 1}),
    ("grammar", "[[per capita] income]", {"per capita income": 1}),
    ("spelling", "[[wild type] mouse]", {"wild-type allele": 1}),
    ("spelling", "[new [data base]]", {"databases": 1}),
    ("fco", "[[heart valve] clinic]", {"heart valve": 8}),
    ("fcco", "[[heart valve] clinic]", {"heart valve": 4}),
    ("ficco", "[[heart valve] clinic]", {"heart valve": 2}),
    ("fco", "[marginal [tax rate]]", {"marginal tax rate": 30, "tax rate": 4}),
    ("fco", "[[aggregate supply] curve]", {"aggregate supply": 40, "supply curve": 90}),
    ("ficco", "[[hair follicle] formation]", {"hair follicle": 1}),
    ("ficco", "[[New York] police]", {"New York": 2}),
    ("variety", "[[heart valve] clinic]", {"new heart valve": 1, "old heart valve": 1}),
    ("hyphens", "[[cell wall] clinic]", {"cell-free extract": 1, "cell-cycle gene": 1}),
    ("habit", "[[bone tumour] clinic]", OTHERS_LEAN_LEFT),
]


@pytest.mark.parametrize(("measure", "tree", "corpus"), CASES)
def test_each_rung_decides_and_has_its_lines(phrases_of, measure, tree, corpus):
    phrases = phrases_of(corpus)
    found = phrases.bracket(tree.replace("[", "").replace("]", ""))
    last = found.steps[-1]
    assert (found.bracketed, found.decided, last.measure) == (tree, True, measure)
    lines = [len(phrases.step_hits(last, side)) for side in ("left", "right")]
    assert lines == [last.left, last.right]


def test_a_phrase_cannot_vote_for_itself(phrases_of):
    corpus = {"severe lung disease": 20}
    assert phrases_of(corpus, method="paper").bracket("severe lung disease").decided
    assert not phrases_of(corpus).bracket("severe lung disease").decided


def test_an_adjective_needs_more_evidence_and_the_step_says_why(phrases_of):
    found = phrases_of({"normal heart": 2}).bracket("normal heart valve")
    ficco = next(step for step in found.steps if step.measure == "ficco")
    assert (ficco.left, ficco.right, ficco.minimum, ficco.verdict) == (2, 0, 4, "undecided")
    assert ["“normal” is an adjective" in s.explanation for s in found.steps[:2]] == [True, False]


def test_a_word_that_leans_right_elsewhere_raises_the_bar(phrases_of):
    elsewhere = {"mouse cell line": 1, "cell line": 1, "mouse bone marrow": 1, "bone marrow": 1}
    assert phrases_of({"mouse limb": 2}).bracket("mouse limb bud").tree == (
        ("mouse", "limb"),
        "bud",
    )
    found = phrases_of({"mouse limb": 2} | elsewhere).bracket("mouse limb bud")
    assert found.tree == ("mouse", ("limb", "bud"))
    assert "lean right by 2 to 0" in found.steps[0].explanation

import json
from itertools import pairwise

import pytest

from engine.errors import Cancelled, QueryError
from engine.index.selection import Selection
from engine.terms.results import ORDERS
from tests.engine.selections import corpus_over


@pytest.fixture(scope="module", params=["refined", "paper"])
def terms(request, sample_index):
    return corpus_over(Selection(sample_index), method=request.param)


def test_why_and_hits_agree_with_the_list(terms):
    for row in terms.terms(rejected=True)[::23]:
        verdict = terms.why(row.term)
        assert (verdict.term, verdict.accepted) == (row, row.accepted)
        assert verdict.reason.startswith(row.reason)
        assert sum(part.value for part in verdict.parts) == pytest.approx(row.score, abs=1e-4)
        passes = all(rule.passed for rule in verdict.rules if rule.binding)
        assert row.accepted == (passes and row.score >= (verdict.threshold or 0))
        assert (
            terms.term_lines(row.term).total,
            terms.term_lines(row.term, alone=True).total,
        ) == (
            row.total,
            row.alone,
        )
        assert verdict.key == row.key


def test_rejected_candidates_follow_the_terms(terms):
    accepted, everything = list(terms.terms()), list(terms.terms(rejected=True))
    assert everything[: len(accepted)] == accepted
    assert [row.accepted for row in everything].count(True) == len(accepted) < len(everything)
    assert len({row.term for row in everything}) == len(everything)


@pytest.mark.parametrize("order", [order for order in ORDERS if order != "alphabetical"])
def test_each_order_sorts_by_its_column(terms, order):
    rows = terms.terms(limit=300, order=order, words="multi")
    values = [getattr(row, "total" if order == "frequency" else order) for row in rows]
    assert rows.full_length == len(terms.terms(words="multi"))
    assert all(first >= second - 1e-4 for first, second in pairwise(values))


def test_the_paper_lists_its_terms_first_and_single_words_by_hypothesis_four(sample_index):
    rows = list(corpus_over(Selection(sample_index), method="paper").terms())
    longer = [row for row in rows if " " in row.term]
    assert rows[: len(longer)] == sorted(longer, key=lambda row: -row.alone)
    singles = rows[len(longer) :]
    assert singles == sorted(singles, key=lambda row: (-row.in_terms, -row.alone))
    assert singles[0].term == "lung"


@pytest.mark.parametrize("method", ["paper", "refined"])
def test_in_terms_counts_each_longer_term_once(terms_in, method):
    phrases = ["cell", "cell line", "cell line cell", "stem cells", "previous cell", "line"] * 3
    rows = terms_in(phrases, method=method).terms()
    counts = {"cell": 3, "line": 2, "cell line": 1, "cell line cell": 0}
    assert {row.key: row.in_terms for row in rows if row.key in counts} == counts
    assert terms_in(phrases, method=method, stop_list={"stem"}).why("cell").term.in_terms == 2


def test_in_terms_covers_a_rows_acronym(terms_in):
    terms = terms_in(["gross domestic product (GDP)", *["nominal GDP", "GDP"] * 4])
    assert terms.why("gross domestic product").term.in_terms == 1


def test_filters(terms):
    everything = list(terms.terms())
    for words, wanted in (("single", False), ("multi", True)):
        assert list(terms.terms(words=words)) == [
            t for t in everything if (" " in t.term) == wanted
        ]
    assert {"lung disease", "active lung disease"} <= {
        t.term for t in terms.terms(contains="ng DIS")
    }
    assert all("lung disease" in t.term for t in terms.terms(contains="lung diseases"))
    assert not terms.terms(contains="disease lung")


def test_without_hides_rows_and_fills_the_limit_again(terms):
    first, second, third = terms.terms(limit=3)
    page = terms.terms(limit=2)
    assert list(page.without([first.key, "no such key"])) == [second, third]
    assert page.without([first.key]).full_length == page.full_length - 1
    assert list(page.only([third.key])) == [third]
    assert page[-1] == second


def test_the_funnel_adds_up_and_ends_at_the_list(terms):
    stages = terms.funnel().stages
    assert stages[-1].remaining == len(terms.terms(words="multi"))
    for before, after in pairwise(stages):
        assert after.remaining == before.remaining + after.added - after.removed
        assert len(after.examples) == min(6, after.added + after.removed)


def test_every_answer_is_json_and_text(terms):
    answers = [terms.terms(limit=3), terms.why("lung disease"), terms.term("lung disease")]
    for answer in [*answers, terms.units(limit=3), terms.funnel(), terms.wordlist(limit=3)]:
        assert json.loads(json.dumps(answer.to_dict(), allow_nan=False)) == answer.to_dict()
        assert str(answer).startswith(answer.summary())
        assert json.dumps(answer.rows()) != "[]"


def test_a_phrase_that_is_only_nested_or_never_occurs(terms):
    assert "never stands alone" in terms.why("previous chest").reason
    verdict = terms.why("purple zeppelins")
    assert (verdict.accepted, verdict.total, verdict.key) == (False, 0, "purple zeppelin")
    assert "never occurs" in verdict.reason
    assert not terms.term("purple zeppelins").rows()


def test_only_the_paper_rejects_a_broken_dependency(terms_in):
    phrases = ["fuel gasket"] * 2 + ["fuel pump gasket"] + ["fuel pump"] * 4
    paper, refined = (terms_in(phrases, method=m).why("fuel gasket") for m in ("paper", "refined"))
    assert (paper.accepted, refined.accepted) == (False, True)
    assert paper.breach == refined.breach
    assert "In “fuel pump gasket”" in paper.reason
    assert "fco 5 against 3" in paper.reason


def test_bad_questions_are_refused(terms):
    with pytest.raises(QueryError, match="order must be one of"):
        terms.terms(order="best")
    with pytest.raises(QueryError, match="words must be one of"):
        terms.funnel(words="both")
    with pytest.raises(QueryError, match="Give a word"):
        terms.why(" ?! ")


@pytest.mark.parametrize(
    ("text", "preprocessed"),
    [
        ("Go away now!", False),
        ("engine", False),
        ("The cost of fuel (", False),
        ("valve " * 3000, False),
        ("(AB) of the", False),
        ("the cost of fuel", True),
    ],
    ids=range(6),
)
def test_odd_corpora_answer_every_question(index_of, text, preprocessed):
    index = index_of(text, preprocessed=preprocessed)
    for method in ("refined", "paper"):
        terms = corpus_over(Selection(index), method=method)
        rows = list(terms.terms(rejected=True, order="cvalue"))
        assert terms.funnel(words="all").stages[-1].remaining == sum(row.accepted for row in rows)
        assert terms.term("engine").verdict.total == (text == "engine")
        assert terms.units().count == len(terms.terms(contains="zz", order="alphabetical")) == 0


def test_preprocessed_text_is_not_folded(index_of):
    index = index_of(
        "in the fuel tank\nin the fuel tanks\nin the Fuel tank\n" * 2, preprocessed=True
    )
    rows = corpus_over(Selection(index)).terms(rejected=True, words="multi")
    assert {(row.term, row.key, row.total) for row in rows} == {
        (text, text, 2) for text in ("fuel tank", "fuel tanks", "Fuel tank")
    }


def test_a_stop_word_or_a_factor_builds_no_table(index_of, monkeypatch):
    index = index_of("We saw the fuel pump. We saw the fuel pump. We saw the fuel line pump.")

    def cancel(stage, fraction):
        raise Cancelled

    for method in ("refined", "paper"):
        assert corpus_over(Selection(index), method=method).terms(contains="fuel pump")
    monkeypatch.setattr(index, "progress", cancel)
    for method in ("refined", "paper"):
        settings = {"method": method, "stop_list": {"Pumps"}, "fco_factor": 9}
        assert not corpus_over(Selection(index), **settings).terms(contains="fuel pump")
    with pytest.raises(Cancelled):
        corpus_over(Selection(index), default_stops=False).prepare("terms")


def test_a_tagged_french_file_has_terms_and_no_english_stop_list(index_of):
    words = [("la", "DET"), ("perspective", "NOUN"), ("de", "ADP"), ("change", "NOUN")]
    lines = (f"{n}\t{w}\t{w}\t{tag}\t_\t_\t_\t_\t_\t_\n" for n, (w, tag) in enumerate(words, 1))
    index = index_of(("".join(lines) + "\n") * 2, language="fr", suffix=".conllu")
    for method in ("refined", "paper"):
        (term,) = corpus_over(Selection(index), method=method).terms(words="multi")
        assert (term.term, term.alone) == ("perspective de change", 2)

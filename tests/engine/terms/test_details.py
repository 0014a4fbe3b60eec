import pytest

from engine.index.selection import Selection
from engine.terms.listing import Terms
from tests.engine.selections import corpus_over


def test_nested_and_containing_terms(terms_in):
    phrases = ["lung disease", "chronic lung disease", "interstitial lung disease", "lung"]
    details = terms_in([*phrases, "lung cancer"] * 2, method="paper").term("lung disease")
    assert [term.term for term in details.nested] == ["lung"]
    assert {term.term for term in details.containing} == set(phrases[1:3])


def test_a_definition_is_the_best_example_and_a_heading_the_worst(index_of):
    definition = "A torque converter is a fluid coupling that passes power to the gearbox."
    prose = "Most drivers never think about the torque converter until the car begins to shudder."
    clutter = "See the torque converter (3, 4; 17-19)."
    index = index_of(f"Torque Converter\n\n{clutter} {prose} {prose} {definition}")
    details = corpus_over(Selection(index)).term("torque converter")
    assert details.sentences == (definition, prose, clutter, "Torque Converter")
    spans = zip(details.examples.starts, details.examples.ends, strict=True)
    assert [index.text(*span).lower() for span in spans] == ["torque converter"] * 4
    assert details.definitions == (definition,)


@pytest.mark.parametrize(
    "poor",
    [
        "Simple field containing the name of the fuel pump of the engine in the car.",
        "A field for the fuel pump of the engine in the car, to be filled in by hand.",
        "The fuel pump feeds the engine of the car when the driver s hand turns the key.",
        "However, the fuel pump feeds the engine of the car when the driver starts it.",
        "The fuel pump feeds this engine, as you can see in the following picture below.",
        "The fuel pump feeds the engine of the car when the drivver starts the motor.",
        "The fuel pump feeds the engine of the car when the driver starts the motor14.",
    ],
)
def test_an_example_is_a_clean_statement_that_stands_by_itself(terms_of, poor):
    prose = "The fuel pump feeds the engine of a car when the driver starts."
    assert terms_of(f"{poor}\n\n{prose}").term("fuel pump").sentences[0] == prose


def test_an_item_of_a_list_is_a_poor_example(terms_of):
    item, prose = "fuel pumps must be sealed before use.", "Drivers seldom see the fuel pump."
    assert terms_of(f"{item}\n\n{prose}").term("fuel pump").sentences[0] == prose


def test_the_best_hits_of_many_rows_are_those_of_each(sample_index):
    terms = corpus_over(Selection(sample_index))
    rows = terms.terms(limit=40)[:]
    each = [terms.term(row.term, examples=1, related=0).examples.starts[0] for row in rows]
    keys, hits = Terms(terms._open).best_hits(rows)
    found = dict(zip(keys, hits.starts.tolist(), strict=True))
    assert [found[row.key] for row in rows] == each


def test_related_terms_are_other_terms_of_the_same_subject(sample_index):
    terms = corpus_over(Selection(sample_index))
    related = terms.term("lung disease").related
    assert [other.score for other in related] == sorted((o.score for o in related), reverse=True)
    assert len(related) == 8
    assert all(terms.why(o.term).accepted and "lung disease" not in o.term for o in related)
    chest = sample_index.document_starts[1]
    assert all(terms.term_lines(other.term)._found.starts[0] < chest for other in related[:3])
    assert terms.term("lung disease", related=0).related == ()

import pytest

from engine.index.selection import Selection
from tests.engine.selections import corpus_over


def test_a_noun_counts_only_its_uses_as_a_noun(terms_of):
    terms = terms_of(
        "He dug the grave. The graves were deep.", "She had a grave face and a grave voice."
    )
    row = terms.why("grave").term
    assert (row.pos, row.total, row.documents) == ("noun", 2, 1)
    assert terms.term_lines("grave")._found.starts.tolist() == [3, 6]
    assert [variant.count for variant in terms.term("grave", related=0).variants] == [1, 1]


def test_a_french_noun_and_adjective_share_no_use(terms_of):
    text = "Une éolienne tourne. Il répare les éoliennes. Il vend de l'énergie éolienne. "
    terms = terms_of(text * 2 + "Le parc éolien est grand.", language="fr")
    assert [terms.why(word).total for word in ("éolienne", "éolien")] == [4, 3]
    assert not {*terms.term_lines("éolienne")._found.starts} & {
        *terms.term_lines("éolien")._found.starts
    }


def test_a_verb_counts_only_its_uses_as_a_verb(terms_of):
    terms = terms_of("They welded the rod. We weld the pipe. " * 3 + "The weld is strong.")
    row = terms.why("weld").term
    assert (row.pos, row.total, terms.term_lines("weld").total) == ("verb", 6, 6)


def test_the_adjectives_phrase_does_not_make_a_fragment_of_the_noun(terms_in):
    kinds = ["unmarked", "shallow", "ancient", "empty"]
    terms = terms_in([f"{kind} grave" for kind in kinds] + ["very grave danger"] * 5)
    assert terms.why("grave").total == 4
    assert "fragment" not in terms.why("grave").reason


@pytest.mark.parametrize(
    ("written", "alone", "total"),
    [
        (["main-sequence star", "main-sequence stars"], 2, 2),
        (["main sequence star", "hot main-sequence star"], 1, 2),
        (["hot main sequence star", "main-sequence star"], 1, 2),
        (["hot main-sequence star"], 0, 1),
        (["hot main sequence star"], 0, 1),
        (["sales-tax rate", "sales tax rate"], 2, 2),
        (["quality-of-life score", "quality of life score"], 2, 2),
    ],
)
def test_a_phrase_has_one_total_however_it_is_typed_or_written(index_of, written, alone, total):
    selection = Selection(index_of(" ".join(f"We looked at the {each}." for each in written)))
    terms, phrases = corpus_over(selection), corpus_over(selection)
    *modifiers, head = written[0].removeprefix("hot ").replace("-", " ").split()
    for typed in (f"{gap.join(modifiers)} {head}" for gap in " -"):
        for found in (terms.why(typed), phrases.bracket(typed)):
            assert (found.alone, found.total) == (alone, total)
        for lines in (terms.term_lines, phrases.phrase_lines):
            assert (lines(typed, alone=True).total, lines(typed).total) == (alone, total)

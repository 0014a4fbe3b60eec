import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Corpus, QueryError
from engine.concordance.queries import query_hits
from engine.concordance.results.lines import Concordance
from tests.engine.reading.formats.test_pdf import pdf

TEXT = """Cars

The red car stopped. A car’s  “brakes” failed, and old cars rust. Red
"""


@pytest.fixture(scope="module")
def corpus(corpus_of):
    return corpus_of(TEXT, "cars are cheap")


@pytest.mark.parametrize(
    ("query", "matches"),
    [
        ("Car", ["Cars", "car", "car’s", "cars", "cars"]),
        ("Cars", ["Cars", "cars", "cars"]),
        ("the", ["The"]),
        ("old car", ["old cars"]),
        ("red cars", []),
        ("failed, and", ["failed, and"]),
        ("stopped . a", []),
        ("r*", ["red", "rust", "Red"]),
        ("ca?", ["car", "car’s"]),
        ("* car", ["red car", "A car’s", "old cars"]),
        ("[r]*", []),
        ("lorry", []),
    ],
)
def test_matches(corpus, query, matches):
    assert [line.match for line in corpus.kwic(query).lines] == matches


def test_a_line_is_the_original_text_of_its_paragraph(corpus):
    heading, _, line, _, last = corpus.kwic("car").lines
    assert (heading.left, heading.right) == ("", "")
    assert line.left == "The red car stopped. A "
    assert line.right == " “brakes” failed, and old cars rust. Red"
    assert (line.document, last.document) == ("0.txt", "1.txt")
    assert corpus.kwic("brake").sentence(0).left == "A car’s “"


def test_sorting_goes_by_the_nearest_word_and_skips_punctuation(corpus):
    cars = corpus.kwic("car")
    assert [line.right[:5] for line in cars.sorted_by("right").lines] == [
        "", " are ", " “bra", " rust", " stop",
    ]  # fmt: skip
    assert [line.left[-4:] for line in cars.sorted_by("left").lines][2:] == [". A ", "old ", "red "]
    assert cars.sorted_by("left").sorted_by("corpus").lines == cars.lines


def test_dispersion_counts_each_hit_in_its_part(corpus):
    assert corpus.kwic("cheap").dispersion(4) == [0, 0, 0, 1]
    assert sum(corpus.kwic("car").dispersion(3)) == 5


def test_dispersion_and_document_starts_are_those_of_the_selection(selections):
    @given(selections)
    def check(selected):
        selection, sentences = selected
        tokens = [(document, token) for document, _, each in sentences for token in each]
        lines = Concordance("", selection, query_hits(selection, "red"))
        assert lines.dispersion(len(tokens)) == [token[0] == "red" for _, token in tokens]
        opens = [n == 0 or tokens[n - 1][0] != tokens[n][0] for n in range(len(tokens))]
        assert lines.document_starts(len(tokens)) == opens

    check()


def test_a_concordance_says_which_forms_it_counted(corpus):
    assert corpus.kwic("car", sample=1).forms == (("cars", 3), ("car", 1), ("car's", 1))


@pytest.mark.parametrize(
    ("order", "first"),
    [("L3", 0), ("l2", 1), ("L1", 2), ("match", 3), ("R1", 4), ("R2", 5), ("R3", 6)],
)
def test_sorting_by_each_position(corpus_of, order, first):
    rows = [["aa" if place == row else "mm" for place in range(7)] for row in range(7)]
    text = "\n\n".join(f"{a} {b}, {c} {d}x ({e}) {f} {g}." for a, b, c, d, e, f, g in rows)
    lines = corpus_of(text).kwic("*x")
    assert lines.sorted_by(order).line(0) == lines.line(first)


def test_a_sample_is_seeded_and_can_be_sorted(corpus_of):
    corpus = corpus_of(" ".join(f"x w{99 - number}" for number in range(90)), preprocessed=True)

    def ids(**options):
        return [line.id for line in corpus.kwic("x", **options).lines]

    drawn = ids(sample=10)
    assert drawn == ids(sample=10) == [id for id in ids() if id in drawn] != ids(sample=10, seed=2)
    assert (len(drawn), ids(sample=10, order="R1")) == (10, drawn[::-1])
    assert ids(sample=1000) == ids()
    assert corpus.kwic("x", sample=10).summary() == "x, 10 at random (seed 1) of 90 lines"


def test_width(corpus):
    (line,) = corpus.kwic("rust", width=2).lines
    assert (line.left, line.right) == ("old cars ", ". Red")


def test_an_id_outlasts_other_documents(corpus_of):
    before, after = (corpus_of(other, "Old cars rust.") for other in ("Hello.", "Good day to you."))
    assert before.kwic("cars rust").line(0).id == after.kwic("cars rust").line(0).id == "1.txt#2-3"
    assert after.kwic("rust", near="old", within=2).line(0).id == "1.txt#3+1"


def test_rows_have_every_field_and_lose_none_to_a_column(corpus_of):
    rows = '{"text": "Cars rust.", "id": "a7"}\n{"text": "Cars stop.", "year": "1999"}\n'
    first, second = corpus_of(rows, suffix=".jsonl").kwic("car").rows()
    assert list(first) == list(second)
    assert (first["field_id"], first["year"], second["year"]) == ("a7", "", "1999")


def test_a_line_of_a_pdf_has_its_page(tmp_path):
    (tmp_path / "a.pdf").write_bytes(
        pdf([[("Cars rust.", 700, 12)], [("Old cars stop.", 600, 12)]])
    )
    lines = Corpus(tmp_path / "a.pdf").kwic("car").lines
    assert [line.source for line in lines] == ["a.pdf, p. 1", "a.pdf, p. 2"]


def test_the_second_word_is_marked(corpus):
    (line,) = corpus.kwic("fail", near="car", within=2).lines
    assert (line.left + line.match + line.right)[slice(*line.partner)] == "car’s"


@given(
    st.lists(st.lists(st.sampled_from("abc"), min_size=1, max_size=8), min_size=1, max_size=4),
    st.integers(1, 4),
)
def test_nearness_agrees_with_a_plain_count(corpus_of, lines, distance):
    corpus = corpus_of("\n".join(map(" ".join, lines)), preprocessed=True)
    expected = sum(
        (first, second) == ("a", "b") and abs(i - j) <= distance
        for line in lines
        for i, first in enumerate(line)
        for j, second in enumerate(line)
    )
    found = corpus.kwic("a", near="b", within=distance, order="right")
    assert found.total == len({line.id for line in found.lines}) == expected
    assert sum(found.dispersion(3)) == expected


def test_pairs_that_are_not_shown_take_no_memory(corpus_of):
    corpus = corpus_of("a b " * 10_000, preprocessed=True)
    tracemalloc.start()
    lines = corpus.kwic("*", near="*", within=100, order="left", limit=25)
    assert (lines.total, len(lines.rows())) == (20_000 * 200 - 100 * 101, 25)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2 * lines.total  # Making the pairs would take twelve bytes for each.


@pytest.mark.parametrize("query", ["", "car " * 201])
def test_an_empty_or_endless_query_is_refused(corpus, query):
    with pytest.raises(QueryError):
        corpus.kwic(query)


def test_lines_of_a_selection_carry_their_metadata(corpus_of, tmp_path):
    table = tmp_path / "metadata.csv"
    table.write_text("file,author\n0.txt,Ann\n1.txt,Bo\n", "utf-8")
    corpus = corpus_of("Cars rust.", "Cars stop.", metadata=str(table), where="author=Bo")
    assert [(row["right"], row["author"]) for row in corpus.kwic("car").rows()] == [
        (" stop.", "Bo")
    ]
    assert corpus.kwic("rust").notes == ("“rust” is not in the selected documents.",)

"""SVG figures, and what an export records so that it can be made again."""

import json
import re
from importlib.metadata import version
from xml.etree import ElementTree

import pytest

from engine import Corpus, ExportError

TEXTS = [
    ("The fuel pump housing broke.", "1900", "<Ann & \x1b>"),
    ("A pump feeds a pump today.", "1910", "Bo"),
    ("Nothing was mended that year.", "1940", "Bo"),
]


@pytest.fixture
def opened(tmp_path):
    def opened(texts=TEXTS, **settings):
        records = [dict(zip(("text", "year", "who"), each, strict=True)) for each in texts]
        files = {"cache_dir": tmp_path / "cache", "decisions": tmp_path / "decisions"}
        return Corpus.from_texts(records, column="text", language="en", **files, **settings)

    return opened


@pytest.fixture
def written(tmp_path):
    def written(corpus, result, ending="svg"):
        corpus.export(result, path := tmp_path / f"out.{ending}", force=True)
        return (
            ElementTree.parse(path).getroot() if ending == "svg" else json.loads(path.read_text())
        )

    return written


def labels(figure):
    return {each.text: each for each in figure.iterfind("{*}text")}


def paths(figure, width):
    found = (each.get("d") for each in figure.iterfind(f"{{*}}path[@stroke-width='{width}']"))
    return [[tuple(map(float, p.split())) for p in re.split("[ML]", d)[1:]] for d in found]


def test_a_trends_points_stand_at_their_years_and_rates(opened, written):
    figure = written(corpus := opened(), corpus.trend("pump"))
    (x0, y0), (x1, y1), (x2, zero) = paths(figure, 1.2)[-1]
    assert (x1 - x0) / (x2 - x0) == pytest.approx(10 / 40, abs=0.01)
    assert (zero - y0) / (zero - y1) == pytest.approx((1 / 5) / (2 / 6), abs=0.01)
    assert float(labels(figure)["1910"].get("x")) == x1


def test_a_value_stays_text(opened, written):
    corpus = opened()
    assert "<Ann & ␛>" in labels(written(corpus, corpus.trend("pump", by="who")))


def test_a_dispersion_plot_has_a_stroke_for_each_hit_and_document(opened, written):
    figure = written(corpus := opened(), corpus.kwic("pump", limit=1))
    xs = [line[0][0] for line in paths(figure, 0.4)]
    places = [(x - xs[3]) / (xs[4] - xs[3]) * 6 for x in xs]
    assert places == pytest.approx([2, 7, 10, 0, 6, 13], abs=0.1)


def test_a_tree_joins_the_words_that_the_brackets_do(opened, written):
    found = (corpus := opened()).bracket("fuel pump housing")
    figure, inner = written(corpus, found), next(x for x in found.tree if not isinstance(x, str))
    start, _, end = paths(figure, 0.8)[0]
    assert [start[0], end[0]] == [float(labels(figure)[word].get("x")) for word in inner]


def test_a_table_is_no_figure(opened, written):
    with pytest.raises(ExportError, match="SVG is for a figure"):
        written(corpus := opened(), corpus.documents())


def test_an_export_records_the_version_the_documents_and_what_mattered(opened, written):
    def about(corpus, ask=lambda corpus: corpus.trend("pump")):
        return written(corpus, ask(corpus), "json")["about"]

    first = about(opened())
    assert first["version"] == version("socpmi-explore")
    assert first == about(opened(alpha=2, fco_factor=9))
    others = opened([*TEXTS[:2], ("Else.", "1940", "Bo")]), opened(where="who=Bo")
    assert len({first["digest"], *(about(each)["digest"] for each in others)}) == 3
    assert about(opened(fco_factor=9), lambda c: c.bracket("fuel pump housing"))["fco_factor"] == 9
    (corpus := opened()).accept("pump")
    assert about(corpus, Corpus.glossary).keys().isdisjoint({"version", "digest", "method"})

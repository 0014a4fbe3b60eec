"""What is set aside is found and shown, and every count is as if it were punctuation."""

import numpy as np
import pytest

from engine.corpus import Corpus
from engine.errors import QueryError
from engine.index import scanner
from engine.index.aside import ASIDE_SHIFT, flag_aside
from engine.index.splitter import BlockSplitter
from engine.reading.aside import Reason, set_aside, unmarked
from engine.reading.documents import PAGE_BREAK

PROSE = [
    "The heat pump warms the old house.",
    "We drain the heat pump ({}) each winter.",
    "A heat pump needs a storage tank, and the storage tank is large.",
]
MENU = "Pumps and storage tanks on sale. Best heat pump deals, 24 coupons."


def corpus_of(*lines, **options):
    return Corpus.from_texts(["\n\n".join(lines)], **options)


@pytest.fixture(scope="module")
def corpus():
    code = set_aside("pump --drain", Reason.CODE)
    return corpus_of(set_aside(MENU, Reason.BOILERPLATE), *(p.format(code) for p in PROSE))


@pytest.fixture(scope="module")
def without():
    return corpus_of(*(line.format("") for line in PROSE))


@pytest.mark.parametrize(
    "ask",
    [
        lambda c: c.wordlist(by="word"),
        lambda c: c.terms(),
        lambda c: c.ngrams(2),
        lambda c: c.collocates("pump", min_count=1),
        lambda c: c.tally("pump"),
        lambda c: c.tally('[word="[a-z]+"] [word="pump"]'),
        lambda c: c.neighbours("pump"),
        lambda c: c.documents(),
    ],
)
def test_no_count_keeps_it(corpus, without, ask):
    assert ask(corpus).rows() == ask(without).rows() != []


def test_stats_says_how_much_and_why(corpus, without):
    aside = {"boilerplate": 12, "code": 2}
    assert corpus.stats().to_dict() == without.stats().to_dict() | {"aside": aside}


def test_kwic_finds_it_and_marks_the_line(corpus):
    found = corpus.kwic("pump")
    assert [(line.match, line.aside) for line in found.lines] == [
        *(("Pumps", True), ("pump", True), ("pump", False)),
        *(("pump", False), ("pump", True), ("pump", False)),
    ]
    assert found.summary() == "pump, 6 lines, 3 set aside"
    assert [corpus.kwic(query).aside for query in ("coup*", "heat pump", '[word="24"]')] == [1] * 3


def test_a_line_shows_it_as_it_is_written(corpus):
    (line,) = corpus.kwic("winter").lines
    assert line.left == "We drain the heat pump (pump --drain) each "


def test_a_word_that_is_only_aside_is_explained(corpus):
    assert "set aside" in corpus.tally("coupons").notes[0]
    with pytest.raises(QueryError, match="set aside"):
        corpus.neighbours("coupons")


def test_a_direction_parts_no_words_but_code_does():
    for reason, lines in (Reason.DIRECTION, 1), (Reason.CODE, 0):
        corpus = corpus_of(f"The salt {set_aside('[long pause]', reason)} marsh.")
        assert (corpus.kwic("salt marsh").total, corpus.kwic("salt marsh").aside) == (lines, 0)


def test_a_label_is_no_part_of_the_sentence_that_it_opens():
    corpus = corpus_of(f"{set_aside('Ann:', Reason.LABEL)} Mills turn.")
    assert corpus.kwic("turn").sentence(0).left == "Mills "
    assert corpus.stats().sentences == 1


def test_a_selection_has_only_its_own():
    texts = {"a": f"Mills turn. {set_aside('Buy now', Reason.BOILERPLATE)}", "b": "Mills hum."}
    whole = Corpus.from_texts(texts)
    for name, aside in ("a", {"boilerplate": 2}), ("b", {}):
        part = whole.with_settings(where=f"name={name}")
        assert (part.stats().words, part.stats().aside) == (2, aside)
        assert part.kwic("buy").total == len(aside)
        assert part.selection.form_counts.sum() == len(["Mills", "turn", "."])


def test_preprocessed_text_has_nothing_set_aside():
    text = f"mills {set_aside('turn', Reason.CODE)}"
    assert corpus_of(text, preprocessed=True).stats().words == len(unmarked(text).split())


def test_the_blocks_of_a_long_line_cut_no_stretch(monkeypatch):
    monkeypatch.setattr(scanner, "_BLOCK_CHARACTERS", 16)
    stats = corpus_of(f"Mills turn {set_aside('onward and ' * 4, Reason.CODE)} slowly.").stats()
    assert (stats.words, stats.aside) == (3, {"code": 8})


def test_a_range_of_tokens_keeps_an_earlier_reason():
    flags = np.array([0, 1, Reason.CODE << ASIDE_SHIFT, 0], np.uint8)
    flag_aside(flags, np.array([1]), np.array([3]), Reason.LANGUAGE)
    assert flags.tolist() == [0, 1 | Reason.LANGUAGE << ASIDE_SHIFT, Reason.CODE << ASIDE_SHIFT, 0]


def test_a_corpus_that_is_mostly_aside_warns():
    with pytest.warns(match="12 of 14 words are set aside"):
        corpus_of("Mills turn.", set_aside(MENU, Reason.BOILERPLATE)).stats()


def test_stats_tells_of_strings_too_long_to_count():
    stats = corpus_of(f"Mills turn {'ab' * 60} slowly.").stats()
    assert (stats.words, stats.aside) == (3, {"strings of over 100 characters": 1})


def test_marks_move_no_page_and_no_space():
    text = f"One ({set_aside('a' + PAGE_BREAK + 'b', Reason.CODE)}) two{PAGE_BREAK} three"
    marked, plain = (BlockSplitter(False).begin(each)() for each in (text, unmarked(text)))
    assert marked.marks.tolist() == plain.marks.tolist() == [3, 6]
    assert (marked.flags >> ASIDE_SHIFT).tolist() == [0, 0, Reason.CODE, Reason.CODE, 0, 0, 0, 0]
    assert (marked.flags & 1).tolist() == plain.flags.tolist()

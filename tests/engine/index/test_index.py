import random
import textwrap
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import arrays
from engine.errors import CorpusError, QueryError, UnknownWordError
from engine.index import build, chunks, scanner, splitter
from engine.index.strings import alphabetised
from engine.index.suggestions import completions, require_lemma
from engine.languages.language import NO_LANGUAGE, language_named
from engine.languages.splitting import split
from engine.progress import no_progress
from engine.reading.documents import ReadOptions
from engine.reading.sources import find_sources

SAMPLE = Path(__file__).parents[3] / "sample_corpus"


def sentences(index):
    return [index.text(start, end) for start, end in pairwise(index.sentence_starts)]


@pytest.mark.parametrize(
    "expected",
    [
        ["The car stopped.", "Why?", "Nobody knew!"],
        ["the car stopped.", "the driver left."],
        ["Dr. Smith met John F. Kennedy in the U.S. Senate.", "They talked."],
        ["He lived in the U.S.", "The rest did not."],
        ["“Why?” he asked.", "“Because.”", "(It was late.)", "We left."],
        ["See Fig. 3 and No. 5 by Lee et al. for E. coli.", "It costs 3.5 dollars."],
        ["Cars, vans, etc.", "Lorries differ."],
        ["He paused... and went on."],
        ["猫が好き。", "犬も好き。"],
    ],
)
def test_sentences(index_of, expected):
    assert sentences(index_of(" ".join(expected))) == expected


def test_headings_and_documents_end_sentences(index_of):
    index = index_of("Trade Policy\nTariffs raise the price of every imported good", "Quotas too")
    assert sentences(index)[0] == "Trade Policy"
    assert sentences(index)[2] == "Quotas too"


def test_hard_wrapping_changes_nothing(index_of):
    paragraph = "The long-run supply curve of a small open economy is flat, as we saw. " * 6
    flat = index_of(f"Supply\n\n{paragraph}\n\n{paragraph}")
    wrapped = textwrap.fill(paragraph, 50)
    assert sentences(index_of(f"Supply\n\n{wrapped}\n\n{wrapped}")) == sentences(flat)


CHUNKS = st.sampled_from(
    [
        *("car", "Cars,", "(a)", "naïve", "x-y", "“so”", "3.5", "end.", "\u00ad", "a\u00a0b\tc"),
        *("international", "internationalise", "internationalised", "internationalises"),
    ]
)


@given(st.lists(st.lists(CHUNKS, max_size=8), max_size=6), st.integers(1, 30))
def test_any_block_size_gives_the_tokens_of_the_plain_splitter(lines, block):
    text = "\n".join(map(" ".join, lines))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(scanner, "_BLOCK_CHARACTERS", block)
        patch.setattr(splitter, "_MAX_REMEMBERED_CHUNKS", 8)
        scan = scanner.Scanner(preprocessed=False)
        list(scan.scan(scanner.Document("d", text)))
    forms, tokens, flags = scan.finish()
    assert [forms[token] for token in tokens] == split(text, NO_LANGUAGE)
    paragraphs = np.count_nonzero(flags & scanner.Flag.PARAGRAPH)
    assert paragraphs == sum(bool(split(line, NO_LANGUAGE)) for line in text.split("\n"))


@pytest.fixture
def with_workers(monkeypatch):
    monkeypatch.setattr(build, "_WORKER_BYTES", 1)
    monkeypatch.setattr(build, "cores", lambda: 3)
    monkeypatch.setattr("engine.index.workers._LEMMAS_AT_A_TIME", 100)


def built(names, preprocessed=False, language="en"):
    sources, options = find_sources(names, pytest.fail), ReadOptions(preprocessed=preprocessed)
    return build.build_index(sources, options, language_named(language), "builtin", no_progress)


@pytest.mark.parametrize("options", [{}, {"preprocessed": True}, {"language": "none"}])
def test_further_processes_change_no_array(request, monkeypatch, options):
    monkeypatch.setattr(scanner, "_BLOCK_CHARACTERS", 3000)
    alone = built([SAMPLE], **options)
    request.getfixturevalue("with_workers")
    together = built([SAMPLE], **options)
    assert all(np.array_equal(alone[name], together[name]) for name in alone)


def test_a_process_that_dies_gives_a_clear_error(with_workers, monkeypatch):
    monkeypatch.setattr("engine.index.workers._SERVE", "pass")
    monkeypatch.setattr("engine.index.scanner._BLOCK_CHARACTERS", 1000)
    with pytest.raises(CorpusError, match="indexing processes stopped"):
        built([SAMPLE])


def test_every_kind_of_space_ends_a_chunk():
    spaces = [character for character in map(chr, range(0x10000)) if character.isspace()]
    assert chunks.ChunkTable().number("a".join(spaces)).new == "a\n"


@given(st.lists(st.integers(-1, 5), max_size=40))
def test_inverting_lists_the_positions_of_each_key(keys):
    array = np.array(keys, np.int32)
    expected = [at for key in range(6) for at, value in enumerate(keys) if value == key]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(arrays.blocks, "__defaults__", (7,))
        assert arrays.invert(array, arrays.count_keys(array, 6)).tolist() == expected


def test_a_query_takes_the_path_of_the_text(index_of):
    index = index_of("The car, the car’s door and the mice.")
    assert len(index.positions(require_lemma(index, "Cars"))) == 2
    assert index.lemmas[require_lemma(index, "mouse,")] == "mouse"
    assert completions(index, "D") == ("door",)


def test_an_unknown_word_gets_suggestions(index_of):
    with pytest.raises(UnknownWordError, match="Did you mean tariff"):
        require_lemma(index_of("A tariff is a tax."), "tarrif")
    with pytest.raises(QueryError, match="not a single word"):
        require_lemma(index_of("A tariff is a tax."), "?")


def test_preprocessed_text_is_left_as_it_is(index_of):
    index = index_of("The Cars, 12 . the\ncars", preprocessed=True)
    assert index.lemmas.tolist() == [".", "12", "Cars,", "The", "cars", "the"]
    assert sentences(index) == ["The Cars, 12 . the", "cars"]


def test_a_tagged_file_keeps_its_lemmas_and_sentences(index_of):
    rows = [("Saws", "saw"), (".", "."), ("They", "they"), ("saw", "see")]
    lines = (
        f"{n}\t{form}\t{lemma}\tX\t_\t_\t_\t_\t_\t_" for n, (form, lemma) in enumerate(rows, 1)
    )
    index = index_of("\n".join(lines) + "\n\n", suffix=".conllu")
    assert index.lemmas.take(index.form_lemma[index.tokens]) == ["saw", ".", "they", "see"]
    assert len(sentences(index)) == 1


def test_a_pile_of_marks_or_an_endless_word_is_cut_short(index_of):
    index = index_of("The car e" + "\u0301\u0323" * 100_000 + " " + "x" * 100_000)
    assert len(index.text(0, 4)) < 400


def test_a_text_without_words_is_refused(index_of):
    with pytest.raises(CorpusError, match="no words"):
        index_of("... 12 !")


def test_too_many_tokens_are_refused(index_of, monkeypatch):
    monkeypatch.setattr(scanner, "MAX_TOKENS", 5)
    with pytest.raises(CorpusError, match="limit of 5 tokens"):
        index_of("one two three four five six")


def test_text_in_another_language_gets_a_warning(index_of):
    french = "Le chat de la voisine dort sur le toit et il ne descend pas de la journée. " * 3
    assert "--language fr" in index_of(french).warnings[0]
    assert index_of(french, language="fr").warnings == []
    assert index_of("car " * 30).warnings == []


@pytest.mark.parametrize("seed", range(5))
def test_chunks_and_strings_are_numbered_as_python_would(seed):
    rng = random.Random(seed)
    lengths = (1, 2, 7, 8, 9, 15, 16, 17, 40)
    stems = ["".join(rng.choices("abé語😀\x01", k=rng.choice(lengths))) for _ in range(60)]
    table, ids = chunks.ChunkTable(), {}
    for size in (0, 1, 30, 3000, 300):
        words = [rng.choice(stems) + rng.choice(["", *stems]) for _ in range(size)]
        new = [word for word in dict.fromkeys(words) if word not in ids]
        found = table.number(" ".join(words))
        assert found.ids.tolist() == [ids.setdefault(word, len(ids)) for word in words]
        assert found.new.split() == new
        ordered, ranks = alphabetised([*words, ""])
        assert ordered == sorted({*words, ""})
        assert [ordered[rank] for rank in ranks] == [*words, ""]

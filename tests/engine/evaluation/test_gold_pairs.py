from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import CorpusError
from engine.evaluation.gold_phrases import read_bracketings, read_terms
from engine.evaluation.ratings import read_pairs
from engine.evaluation.synonyms import read_questions
from engine.reading.limits import MAX_TABLE_LINES

PAIRS = [("tyre", "wheel", 3.5), ("ice cream", "café", 0.25)]


def read(path, **options):
    return [(pair.a, pair.b, pair.rating) for pair in read_pairs(path, **options).items]


@pytest.mark.parametrize(
    "text",
    [
        "tyre\twheel\t3.5\nice cream\tcafé\t0.25\n",
        "tyre\t\twheel\t3,5\t\nice cream\tcafé\t0,25",
        'tyre, wheel, "3,5"\n\n,,\n"ice cream" , café, .25\n',
        "sep=;\nMot 1;Mot 2;Note\ntyre;wheel;3,5\nice cream;café;0,25\n",
        'tyre wheel 3,5\n"ice cream" café 0,25\n',
        "tyre-n wheel-n 3.5\nice_cream-n café-n 2.5e-1\n",
        "tyre       wheel  3.5\nice cream  café   0.25\n",
        "# made up\nOur ratings, spring term\n\ntyre\twheel\t3.5\nice cream\tcafé\t0.25\n",
        "Ratings from 2020\nword1 word2 score\ntyre wheel 3.5\nice_cream café 0.25\n",
        ",word1,word2,similarity\n0,tyre,wheel,3.5\n1,ice cream,café,0.25\n",
        "1;tyre;wheel;3.5\n2;ice cream;café;0.25\n",
        "Score (0-4),w2,w1\n3.5,wheel,tyre\n0.25,café,ice cream\n",
        "tyre\twheel\tN\t3.5\nice cream\tcafé\tN\t0.25\n",
        "Word 1,Word 2,Human (mean),1,2\ntyre,wheel,3.5,3,4\nice cream,café,0.25,0,0.5\n",
        "word1\tword2\tPOS\tSimLex999\tconc(w1)\tSD(SimLex)\n"
        "tyre\twheel\tN\t3.5\t4.9\t1.1\nice cream\tcafé\tN\t0.25\t4.7\t0.6\n",
        'a,b,score,note\ntyre,wheel,3.5,"two\nlines"\na,b,score,note\nice cream,café,0.25,\n',
        "| a | b | score |\n|---|---|---|\n| tyre | wheel | 3.5 |\n| ice cream | café | 0.25 |\n",
    ],
)
def test_layouts(file_of, text):
    assert read(file_of(text)) == PAIRS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_from_windows(file_of, encoding):
    assert read(file_of("tyre;wheel;3,5\r\nice cream;café;0,25\r\n", encoding=encoding)) == PAIRS


def test_words_that_name_columns_are_still_a_pair(file_of):
    assert read(file_of("word\tscore\t3\n#tag\tmean\t1\n")) == [
        ("word", "score", 3),
        ("#tag", "mean", 1),
    ]


def test_a_literal_corpus_keeps_its_tokens(file_of):
    assert read(file_of("ice_cream-n tea-n 2\n"), literal=True) == [("ice_cream-n", "tea-n", 2)]


def test_skipped_lines_are_named(file_of):
    gold = read_pairs(file_of("Ratings\nw1,w2,sd,mean\ntyre,wheel,1,3\n"))
    assert gold.items[0].line == 3
    assert gold.notes == (
        "Line 1 was skipped as a title.",
        "Line 2 was read as the header.",
        "The ratings are the column “mean”.",
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# only a comment\n", "it has no rows"),
        ("word1,word2,score\n", "line 1: this is a header"),
        ("tyre,wheel,3\n\ntea,cup,high\nsun,sky,1\n", "line 3: the rating “high”"),
        ("tyre\twheel\t#DIV/0!\ntea\tcup\t2\nsun\tsky\t1\n", "line 1: the rating “#DIV/0!”"),
        ("tyre,wheel,NaN\ntea,cup,2\nsun,sky,1\n", "line 1: the rating “NaN”"),
        ("tyre,wheel,1e999\n", "line 1: the rating “1e999”"),
        ("tyre,wheel,\ntea,cup,2\nsun,sky,1\n", "line 1: a row needs two words"),
        ('a,b,score,note\ntea,cup,2,"x\ny"\nsun,sky\n', "line 4: a row needs two words"),
        ("tea cup 2\nice cream cone 3\nsun sky 1\n", "line 2: it has 4 cells.*quotes"),
        ("ice cream wafer 3\nsports car engine 2\n", "more than two columns hold words"),
        ("tea\tcup\t2\t0.5\nsun\tsky\t1\t0.7\n", "could be column 3 or 4"),
        ("w1,w2,ann,bob\ntea,cup,2,3\n", "could be column “ann” or “bob”"),
        ("tea,cup,2,5\nsun,sky,1,5\n", "decimal comma"),
        ("tea,cup,2\nsun,sky,1\ntyre,wheel,3,5\n", "line 3: .*“3,5” with a point"),
        ("tea;cup;1,250\nsun;sky;900\n", "line 1: “1,250” could be 1.250 or 1250"),
    ],
)
def test_a_bad_row_names_its_line(file_of, text, message):
    with pytest.raises(CorpusError, match=message):
        read_pairs(file_of(text))


def test_limits(file_of):
    with pytest.raises(CorpusError, match="limit of 200,000 lines"):
        read_pairs(file_of("a b 1\n" * (MAX_TABLE_LINES + 1)))
    with pytest.raises(CorpusError, match=r"line 2: .* limit of 10,000 characters"):
        read_pairs(file_of("a b 1\n" + "word " * 3000))


PIECES = '\n|\n|\t|,|;| | |"|1|2,5|a.|b)|1. |word|score|answer|term|left|tea|[|]|#|w1|b'.split("|")


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=30))
def test_any_text_gives_items_or_a_clear_error(file_of, pieces):
    path = file_of("".join(pieces))
    for reader in (read_pairs, read_questions, read_bracketings, read_terms):
        with suppress(CorpusError):
            assert reader(path).items

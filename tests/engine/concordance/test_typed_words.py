"""What a typed word means, in a search and in a question about one lemma."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import QueryError

TEXT = (
    "The men came home, and the men slept. A man hung up the mens' coats. They found the key. We "
    "found the door. Our fathers founded the town. The health-care bill and the health care bill "
    "passed day-to-day. I don't know, she can't come, he won't go and they're sure it's not so. "
    "He doesn't see what we cannot. We won a read/write head. The anti-AIDS wards treat AIDS with "
    "hearing-aids and other aids. Soup again #leftovers for @ann_lee at #1 in C#."
)


def matches(corpus, query):
    return [line.match for line in corpus.kwic(query).lines]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("men", "men|men|mens'"),
        ("man", "men|men|man"),
        ("found", "found|found|founded"),
        ("founded", "founded"),
        ("care", "health-care|care"),
        ("car*", "health-care|care"),
        ("care bill", "health-care bill|care bill"),
        ("the health", "The health-care|the health"),
        ("health bill", ""),
        ("the care", ""),
        ("day", "day-to-day"),
        ("to day", "day-to-day"),
        ("not", "don't|can't|won't|not|doesn't|cannot"),
        ("n't", "don't|can't|won't|doesn't"),
        ("don't", "don't"),
        ("do not", "don't|doesn't"),
        ("does", "doesn't"),
        ("he will not go", "he won't go"),
        ("won", "won"),
        ("be", "they're"),
        ("'s", "it's"),
        ("write", "read/write"),
        ("AIDS", "anti-AIDS|AIDS"),
        ("aids", "anti-AIDS|AIDS|hearing-aids|aids"),
        ("#*", "#leftovers"),
        ("@ann_lee", "@ann_lee"),
        ("leftovers", "#leftovers"),
        ("leftover", ""),
    ],
)
def test_a_search(corpus_of, query, expected):
    assert "|".join(matches(corpus_of(TEXT), query)) == expected


def test_a_form_that_the_corpus_lacks_finds_nothing_and_names_its_lemma(corpus_of):
    lines = corpus_of(TEXT).kwic("doors")
    assert (lines.total, lines.notes) == (
        0,
        ("“doors” is not in this corpus. “door” finds its other forms.",),
    )


def test_a_german_capital_keeps_the_noun_apart(corpus_of):
    corpus = corpus_of("Er macht das gern. Die Macht ist groß. Die Mächte streiten.", language="de")
    assert matches(corpus, "Macht") == ["Macht", "Mächte"]
    assert matches(corpus, "macht") == ["macht", "Macht", "Mächte"]


def test_a_hashtag_is_no_part_of_a_term(corpus_of):
    corpus = corpus_of("We ate a cold lunch #leftovers today. " * 3)
    assert not any("#" in term.term for term in corpus.terms(rejected=True))
    assert [row.text for row in corpus.tally("#*", by="lemma").matches] == ["#leftovers"]


SPELLINGS = (
    "men Men mens' man saw Saw see found find better good left leaves AIDS aids US us".split()
)


@given(
    st.lists(
        st.tuples(st.sampled_from(SPELLINGS), st.sampled_from([" ", " ", "-", ". "])), min_size=1
    )
)
def test_a_search_finds_every_token_of_the_typed_spelling(corpus_of, pairs):
    text = "".join(word + (" " if "'" in word else joint) for word, joint in pairs) + "end"
    corpus, tokens = corpus_of(text), re.findall(r"[\w'-]+", text)
    for typed in {word for word, _ in pairs}:
        fold = str.lower if typed.islower() else str

        def holding(tokens, typed=typed, fold=fold):
            return [token for token in tokens if typed in fold(token).split("-")]

        assert holding(matches(corpus, typed)) == holding(tokens)


@pytest.mark.parametrize(
    ("typed", "lemma"),
    [("men", "man"), ("found", "find"), ("founded", "found"), ("AIDS", "AIDS"), ("doors", "door")],
)
def test_a_question_about_one_lemma_takes_the_usual_one(corpus_of, typed, lemma):
    assert corpus_of(TEXT).neighbours(typed).word == lemma


def test_a_listed_lemma_leads_to_its_own_count(corpus_of):
    corpus = corpus_of(TEXT + " Two men founded it.", method="paper", delta=0.1)
    listed = next(each for each in corpus.neighbours("men").words if each.word == "found")
    assert corpus.pmi("men", listed.word).fb == listed.count == 1
    assert [line.match for line in corpus.use_lines(listed.word).lines] == ["founded"] * 2
    assert corpus.pmi("men", "found").neighbour == "find"


def test_a_function_word_gives_way_to_its_homograph(corpus_of):
    text = "Il a été malade. Elle a été là. Nous avons été contents. Cet été est chaud."
    assert corpus_of(text, language="fr").neighbours("été").word == "été"


def test_a_stop_word_drops_the_spelling_that_was_typed(corpus_of):
    with pytest.raises(QueryError, match="stop word"):
        corpus_of(TEXT, stop_words=["men"]).neighbours("men")


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ('[word=="C++"]', ["C++"]),
        ('[word=="c++"%c]', ["C++"]),
        ('[word=="."]', [".", "."]),
        ('"and" [word!=="."]', ["and C"]),
        ('[word=="\\""]', ['"', '"']),
        ('[lemma=="c.t"]', []),
        ('"saw" [tag="N.*"]', ["saw Paris"]),
        ('[tag="(N|J).*"] "and" "3"', ["Paris and 3"]),
        ('"3" [tag="NUM|J.*"]', ["3 old"]),
        ('"Ann" [tag="V.*"]{2}', ["Ann has seen"]),
    ],
)
def test_cql_has_its_usual_meaning(corpus_of, query, expected):
    text = 'We saw Paris and 3 old cats, and saw 2 dogs. Ann has seen "C++" and C in use.'
    found = matches(corpus_of(text), query)
    assert [match for match in found if match not in ("and 3", "and saw")] == expected


@pytest.mark.parametrize(("tag", "nearest"), [("NNS", "NOUN"), ("VBD", "AUX|VERB"), ("JJ", "ADJ")])
def test_a_finer_tag_is_refused_with_the_nearest_query(corpus_of, tag, nearest):
    with pytest.raises(QueryError, match=re.escape(f'[tag="{nearest}"]')):
        corpus_of(TEXT).kwic(f'[tag="{tag}"]')

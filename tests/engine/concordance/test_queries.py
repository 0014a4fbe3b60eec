import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Cancelled, QueryError
from engine.concordance import attributes, patterns
from engine.concordance.queries import query_hits

TEXT = "We may go in May. Don’t the AIDS wards in France need aid? The old red car stopped."

# Each condition in CQL, and as a function of a token's form, lemma and tag.
CONDITIONS = {
    "[]": lambda w, m, t: True,
    '[word="a"]': lambda w, m, t: w == "a",
    '[word="a"%c]': lambda w, m, t: w in "aA",
    '[word="cars?|,"]': lambda w, m, t: w in ("car", "cars", ","),
    '[word="[aA]|[lx]?r?car"]': lambda w, m, t: w in ("a", "A", "car"),
    '[word="r?car"]': lambda w, m, t: w == "car",
    '[lemma="lea.*" & tag!="VERB"]': lambda w, m, t: m == "leaf",
    '[tag="N.*" | lemma="red"]': lambda w, m, t: t in ("NOUN", "ADJ"),
    '[!(tag="DET" | word="\\d+")]': lambda w, m, t: t not in ("DET", "NUM"),
    '[lemma="lorry"]': lambda w, m, t: False,
}
COUNTS = ["?", "*", "+", "{2}", "{0,2}", "{1,3}", "{2,}", "{,1}"]


def compound(parts):
    several = st.lists(parts, min_size=2, max_size=3)
    return (
        several.map(" ".join)
        | several.map(lambda each: f"({' | '.join(each)})")
        | st.tuples(parts, st.sampled_from(COUNTS)).map(lambda p: f"({p[0]}){p[1]}")
    )


def matches(query, sentences):
    """Each kind of token becomes a letter, so that Python's own regular expressions can judge."""
    kinds = sorted({token for _, _, tokens in sentences for token in tokens})
    letter = {token: chr(ord("a") + number) for number, token in enumerate(kinds)}

    def letters(found):
        return "[#" + "".join(letter[k] for k in kinds if CONDITIONS[found[0]](*k)) + "]"

    pattern = re.compile(
        re.sub("|".join(map(re.escape, CONDITIONS)), letters, query).replace(" ", "")
    )
    if pattern.fullmatch(""):
        return None
    spans = []
    for _, first, tokens in sentences:
        text = "".join(map(letter.get, tokens))
        ranges = [(i, j) for i in range(len(text)) for j in range(i + 1, len(text) + 1)]
        found = [(i, j) for i, j in ranges if pattern.fullmatch(text, i, j)]
        inside = {a for a in found for b in found if a != b and b[0] <= a[0] and a[1] <= b[1]}
        spans += [(first + i, first + j) for i, j in found if (i, j) not in inside]
    return spans


@settings(max_examples=200)
@given(st.recursive(st.sampled_from(list(CONDITIONS)), compound, max_leaves=5), st.data())
def test_cql_agrees_with_trying_every_stretch(selections, query, data):
    selection, sentences = data.draw(selections)
    expected = matches(query, sentences)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(patterns, "_STARTS_AT_A_TIME", 60)
        patch.setattr("engine.concordance.cql.MAX_STEPS", 10**9)
        if expected is None:
            with pytest.raises(QueryError, match="optional"):
                query_hits(selection, query)
        else:
            hits = query_hits(selection, query)
            assert list(zip(hits.starts, hits.ends, strict=True)) == expected


@pytest.fixture(scope="module")
def corpus(corpus_of):
    return corpus_of(TEXT)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ('[word="May"]', ["May"]),
        ('[word="MAY" %c]', ["may", "May"]),
        ('[lemma="aid"] [word="\\?"]', ["aid?"]),
        ('[lemma="AIDS"]', ["AIDS"]),
        ('[lemma="France"]', ["France"]),
        ('[word="Don\'t"] "the"', ["Don’t the"]),
        ('[tag="ADJ"]* [lemma="car"]', ["old red car"]),
        ("[tag=adj] [lemma='car|bus'] within s;", ["red car"]),
        ("[word=“red”]", ["red"]),
        ('[word="\\."] []', []),
    ],
)
def test_what_a_query_finds(corpus, query, found):
    assert [line.match for line in corpus.kwic(query).lines] == found


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ('[tag="ADJ" [lemma="car"]', 'Expected ], or &. At character 12: [tag="ADJ" ▶[lemma='),
        ('[tag="ADJ"', 'At character 11: [tag="ADJ"▶'),
        ('[tag="ADJ]', 'never closed. At character 6: [tag=▶"ADJ]'),
        ('[] [lema="car"]', "no “lema”. At character 5"),
        ('[tag="AJ0"]', "No tag fits “AJ0”. The tags are ADJ, ADP"),
        ('[word="*ing"]', "Any letters are .* here. At character 7"),
        ('[word="a"%d]', "The only flag is %c"),
        ("[]{3,1}", "The smaller count comes first. At character 3"),
        ("[]{51}", "at most 50"),
        ("[]{30} []{30}", "at most 50 tokens"),
        ("(([]+)+)+", "too many repeats"),
        ('[word="((a{999}){999}){999}"]', "multiply to more than 10,000"),
        ("[" + "!" * 900 + 'word="a"]', "nested at most 20 deep"),
        ("[] " * 700, "at most 2,000 characters"),
    ],
)
def test_a_mistake_is_named_with_its_place(corpus, query, message):
    with pytest.raises(QueryError, match=re.escape(message)):
        corpus.kwic(query)


@pytest.mark.parametrize(
    ("query", "hint"),
    [
        ("car|bus", "A regular expression needs CQL"),
        ("stop.*", "A regular expression needs CQL"),
        ('lemma="car"', "each token stands in brackets"),
        ("[ADJ] car", "each token stands in brackets"),
        ("car_NOUN", "is asked for in CQL"),
        ('[word="france"]', "No word in this corpus fits “france”. With %c after it, one does."),
        ('[word="red car"]', "Each token needs brackets of its own."),
        ("?", 'as in [word="\\?"]'),
        ("wardz", "Did you mean ward"),
    ],
)
def test_a_query_that_finds_nothing_gets_a_hint(corpus, query, hint):
    assert hint in corpus.kwic(query).notes[0]


def test_a_runaway_expression_is_refused(corpus_of, monkeypatch):
    monkeypatch.setattr(attributes, "_SECONDS", 0.05)
    with pytest.raises(QueryError, match="takes too long"):
        corpus_of("a" * 80 + "cb").kwic('[word="(a|aa|a?)+b"]')


def test_a_long_search_can_be_cancelled(corpus_of, monkeypatch):
    def progress(stage, fraction):
        if stage == "Searching":
            raise Cancelled

    monkeypatch.setattr(patterns, "_STARTS_AT_A_TIME", 4)
    with pytest.raises(Cancelled):
        corpus_of(TEXT, progress=progress).kwic("[]+")


def test_any_text_is_answered_or_refused(corpus):
    rng, answered = random.Random(0), 0
    pieces = [
        *"[]()|&!=\"'“”%c?*+{},;\\.^$ 09é\0\n\ud800",
        "(?",
        "\\p{",
        "{1,",
        "word",
        "tag",
        "[]",
    ]
    for _ in range(1500):
        query = list(rng.choice(['[word="ca."%c & tag!="X"]{1,2}', '("a" | [lemma=car])+ []?']))
        for _ in range(rng.randint(1, 3)):
            place = rng.randrange(len(query))
            query[place : place + rng.randint(0, 1)] = [rng.choice(pieces)]
        try:
            answered += "total" in corpus.kwic("".join(query)).to_dict()
        except QueryError as error:
            assert str(error)  # noqa: PT017
    assert 100 < answered < 1400


def test_a_run_that_outlasts_the_longest_match_is_one_match(corpus_of):
    corpus = corpus_of("a " * 70 + "b a a\n" + "a " * 50, preprocessed=True)
    assert [len(line.match.split()) for line in corpus.kwic('[word="a"]+').lines] == [70, 2, 50]
    assert corpus.kwic('[word="a"]{50}').total == 22

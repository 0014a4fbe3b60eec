"""Wherever several entries, terms or files compete, the right one wins in any order."""

import os
from itertools import combinations, permutations

import pytest
from msgspec.structs import replace

from engine import Corpus
from engine.glossary.combining import combined
from engine.glossary.model import Concept, Contents, Designation
from engine.glossary.review import review_of
from engine.glossary.termbases.reading import read_termbase
from engine.languages.language import language_named

TEXT = "The fuel pump is new. A fuel pump may fail. We sell the fuel pump. The fuel-pump is old. "
CLAIMS = [
    Concept("", "fuel pump", "rejected"),
    Concept("", "feeder", "rejected", further=(Designation("fuel pump"),)),
    Concept("", "fuel pumps", "rejected"),
    Concept("", "supplier", "rejected", further=(Designation("fuel pumps"),)),
    Concept("", "fuel-pump", "accepted"),
    Concept("", "fuel-pump", note="undecided"),
]
"""On the row *fuel pump*, the strongest first."""


def contents_of(*entries):
    keyed = (replace(entry, key=str(number)) for number, entry in enumerate(entries))
    return Contents().with_entries(*keyed)


@pytest.fixture(scope="module")
def decider(tmp_path_factory):
    folder = tmp_path_factory.mktemp("claims")
    corpus = Corpus.from_texts([TEXT], cache_dir=folder, decisions=folder / "decisions.jsonl")
    matcher = review_of(corpus._open).matcher
    row = matcher.row_of("fuel pump")
    assert (row.term, row.variants) == ("fuel pump", ("fuel-pump",))

    def decider(*entries):
        entry = matcher.entry_of(contents_of(*entries), row)
        return entry and replace(entry, key="")

    return decider


def test_the_entry_with_the_stronger_claim_decides_a_row(decider):
    for stronger, weaker in combinations(CLAIMS, 2):
        assert decider(stronger, weaker) == decider(weaker, stronger) == stronger
    assert list(map(decider, CLAIMS)) == CLAIMS


def test_a_variant_that_was_set_apart_has_no_claim(decider):
    assert decider(Concept("", "fuel-pump", "accepted", apart=True)) is None


def test_a_spelling_names_a_headword_first_and_then_its_own_case():
    best_first = [
        Concept("", "Hub"),
        Concept("", "hub"),
        Concept("", "nave", further=(Designation("Hub"),)),
        Concept("", "boss", further=(Designation("hub"),)),
    ]
    for better, worse in combinations((replace(e, note="kept") for e in best_first), 2):
        for entries in ((better, worse), (worse, better)):
            assert contents_of(*entries).naming("Hub").term == better.term


@pytest.mark.parametrize(("overrule", "winner"), [(False, "ours"), (True, "theirs")])
def test_the_same_side_wins_every_fact_of_a_clash(overrule, winner):
    ours, theirs = (
        Concept("hub", "hub", note=side, subject=side, fields={"Owner": side, side: "only"})
        for side in ("ours", "theirs")
    )
    (entry,) = combined(contents_of(ours), [theirs], overrule)[0].entries.values()
    assert (entry.note, entry.subject) == (winner, winner)
    assert entry.fields == {"Owner": winner, "ours": "only", "theirs": "only"}


def test_a_termbases_headword_is_its_term_of_the_best_standing(tmp_path):
    best_first = ["preferred", "", "admitted", "proposed", "rejected", "deprecated"]
    pairs = list(permutations(best_first, 2))
    rows = (f"{n},the {status} one,{status}" for n, pair in enumerate(pairs) for status in pair)
    (tmp_path / "a.csv").write_text("\n".join(["ID,Term,Status", *rows]))
    concepts = read_termbase(tmp_path / "a.csv", language_named("en")).concepts
    wanted = [f"the {min(pair, key=best_first.index)} one".split() for pair in pairs]
    assert [concept.term.split() for concept in concepts] == wanted


def test_the_offer_that_shares_most_text_comes_first(tmp_path):
    others = "The relay is cheap. We sell the relay. The mast is tall. We paint the mast. "
    for age, (name, text) in enumerate({"far": TEXT[:22] + others, "near": TEXT}.items()):
        (tmp_path / f"{name}.txt").write_text(text)
        (corpus := Corpus(tmp_path / f"{name}.txt")).accept("fuel pump")
        os.utime(corpus.decisions_path, (0, 1000 - age))
    offers = Corpus.from_texts([TEXT + "The keel is deep."]).offers()
    assert [offer.made_on for offer in offers] == ["near.txt", "far.txt"]


def test_a_check_lists_banned_terms_then_decided_spellings_then_the_commonest():
    text = TEXT + (TEXT + "An oil-filter is dear.").replace("fuel pump", "oil filter")
    corpus = Corpus.from_texts([text.replace("fuel-pump is old. An", "oil-filter is old. An")])
    corpus.accept("fuel pump")
    corpus.deprecate("new")
    corpus.deprecate("dear")
    findings = corpus.check().to_dict()["findings"]
    assert [each["term"] for each in findings] == ["new", "dear", "fuel-pump", "oil-filter"]

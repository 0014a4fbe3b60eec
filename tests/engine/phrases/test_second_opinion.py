"""Each clue of the second opinion, on the smallest corpus that calls for it."""

import pytest

from engine import Corpus
from engine.errors import QueryError, SocpmiError
from engine.phrases.second_opinion import POINTS


@pytest.fixture
def corpus_of(tmp_path):
    """A corpus of plain text in which each sentence stands the given number of times."""

    def corpus_of(counts, name="text", **options):
        path = tmp_path / f"{name}.txt"
        path.write_text("".join(f"{line}\n\n" * n for line, n in counts.items()), "utf-8")
        return Corpus(path, **options)

    return corpus_of


def clues(found):
    return {clue.name: clue for clue in found.opinions[0].clues}


EACH_CLUE = [
    ("ladder", "yak gnu yurt", 1),
    ("ladder", "emu gnu yurt", -1),
    ("form", "small firm's debts", 20),
    ("form", "rate of price change", -20),
    ("reach", "large gnu yurt", -4),
    ("set phrase", "yak gnu yurt", 6),
    ("action", "gnu yurt formation", 2),
    ("title", "Gnu Yurt Index", 2),
    ("habit", "yak gnu yurt", -1),
    ("alone here", "yak gnu yurt", 0.5 * 3),
    ("alone here", "emu gnu yurt", -0.5 * 2),
    ("hyphen here", "elk gnu yurt", 2),
    ("hyphen here", "yurt elk gnu", -2),
    ("alone", "ibex tarn fen", 3),
    ("alone", "fen ibex tarn", -3),
    ("hyphen", "mink fen yurt", 2 * 2),
    ("hyphen", "yurt mink fen", -2 * 2),
    ("role", "yak tarn yurt", 0.5 * 3),
    ("role", "yak ibex yurt", -0.5 * 3),
]


def test_each_clue_gives_the_stated_points_to_the_stated_side(corpus_of, tmp_path):
    def sentences(counts):
        return {f"We looked at the {phrase}.": n for phrase, n in counts.items()}

    corpus_of(sentences({"ibex tarn": 7, "mink-fen": 3}), name="other")
    text = {"yak gnu": 7, "emu yurt": 3, "elk-gnu": 3, "large house": 1, "small firm's debts": 1}
    corpus = corpus_of(sentences(text | {"rate of pay": 1}), reference=str(tmp_path / "other.txt"))
    assert {name for name, _, _ in EACH_CLUE} == set(POINTS)
    for name, phrase, points in EACH_CLUE:
        found = corpus.bracket(phrase)
        assert (name, clues(found)[name].points) == (name, points)
        total = sum(clue.points for clue in found.opinions[0].clues)
        assert found.opinions[0].points == pytest.approx(total)
        for counts in filter(None, (clue.counts for clue in found.opinions[0].clues)):
            lines = [corpus.step_lines(counts, side).total for side in ("left", "right")]
            assert lines == [counts.left, counts.right]


def test_it_says_when_and_why_it_overrules_the_ladder(phrases_of):
    counts = {"massive galaxy": 2, "galaxy cluster": 15, "massive galaxy cluster": 1}
    counts |= {"gnu yurt": 1, "gnu yurt door": 1, "piston valve rim": 1}
    corpus = phrases_of(counts, lemmatised=True)
    found = corpus.bracket("massive galaxy cluster")
    assert (found.steps[-1].verdict, found.bracketed) == ("left", "[massive [galaxy cluster]]")
    assert found.overruled
    assert "overrules the ladder, chiefly as" in found.opinions[0].explanation
    assert not corpus.bracket("gnu yurt door").overruled

    def listed(**chosen):
        return {row.phrase for row in corpus.ambiguous(**chosen).phrases}

    assert listed(rung="fco") == {"massive galaxy cluster", "gnu yurt door"}
    assert listed(overruled=True) == {"massive galaxy cluster"}
    assert listed(rung="none") == listed() - listed(rung="fco") != set()
    assert listed(rung="fco", contains="gnu") == {"gnu yurt door"}
    assert not listed(rung="ficco")


def test_a_tie_leaves_the_ladder_standing(phrases_of):
    found = phrases_of({"yak blorp elk": 1}).bracket("yak blorp yurt")
    assert (found.opinions[0].points, found.bracketed) == (0, "[[yak blorp] yurt]")


@pytest.mark.parametrize(
    "tree",
    [
        "[[open market] operations]",
        "[[railway station] debts]",
        "[[small firm's] debts]",
        "[[White House] photo]",
        "[[New York] City]",
        "[old [car key]]",
    ],
)
def test_a_silent_corpus_leaves_it_to_form_and_general_english(corpus_of, tree):
    phrase = tree.replace("[", "").replace("]", "")
    assert corpus_of({f"We saw the {phrase} there.": 1}).bracket(phrase).bracketed == tree


def test_the_general_counts_say_that_they_have_no_lines(corpus_of):
    corpus = corpus_of({"We saw the solar system model there.": 1})
    with pytest.raises(QueryError, match="--reference"):
        corpus.step_lines(clues(corpus.bracket("solar system model"))["alone"].counts, "left")


@pytest.mark.parametrize("typed", ["Consumer Price Index", "consumer price index"])
def test_the_end_of_a_title_is_no_rival(corpus_of, typed):
    text = {
        "We use the Consumer Price Index here.": 3,
        "A price index is a number.": 20,
        "The consumer pays.": 5,
    }
    assert corpus_of(text).bracket(typed).tree[1] == typed.split()[2]


def test_a_set_phrase_holds_against_a_common_inner_pair(phrases_of):
    rest = {"demand curve": 40, "aggregate demand curve": 3}
    held = phrases_of(rest | {"aggregate demand": 20}, lemmatised=True)
    found = held.bracket("aggregate demand curve")
    assert found.bracketed == "[[aggregate demand] curve]"
    assert "used 20 times, while “aggregate” modifies only 1 word" in found.opinions[0].explanation
    loose = phrases_of(rest | {"aggregate demand": 3}, lemmatised=True)
    assert loose.bracket("aggregate demand curve").bracketed == "[aggregate [demand curve]]"


def test_a_comparative_makes_no_set_phrase(phrases_of):
    counts = {"higher price": 20, "price level": 20, "higher price level": 3}
    found = phrases_of(counts, lemmatised=True).bracket("higher price level")
    assert found.bracketed == "[higher [price level]]"


FRENCH = """Le transit est là. La puissance est grande. Le transit de puissance réactive baisse.
Les vitesses de vent faibles sont rares. Il faut un prix de vente unique.
Il y a de faibles vitesses de vent."""
SPANISH = """El consumo es alto. El agua es limpia. La energía es cara. La planta es grande.
El consumo de energía eléctrica crece. Los sistemas de control modernos fallan.
Es una planta de agua fría."""


@pytest.mark.parametrize(
    ("language", "phrase", "tree", "reason"),
    [
        (
            "fr",
            "transit de puissance réactive",
            "[transit [de [puissance réactive]]]",
            "is feminine",
        ),
        ("fr", "vitesses de vent faibles", "[[vitesses [de vent]] faibles]", "is plural"),
        ("fr", "prix de vente unique", "[prix [de [vente unique]]]", "says right"),
        ("fr", "faibles vitesses de vent", "[faibles [vitesses [de vent]]]", "says right"),
        ("es", "consumo de energía eléctrica", "[consumo [de [energía eléctrica]]]", "is feminine"),
        ("es", "sistemas de control modernos", "[[sistemas [de control]] modernos]", "is plural"),
        ("es", "planta de agua fría", "[planta [de [agua fría]]]", "says right"),
        ("de", "neue erneuerbare Energien", "[neue [erneuerbare Energien]]", "says right"),
        ("nl", "grote offshore windparken", "[grote [offshore windparken]]", "says right"),
    ],
)
def test_each_language_is_bracketed_from_plain_text(corpus_of, language, phrase, tree, reason):
    texts = {"de": f"Wir brauchen {phrase}.", "nl": f"Wij bouwen {phrase}."}
    text = (texts | {"fr": FRENCH, "es": SPANISH})[language]
    found = corpus_of({text: 1}, language=language).bracket(phrase)
    assert (found.bracketed, found.total) == (tree, 1)
    assert reason in found.opinions[0].explanation
    assert any(note.startswith("There are no general counts for") for note in found.notes)


def test_a_language_without_a_tagger_is_refused_in_words(corpus_of):
    with pytest.raises(SocpmiError, match="no built-in tagger for Swedish"):
        corpus_of({"Den svarta katten sover.": 1}, language="sv").bracket("svarta katten sover")

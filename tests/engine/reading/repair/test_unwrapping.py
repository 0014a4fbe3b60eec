import random
import re
import textwrap
import unicodedata

import pytest

from engine.languages.en.facts import LANGUAGE as ENGLISH
from engine.reading.repair import unwrapping

# Model-written.
PARAGRAPHS = [
    "Notes on Brakes",
    "A disc brake turns the motion of a car into heat. The pads grip a rotor of cast iron, and "
    "the rotor sheds that heat into the air that flows through its vents. Drivers in the U.S. "
    "Rocky Mountains learn early that a long descent can overwhelm it, and so they change down.",
    "Fluid and fade",
    "Brake fluid absorbs water, so its boiling point falls a little every year. When it boils, "
    "the pedal sinks to the floor. Dr. Moreau of the Lyon Institute called this the first well-"
    "known failure of the modern car, and her naïve café-table sketch of it is still reprinted.",
    "The long-run cost of neglect is high. A fleet that skips the yearly test saves a few coins "
    "for each van, but one accident in 2019 cost more than a decade of fresh fluid would have.",
    "What to Check",
    "Look first at the pads, then at the hoses, and only then at the master cylinder. Most faults "
    "are found in the first five minutes, by a mechanic with a torch and no other tool at all.",
]
PROSE = "\n".join(PARAGRAPHS)


def unwrap(text):
    return unwrapping.unwrap(text, ENGLISH)


def lines(text):
    return [line for line in unwrap(text).split("\n") if line]


def sentences(paragraphs):
    return [s for p in paragraphs for s in re.split(r"(?<=[a-z]{2}\.) (?=[A-Z])", p)]


def wrapped(width, between="\n", **style):
    return between.join(textwrap.fill(p, width, **style) for p in PARAGRAPHS)


@pytest.mark.parametrize("width", [24, 33, 40, 57, 72, 80, 100, 132, 200])
def test_blank_lines_between_paragraphs_give_the_same_lines(width):
    assert lines(wrapped(width, "\n\n")) == PARAGRAPHS


@pytest.mark.parametrize(
    "style",
    [
        {},
        {"initial_indent": "    "},
        {"subsequent_indent": "  "},
        {"initial_indent": "\t", "subsequent_indent": "\t"},
    ],
)
def test_any_width_and_indent_gives_the_same_sentences(style):
    for width in range(34, 140):
        assert sentences(lines(wrapped(width, **style))) == sentences(PARAGRAPHS), width


def test_ragged_lines_give_the_same_sentences():
    for seed in range(30):
        chance, ragged = random.Random(seed), []
        for rest in PARAGRAPHS:
            while rest:
                ragged.append(textwrap.wrap(rest, chance.randint(62, 76))[0])
                rest = rest[len(ragged[-1]) :].lstrip()
        assert sentences(lines("\n".join(ragged))) == sentences(PARAGRAPHS), seed


def test_double_spacing_and_capitals_are_unwrapped():
    assert sentences(lines(wrapped(60).replace("\n", "\n\n"))) == sentences(PARAGRAPHS)
    assert lines(wrapped(60, "\n\n").upper()) == PROSE.upper().split("\n")
    assert lines(wrapped(60, "\n\n").lower()) == PROSE.lower().split("\n")


def test_cuts_inside_words_are_closed():
    paragraphs = PARAGRAPHS * 3
    cut = "\n".join(p[i : i + 50] for p in paragraphs for i in range(0, len(p), 50))
    assert lines(cut) == paragraphs


@pytest.mark.parametrize("page_break", ["\f", "\n\f", "\n\n\f", "\n\f\n"])
def test_a_sentence_goes_on_over_a_page(page_break):
    text = wrapped(60, "\n\n")
    assert "\ngrip" in text
    assert lines(text.replace("\ngrip", page_break + "grip")) == PARAGRAPHS


@pytest.mark.parametrize(
    "respell",
    [
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace("fl", "ﬂ").replace("fi", "ﬁ"),
        lambda text: text.replace("rak", "ra\xadk").replace("oil", "oi\xadl"),
        lambda text: text.replace(" a ", " a\xa0"),
    ],
)
def test_spelling_variants_do_not_sway_the_joins(respell):
    for width in range(34, 90):
        assert unwrap(respell(wrapped(width))).count("\n") == unwrap(wrapped(width)).count("\n")


@pytest.mark.parametrize(
    "text",
    [
        PROSE,
        PROSE * 200,
        PROSE.replace("\n", "\n\n"),
        "\n".join(sentences(PARAGRAPHS)),
        "\n".join(sentences(PARAGRAPHS)).lower().replace(".", ""),
        "\n".join(PROSE.lower().split()),
        "the cat sat on the mat\nthe dog sat on the log\n" * 20,
        "brake pad\nmaster cylinder\nbrake fluid reservoir\nrotor\nhand brake cable\n",
        "Methods\nmRNA was taken from each sample, and it was frozen within the hour.",
        "\n".join([*PARAGRAPHS, "The heat is given by", "where m is the mass.", *PARAGRAPHS]),
        "word " * 50_000,
        "",
    ],
    ids=range(12),
)
def test_text_that_is_not_wrapped_is_left_alone(text):
    assert unwrap(text) == text


def test_list_items_and_underlined_headings_stay_apart():
    text = (
        "Before the Journey\n"
        "==================\n"
        "Every driver should make a few checks before a long\n"
        "journey, and the most useful of them are these four\n"
        "- the depth of the tread on each of the four tyres\n"
        "- the level of the oil, with the engine cold and the\n"
        "  car on level ground\n"
        "1. the lights\n"
        "2. the horn\n"
        "None takes long."
    )
    assert lines(text) == [
        "Before the Journey",
        "==================",
        "Every driver should make a few checks before a long journey, and the most useful of "
        "them are these four",
        "- the depth of the tread on each of the four tyres",
        "- the level of the oil, with the engine cold and the car on level ground",
        "1. the lights",
        "2. the horn",
        "None takes long.",
    ]


def test_a_heading_that_fills_the_line_stays_apart():
    heading = "How a mechanic finds the fault in a hydraulic brake line"
    assert heading in lines(f"{wrapped(58)}\n{heading}\n{textwrap.fill(PARAGRAPHS[4], 58)}")


def test_a_narrow_quotation_is_unwrapped_too():
    quotation = textwrap.indent(textwrap.fill(PARAGRAPHS[4], 36), "    ")
    assert lines(f"{wrapped(90)}\n\n{quotation}\n\n{wrapped(90)}").count(PARAGRAPHS[4]) >= 1
    assert lines(f"{PROSE}\n{quotation}\n{PROSE}").count(PARAGRAPHS[4]) == 3


def test_a_long_text_is_joined_across_its_parts(monkeypatch):
    monkeypatch.setattr(unwrapping, "_PART_LENGTH", 100_000)
    text = "\n\n".join([wrapped(72, "\n\n")] * 250)
    assert sentences(lines(text)) == sentences(PARAGRAPHS) * 250

import json
import re
from dataclasses import replace

import pytest

from explorer.lessons.library import BUNDLED
from explorer.lessons.playing import explain, play
from explorer.options import launch_from, parser
from explorer.session import Session

HEAD = "corpus: walkthrough\nmethod: paper\ndelta: 0.7\n"
HIGHER = """\
# Ask
@guess Which has the higher PMI with industry?
@choice car = {pmi car industry: pmi}
@choice automobile = {pmi automobile industry: pmi}
@answer highest
"""
SCORE = "# Ask\n@guess What is their score?\n@answer {sim car automobile: score}\n"
TYPED = "# Ask\n@guess Which adds most?\n@answer {sim car automobile: contributions.1.word}\n"
TALKED = "# Ask\n@guess Where was it given?\n\nIt was in Genoa.\n"
COUNTED = "# Ask\n@guess How many?\n\nThere are {kwic recession: total}.\n"


@pytest.fixture(scope="module")
def session(shared_cache):
    options = parser().parse_args(["--cache-dir", str(shared_cache), "--no-config"])
    return Session(launch_from(options, False, print), lambda *_: None, print)


def copies(showing):
    return showing.to_dict(), replace(showing, student=True).to_dict()


@pytest.fixture
def both(session, write):
    """The teacher's copy and the students', as JSON data."""
    return lambda text: copies(play(session, session.corpus, str(write(HEAD + text, "a.lesson"))))


@pytest.mark.parametrize(
    ("guess", "later"),
    [
        (HIGHER, "@figure lists car automobile"),
        (HIGHER, "@figure sums car automobile"),
        (HIGHER, "@command neighbours industry"),
        (HIGHER, "So Automobile wins."),
        (HIGHER, "The winner had 3.03."),
        (HIGHER, "| winner |\n|---|\n| {neighbours industry: words.length} automobile |"),
        (SCORE, "@figure score car automobile"),
        (SCORE, "Their sums are {sim automobile car: sums}."),
        (SCORE, "@let s = {sim car automobile: sums.1}\nOne sum is {s}."),
        (SCORE, "That makes about 3.1."),
        (TYPED, "It was *recession*."),
        (TALKED, "As we said, it was in Genoa."),
        (COUNTED, "@command kwic recession"),
    ],
)
def test_what_is_about_an_earlier_guess_is_left_out(both, guess, later):
    whole, sheet = both(f"{guess}\n# Later\nFirst words.\n\n{later}\n\n@figure pmi job fall")
    first, left_out, *rest = sheet["steps"][1]["blocks"]
    assert (first, rest) == ({"text": "First words."}, whole["steps"][1]["blocks"][-len(rest) :])
    assert left_out == {"text": "Left out, since it would give away an answer."}
    assert "pmi(fall, job)" in str(rest[0])


@pytest.mark.parametrize(
    ("earlier", "guess", "stays"),
    [
        ("@figure counts car automobile industry", HIGHER, True),
        ("We follow *automobile*, {pmi automobile industry: fb} times.", HIGHER, True),
        ("@figure pmi automobile industry", HIGHER, False),
        ("@figure sums car automobile", SCORE, True),
        ("@figure score car automobile", SCORE, False),
        ("@command sim car automobile", TYPED, False),
        ("@figure shared car automobile", TYPED, False),
        ("@figure sentences car automobile", TYPED, True),
        ("Mark the word recession.", TYPED, False),
        ("@figure counts car automobile recession", COUNTED, False),
        ("It is {sim car automobile: contributions.1.word}.", TYPED, False),
    ],
)
def test_what_a_class_has_seen_stays_unless_it_states_the_answer(both, earlier, guess, stays):
    whole, sheet = both(f"# Before\n{earlier}\n{guess}")
    assert (sheet["steps"][0] == whole["steps"][0]) == stays


def test_a_tree_is_given_only_beside_its_rival(session, write):
    phrase = "lung function test"
    text = (
        f"# A\n@figure readings {phrase}\n# B\n@figure tree {phrase}\n# C\n@guess Which?\n"
        f"@choice {{readings {phrase}}}\n@answer {{bracket {phrase}: bracketed}}"
    )
    _, sheet = copies(play(session, session.corpus, str(write(text, "a.lesson"))))
    assert ["[lung" in str(step) for step in sheet["steps"]] == [True, False, True]


def test_a_title_and_a_later_question_get_a_blank(both):
    _, sheet = both(
        HIGHER + "# Why automobile wins\n@guess Why is that of automobile 3.030?\n@answer fb\n\n"
        "@guess How often is there an automobile?\n@answer {kwic automobile: total}"
    )
    step = sheet["steps"][1]
    assert [step["title"], *(block["text"] for block in step["blocks"])] == [
        "Why _____ wins",
        "Guess: Why is that of _____ _____?",
        "Guess: How often is there an automobile?",
    ]


@pytest.mark.parametrize("asked", [*BUNDLED, "car automobile", "exhaust gas temperature"])
def test_no_bundled_sheet_has_an_answer_and_each_has_every_question(session, asked):
    corpus = session.corpus
    showing = (
        play(session, corpus, asked)
        if asked in BUNDLED
        else explain(session, corpus, asked.split())
    )
    whole, sheet = copies(showing)
    questions = [
        [
            (x["text"], x["choices"])
            for step in copy["steps"]
            for x in step["blocks"]
            if "choices" in x
        ]
        for copy in (whole, sheet)
    ]
    assert questions[0] == questions[1]
    assert sheet["values"] == {}
    student = replace(showing, student=True)
    printed = json.dumps(sheet) + student.to_html() + student.to_markdown() + str(student.rows())
    for place, step in enumerate(showing.steps):
        later = [x for s in sheet["steps"][place + 1 :] for x in s["blocks"] if "choices" not in x]
        for guess in step.guesses:
            assert not [x for x in guess.scores if x % 1 and f"{x:.3f}" in printed]
            if guess.solution not in ("", "yes", "no"):
                assert not re.search(rf"(?<![\w.]){re.escape(guess.solution)}(?!\w)", str(later))


def test_a_step_names_only_the_settings_that_move_it(both):
    parts = {
        "@figure sentences car automobile": "",
        "@command kwic car": "",
        "@figure window car industry": "α",
        "It reaches {sim car automobile: parameters.alpha}.": "α",
        "@figure beta car automobile": "δ",
        "@command neighbours car": "αδ",
        "It is {sim car automobile: score}.": "αδγ",
    }
    whole, _ = both("".join(f"# Step\n{part}\n" for part in parts))
    named = [
        "".join(sorted(set("αδγ") & set(step["setting"]), key="αδγ".index))
        for step in whole["steps"]
    ]
    assert named == list(parts.values())


@pytest.mark.parametrize(("letter", "name"), [("α", "alpha"), ("δ", "delta"), ("γ", "gamma")])
def test_a_step_that_a_setting_moves_names_it(session, letter, name):
    corpora = session.corpus, session.corpus.with_settings(**{name: 4})
    # The first six follow a word that the score itself chooses.
    usual, other = (explain(session, x, ["car", "road"]).to_dict()["steps"][6:] for x in corpora)
    moved = [a for a, b in zip(usual, other, strict=True) if a["blocks"] != b["blocks"]]
    assert {letter in step["setting"] for step in moved} == {True}

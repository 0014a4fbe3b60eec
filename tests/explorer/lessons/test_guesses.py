import pytest

from engine.exercises.results import Answer


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        (Answer(("Roget's thesaurus",)), ["roget’s  THESAURUS."], ["Roget", ""]),
        (Answer(("café", "tea")), ["cafe\u0301", "tea"], ["cafe", "café tea"]),
        (Answer(("[a [b c]]",)), ["a [b c]", "(a (b c))"], ["[a b] c", "a b c"]),
        (Answer(("[[a b] [c d]]",)), ["[a b] [c d]"], ["a b [c d]"]),
        (Answer(("C++",)), ["c++"], ["C", "C#"]),
        (Answer(("1.5",)), ["1.5"], ["-1.5"]),
        (Answer((1298,)), ["1298", "1,298", "1 298"], ["1297", "12 98", "many", "nan"]),
        (Answer((0.764,), 0.1), ["0.7", ".8", "0,7", "0.864"], ["0.66", "7"]),
        (Answer((-2.0,), 0.5, relative=True), ["-1", "−3"], ["2", "-3.1"]),
        (Answer((6,), 4), ["10%", "10 %"], ["11%"]),
    ],
)
def test_what_counts_as_an_answer(answer, right, wrong):
    assert list(filter(answer.accepts, right + wrong)) == right


@pytest.mark.parametrize(
    ("lines", "choices", "solution"),
    [
        ("@answer {stats: tokens}", [], "70"),
        ("@answer {pmi car industry: plain} within 0.1", [], "1.807"),
        ("@choice oui\xa0|\xa0non\n@answer non", ["oui", "non"], "non"),
        ("@answer 2006", [], "2006"),
        ("@answer car | automobile", [], "car or automobile"),
        ("@answer {sim car automobile: x.word}", [], "driver, engineer, company or 20 others"),
        ("@choice yes | no\n@answer {sim car automobile: x.1.shared}", ["yes", "no"], "no"),
        ("@choice C | C++\n@answer C++", ["C", "C++"], "C++"),
        ("@choice polish | Polish\n@answer Polish", ["polish", "Polish"], "Polish"),
        ("@choice Yes! | No\n@answer yes", ["Yes!", "No"], "Yes!"),
        ("@choice -1 | 1\n@answer 1", ["-1", "1"], "1"),
        ("@choice a | b\n\nTalk about it.", ["a", "b"], None),
        (
            "@choice met = {pmi car industry: plain}\n"
            "@choice never = {pmi car automobile: plain}\n@answer lowest",
            ["met", "never"],
            "never",
        ),
        (
            "@choice a = {stats: tokens}\n@choice b = {stats: tokens}\n@answer highest",
            ["a", "b"],
            "a or b",
        ),
    ],
)
def test_a_guess_has_its_choices_and_solution(lesson, lines, choices, solution):
    shown = lesson(f"corpus: walkthrough\nmethod: paper\ndelta: 0.7\n# A\n@guess Which?\n{lines}")
    guess = {"text": "Guess: Which?", "choices": choices, "answer": solution}
    assert shown["steps"][0]["blocks"][0] == guess


@pytest.mark.parametrize(("words", "trees"), [(3, 2), (4, 5), (5, 0)])
def test_the_readings_of_a_phrase_are_its_choices(lesson, words, trees):
    phrase = " ".join(["diesel", "fuel", "injection", "pump", "system"][:words])
    guess = f"@guess How?\n@choice {{readings {phrase}}}\n@answer {{bracket {phrase}: bracketed}}"
    assert len(set(lesson(f"# A\n{guess}")["steps"][0]["blocks"][0]["choices"])) == trees

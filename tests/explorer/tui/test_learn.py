import re

from engine.settings import Settings
from explorer.lessons.library import BUNDLED
from explorer.lessons.playing import syllabus

OWN = """\
title: Pets
corpus: pets.txt

# Who purrs?
@guess How often is there a cat?

It is there {kwic cat: total} times [/b].

# Neighbours
@command neighbours cat
"""

QUIZ = """\
corpus: walkthrough
method: paper
delta: 0.7

# Chosen
@guess Which has the higher PMI with industry?
@choice car = {pmi car industry: plain}
@choice automobile = {pmi automobile industry: plain}
@answer highest

# Near
@guess How many tokens are there?
@answer {stats: tokens} within 5%

# Typed
@guess Name a shared word.
@answer {sim car automobile: contributions.word}

# Passed
@guess When was the paper written?
@answer 2006
"""


def place(user):
    return tuple(map(int, re.search(r"step (\d+) of (\d+)", user.screen).groups()))


async def play(user, key):
    """Every screen up to the end, where the key changes nothing. Each must fit."""
    screens = []
    while not screens or screens[-1] != user.screen:
        screens.append(user.screen)
        assert user.app.query_one("#stage").max_scroll_y == 0, user.screen
        await user.press(key)
    return screens


async def test_every_lesson_is_listed_and_plays_to_its_tally_on_a_small_screen(launch):
    async with launch() as user:
        await user.press("f8")
        assert all(lesson.title in user.screen for lesson in syllabus().lessons)
        assert ":exercises sets a quiz" in user.words
        for name in BUNDLED:
            await user.enter(name)
            *_, last, tally = await play(user, "space")
            assert re.search(r"step (\d+) of \1", last)
            assert "Your guesses" in tally


async def test_each_pair_of_keys_goes_forward_and_back(launch, write):
    write(QUIZ, "quiz.lesson")
    async with launch() as user:
        await user.enter(":lesson quiz.lesson")
        for forward, back in ("space", "backspace"), ("right", "left"), ("pagedown", "pageup"):
            screens = await play(user, forward)
            assert len(screens) == 9
            assert await play(user, back) == screens[::-1]


async def test_guesses_are_chosen_or_typed_and_end_in_a_tally(launch, write):
    write(QUIZ, "quiz.lesson")
    async with launch() as user:
        await user.enter(":lesson quiz.lesson")
        assert "1. car 2. automobile Press its number" in user.words
        await user.press("7")
        assert "Choose a number from 1 to 2" in user.words
        await user.press("1")
        assert "✗ You said car. Answer: automobile" in user.words
        await user.press("left", "2")  # The first answer stands.
        assert "✗ You said car." in user.words
        await user.press("space")
        await user.enter("many")
        assert "Write it in digits" in user.words
        await user.enter("72")
        assert "✓ Right: 70. You said 72." in user.words
        await user.press("space")
        await user.enter("Recession")
        assert "✓ Right: recession or industry" in user.words
        await user.press("space", "space")
        assert "Answer: 2006" in user.words
        await user.press("space")
        assert "2 of 3 right, and 1 not answered." in user.words
        assert "✗ 1. Chosen car automobile ✓ 2. Near 72 70" in user.words
        await user.press("ctrl+l")
        await user.enter("quiz.lesson")
        await user.press("end", "space", "space")
        assert "No guess was answered." in user.words


async def test_a_change_of_settings_marks_the_answers_again(launch, write):
    text = "corpus: walkthrough\n# A\n@guess How often?\n@answer {pmi automobile industry: fb}"
    write(text, "quiz.lesson")
    async with launch() as user:
        await user.enter(":lesson quiz.lesson")
        await user.enter("6")
        assert "✗ You said 6. Answer: 7" in user.words
        await user.enter(":set alpha 1")
        assert "✓ Right: 6." in user.words


async def test_exercises_are_a_quiz_in_the_app(launch, ask):
    key = ask("exercises --count 1 --key", "--delta", "auto")["steps"]
    answers = [block["answer"] for step in key for block in step["blocks"] if "answer" in block]
    async with launch() as user:
        await user.enter(":exercises --count 1")
        for answer in answers:
            await user.enter(answer)
            await user.press("space")
        assert "5 of 5 right." in user.words


async def test_the_lesson_on_screen_is_exported_as_a_handout(launch, write):
    folder = write(QUIZ, "quiz.lesson").parent
    async with launch() as user:
        await user.press("f8")
        await user.enter("quiz.lesson")
        await user.enter(":export all.html")
        await user.enter(":export class.html --student")
        assert place(user) == (1, 4)
    whole, student = ((folder / f"{name}.html").read_text("utf-8") for name in ("all", "class"))
    assert ("2006" in whole, "2006" in student, "When was" in student) == (True, False, True)


async def test_markdown_is_shown_without_its_signs(launch, write):
    write("# A\n1. **bold** " + "long " * 15 + "\n2. two\n   - `[/b]`", "prose.lesson")
    async with launch() as user:
        await user.enter(":lesson prose.lesson")
        first = next(n for n, line in enumerate(user.lines) if "1. bold long" in line)
        assert user.lines[first + 1 : first + 4] == ["      long long", "   2. two", "      • [/b]"]


async def test_demo_starts_the_walkthrough_and_a_number_leads_to_its_own_corpus(launch, write):
    async with launch("--demo", write("The car industry is a car industry.")) as user:
        assert "sign recession car industry" in user.screen
        await user.press("space")
        assert "[ pursuit accident claim car driver exclude ]" in user.screen
        await user.press("down", "right")
        before = user.screen
        await user.press("enter")
        assert "car + industry, 3 lines" in user.screen
        await user.press("escape")
        assert user.screen == before
        await user.press("right")
        assert "[ soak motorist company car driver risky ]" in user.screen
        await user.press("f4", "f8", "end")
        assert "3.1029" in user.screen


async def test_settings_move_the_numbers_that_the_lesson_leaves_open(launch):
    async with launch("--demo") as user:
        await user.press("end", "f2")
        assert "This lesson fixes method" in user.screen
        await user.press("f3", "right")
        assert "▸δ 0.7◂" in user.screen
        await user.press("up", "escape")
        assert "This lesson fixes delta" in user.screen
        assert "3.1029" in user.screen
        assert user.app.navigator.session.corpus.settings == Settings(delta="auto")
        await user.enter(":set gamma 1")
        assert place(user) == (10, 10)
        assert "5.574 / 23" in user.screen
        await user.press("f3", "right", "right", "d", "escape", "left")
        assert "3.030³ + 2.544³" in user.screen


async def test_a_teachers_own_file_with_a_guess_and_a_mistake(launch, write):
    write("The cat purrs. The cat purrs. A dog barks at the cat. Fish swim.", "pets.txt")
    path = write(OWN.replace("total", "totl"), "my lesson.txt")
    async with launch("--delta", 0.1) as user:
        await user.press("f8")
        await user.enter("my lesson.txt")
        assert "my lesson.txt, line 7: There is no key “totl”" in user.words
        path.write_text(OWN)
        await user.press("enter")
        assert "Guess: How often is there a cat?" in user.screen
        assert "3 times" not in user.screen
        await user.press("space")
        assert "It is there 3 times [/b]." in user.screen
        path.write_text(OWN.replace("It is there", "We meet it"))
        await user.press("ctrl+r")
        assert "We meet it 3 times" in user.screen
        # A PMI's working, and the count in it, are of the lesson's corpus and not the open one.
        await user.press("space", "down", "right", "enter")
        assert "“purr” is number 1 in the list of “cat”" in user.screen
        await user.press("down", "enter")
        assert "cat + purr, 2 lines" in user.screen


async def test_a_pair_of_the_open_corpus_is_explained_by_either_method(launch, ask):
    scores = [
        ask("sim lung chest", "--delta", "auto", "--method", m)["score"]
        for m in ("refined", "paper")
    ]
    async with launch() as user:
        await user.press("f8")
        await user.enter("lung chest")
        await play(user, "space")
        await user.press("left", "left")
        assert f"{scores[0]:.4f}" in user.screen
        await user.press("f2")
        assert f"{scores[1]:.4f}" in user.screen


async def test_a_phrase_is_explained_from_any_tab(launch):
    async with launch(size=(140, 40)) as user:
        await user.enter(":explain active lung disease")
        screens = await play(user, "space")
        assert any("“active” modifies “lung disease”" in screen for screen in screens)
        await user.press("ctrl+l", "down", "enter")
        assert "Two words for one thing" in user.screen


async def test_a_step_too_tall_for_the_screen_scrolls(launch, write):
    write("# Long\n" + "".join(f"Line {n}.\n\n" for n in range(10)), "long.lesson")
    async with launch() as user:
        await user.enter(":lesson long.lesson")
        assert "Line 9." not in user.screen
        await user.press("down", "down", "down")
        assert "Line 9." in user.screen

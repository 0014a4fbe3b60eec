import pytest

from explorer.lessons.library import BUNDLED


def test_lesson_lists_the_lessons(ask):
    assert [each["name"] for each in ask("lesson")["lessons"]] == list(BUNDLED)
    assert ask("lesson 1") == ask("lesson walkthrough")


def test_the_console_prints_every_step_with_its_answer(cli):
    out = cli("-c", "lesson walkthrough").out
    assert all(f"Step {number} of 10" in out for number in range(1, 11))
    assert "3.1029" in out
    assert "next key" not in out


def test_a_lesson_has_rows_for_csv(cli):
    lines = cli("--format", "csv", "-c", "lesson walkthrough").out.splitlines()
    assert lines[0].endswith("step,title,text")
    assert any(line.startswith("10,The score,") and "3.1029" in line for line in lines)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("lesson nothing", "none of the lessons: walkthrough"),
        ("explain car", "two words"),
        ("explain car automobil", "“automobil” is not in this corpus"),
        ("explain the car", "stop word"),
    ],
)
def test_a_bad_request_gets_one_line(cli, command, message):
    run = cli("-c", command)
    assert (run.status, run.err.count("\n")) == (1, 1)
    assert message in run.err
    assert ".lesson" not in run.err


@pytest.mark.parametrize("method", ["paper", "refined"])
@pytest.mark.parametrize("text", ["Cats. Dogs.", "Cats purr. Cats purr. Dogs bark. Dogs bark."])
def test_a_pair_with_nothing_in_common_is_explained(cli, write, text, method):
    run = cli(write(text), "--method", method, "-c", "explain cats dogs")
    assert run.status == 0, run.err
    assert "None." in run.out
    assert "0.0000" in run.out


def test_a_word_can_be_explained_against_itself(cli):
    assert "1.0000" in cli("-c", "explain car cars").out


def test_odd_tokens_stay_text(cli, write):
    corpus = write("--a {b} [/b] c:d\n{b} --a [/b] c:d\n" * 3)
    run = cli(corpus, "--preprocessed", "-c", "explain -- --a {b}")
    assert run.status == 0, run.err
    assert "How alike are --a and {b}?" in run.out


@pytest.mark.parametrize("phrase", ["cabin air filter", "purple zebra crossing"])
def test_an_undecided_phrase_says_so(cli, phrase):
    run = cli("--method", "paper", "-c", f"explain {phrase}")
    assert run.status == 0, run.err
    assert "Undecided" in run.out


def test_a_long_phrase_ends_at_the_tree_that_bracket_gives(ask):
    phrase = "simply typed lambda calculus"
    tree = next(s for s in ask(f'explain "{phrase}"')["steps"] if s["title"] == "The tree")
    assert tree["blocks"][0]["title"] == ask(f"bracket {phrase}")["bracketed"]

"""Whatever a lesson file holds, it plays and prints, or gets a message of ours."""

from random import Random

import pytest

from engine.progress import no_progress
from explorer.lessons.playing import play
from explorer.lessons.script import LessonError
from explorer.options import launch_from, parser
from explorer.session import Session

LINES = (
    *("# Step", "", "", "word", "- a", "1. a", "   - b", "    x", "> q", "```", "~~~", "// c"),
    *("| a | b |", "|---|--:|", "| a | b |\n|---|---|\n| 1 | 2 |", "@spoiler", "@set alpha 2"),
    *("@guess Q?\n@answer 3 within 10%", "@guess Q?\n@choice a | b\n@answer b", "@guess Q?\n\nA."),
    *("@guess Q?\n@choice a = {stats: tokens}\n@answer lowest", "@let n = {n} car"),
    *("@figure counts car car industry", "@command kwic car", "{sim car industry: x.word}"),
)
SIGNS = (
    *'*_`[]()<>\\|!#&:=%@"{} \t\x00\x1b\u2028\ue000é字',
    *("**", "{n}", "\\{", "](x)", "<b>", "&#xE000;", "\ue0009\ue000", " | ", "1e999", "٣"),
)


@pytest.fixture
def played(shared_cache, sample, write):
    arguments = [str(sample / "walkthrough.txt"), "--cache-dir", str(shared_cache)]
    session = Session(launch_from(parser().parse_args(arguments), False, print), no_progress, print)

    def played(text):
        showing = play(session, session.corpus, str(write(text, "any.lesson")))
        return showing.to_html(), showing.to_markdown(), showing.rows(), showing.to_dict()

    return played


def test_lessons_with_stray_signs(played):
    # The accent makes the file plainly UTF-8, so that a control character does not make it binary.
    random, whole = Random(1), 0
    for _ in range(400):
        text = "\n".join(["# Start\ndébut", *random.choices(LINES, k=random.randint(1, 6)), "last"])
        for _ in range(random.randint(0, 4)):
            place = random.randrange(len(text))
            text = text[:place] + random.choice(SIGNS) + text[place:]
        try:
            page, *_ = played(f"@let n = car\n{text}")
        except LessonError as error:
            message = str(error)
        else:
            message, whole = "any.lesson", whole + 1
            assert not set(page) & set("\x00\x1b"), text
            assert "<b>" not in page, text
        assert message.startswith("any.lesson"), text
    assert 100 < whole < 350


@pytest.mark.parametrize(
    "text",
    ["*" * 3000 + "deep" + "*" * 3000, "> " * 3000 + "deep", "- " * 3000 + "deep"],
    ids=["stress", "quotation", "list"],
)
def test_deep_nesting_is_refused_and_not_lost(played, text):
    with pytest.raises(LessonError, match=r"line 2: .* nested too deeply"):
        played(f"# A\n{text}")

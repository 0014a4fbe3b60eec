"""The steps of docs/tutorial.md at 80×24: each shows what the page says, and cuts no word."""

from pathlib import Path

import pytest

TUTORIAL = Path(__file__).parents[3] / "docs" / "tutorial.md"

# A line to enter or keys to press, and what is then on screen.
SECTIONS = {
    "words": [
        ("car automobile", "● in both lists"),
        (["down", "space"], "space shared words"),
        (["space", "enter"], "car + "),
        (["escape", "ctrl+r"], "The neighbours that they share"),
        (["escape", "/"], "^e formula"),
        (["ctrl+e"], "Its parts"),
        (["escape", "ctrl+l"], "a new ___"),
        (["ctrl+l", "ctrl+y"], "· paper"),
        (["ctrl+y", "ctrl+g", "up"], "▸α 12◂"),
        (["d", "escape", "/"], "α 10"),
        ("car lung", "Not related"),
        ("car", "1 automobile"),
        (["down", "c"], "Nouns most like car"),
        (["ctrl+l"], "most related to car"),
        (":contrast car automobile", "only automobile"),
    ],
    "phrases": [
        (["ctrl+n"], "noun phrases"),
        ("fuel injection system", "undecided"),
        (["space"], "left-branching ✓"),
        (["enter"], "fcco(fuel, injection)"),
        (["escape", "/"], "step 2"),
        ("exhaust gas temperature", "undecided"),
        (["end"], "agrees with the ladder"),
    ],
    "terms and lines": [
        (["f6", "down"], "Examples"),
        (["w"], "4 seen twice"),
        (["escape", "a", "r", "u"], "1 done"),
        (["e", "enter"], "to glossary.xlsx"),
        (":export glossary.tbx glossary", "to glossary.tbx"),
        (["f7"], "wild*card"),
        ("brake*", "brakes"),
        (["s"], "by left context"),
        (["enter"], "esc close"),
    ],
}


@pytest.mark.parametrize("section", SECTIONS)
async def test_the_steps_of_a_section(launch, cut_words, section):
    async with launch() as user:
        for step, expected in SECTIONS[section]:
            if isinstance(step, str):
                assert f"`{step}`" in TUTORIAL.read_text("utf-8")
                await user.enter(step)
            else:
                await user.press(*step)
            assert expected in user.words, user.screen
            # A dialog covers a part of the words behind it.
            assert user.app.screen.is_modal or not cut_words(user.screen), user.screen

import pytest

TEXT = (
    "It has a cell line. " * 6
    + "We saw the cell line growth. "
    + "We saw a cell growth factor. " * 6
)


@pytest.fixture
def cells(write):
    return write(TEXT), "--method", "paper"


async def test_stepping_down_the_ladder_and_back(launch, cells):
    async with launch(*cells) as user:
        await user.press("f5")
        await user.enter("cell line growth")
        assert "step 1 of 3" in user.words
        assert "fco cell · line 7 cell · growth 7 ×1.5 undecided" in user.words
        assert "×5" not in user.screen
        await user.press("down", "space")
        assert "ficco cell · line 6 cell · growth 0 ×5 ◀ left" in user.words
        await user.press("down")
        assert "[[cell line] growth]" in user.screen
        assert "└─── growth" in user.screen
        await user.press("up", "up")
        assert "step 2 of 3" in user.words
        assert "×5" not in user.screen


async def test_enter_on_a_count_shows_its_lines(launch, cells):
    async with launch(*cells) as user:
        await user.press("f5")
        await user.enter("cell line growth")
        await user.press("down", "right", "enter")
        assert "fcco(cell, growth), 6 lines" in user.words
        await user.press("escape")
        assert "step 2 of 3" in user.words


async def test_picking_a_phrase_from_the_list(launch, cells):
    async with launch(*cells) as user:
        await user.press("f5")
        assert "2 noun phrases of three or more words" in user.words
        await user.press("down", "down", "enter")
        assert "cell line growth 1× in all" in user.words
        await user.press("escape")
        await user.enter("factor")
        assert "1 noun phrase of" in user.words


async def test_an_undecided_case_says_so(launch, cells):
    async with launch(*cells) as user:
        await user.press("f5")
        await user.enter("kitchen towel rack")
        await user.press("end")
        assert "Undecided" in user.screen


async def test_a_factor_changes_the_deciding_rung(launch, cells):
    async with launch(*cells) as user:
        await user.press("f5")
        await user.enter("cell line growth")
        await user.press("f3", "right", *["down"] * 5)
        assert "decided by ficco → fcco" in user.words


async def test_another_language_gets_no_english_rules(launch, write):
    async with launch(write("Le chat noir dort sur le toit."), "--language", "fr") as user:
        for tab in ("f5", "f6"):
            await user.press(tab)
            assert "✗" in user.lines[3]
            assert "French" in user.screen

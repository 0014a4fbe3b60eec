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
        assert "step 1" in user.words
        assert "Kit's ladder: cell · line against cell · growth" in user.words
        assert "fco in one noun phrase 7 : 7 needs more than 1.5 × 7 undecided" in user.words
        assert "6 : 0" not in user.words
        assert " of 3" not in user.words
        await user.press("down", "space")
        assert "ficco as a whole phrase 6 : 0 6 > 5 × 0 ◀ left" in user.words
        await user.press("down")
        assert "[[cell line] growth]" in user.screen
        assert "left-branching ✓" in user.screen
        await user.press("up", "up")
        assert "step 2" in user.words
        assert "6 : 0" not in user.words


async def test_each_reading_has_its_tree_its_count_and_its_lines(launch, cells):
    async with launch(*cells) as user:
        await user.burst("f5", *"cell line growth", "enter")
        await user.press("space")
        panes = [line for line in user.lines if line.startswith(" │")]
        left, right = (
            " ".join(" ".join(line[at : at + 37] for line in panes).split()) for at in (2, 41)
        )
        assert left.startswith("┌────┴────┐ ┌──┴──┐ │ cell line growth cell · line fcco 7")
        assert right.startswith("┌───┴────┐ │ ┌──┴───┐ cell line growth cell · growth fcco 6")
        assert "has a cell line" in left
        assert "cell growth factor" in right


async def test_the_list_hides_its_trees_until_the_class_has_guessed(launch, cells):
    async with launch(*cells, size=(140, 40)) as user:
        await user.press("f5", "down", "down")
        assert "[[cell line] growth]" in user.screen
        assert "left-branching ✓" in user.screen
        await user.press("h")
        assert not {"[", "✓"} & set(user.screen)
        await user.press("enter")
        assert "your guess" in user.screen
        assert "right-branching" in user.screen
        assert "7" not in "".join(user.lines[6:-2])
        await user.press("space")
        assert "step 1" in user.words
        await user.press("escape", "space")
        assert "[[cell line] growth]" in user.screen
        assert "cell growth factor" in user.lines[7]
        await user.press("h")
        assert "[" in user.lines[7]


GALAXIES = (
    "We saw a massive galaxy. " * 2
    + "We saw a galaxy cluster. " * 15
    + "We saw the massive galaxy cluster. We saw the elk fen rim. We saw a cell line test."
    + " We saw a cell line."
)


async def test_the_second_opinion_follows_the_rungs_and_its_counts_open(launch, write):
    async with launch(write(GALAXIES)) as user:
        await user.burst("f5", *"massive galaxy cluster", "enter")
        assert "2 > 1.5 × 0 ◀ left" in user.words
        assert user.words.count("not needed") == 2
        assert "opinion" not in user.words
        await user.press("space")
        assert "The second opinion overrules the ladder, chiefly as" in user.words
        assert "in this corpus 2 : 15" in user.words
        await user.press("down", "down", "right", "enter")
        assert "galaxy cluster, 15 lines" in user.words
        await user.press("escape")
        assert "step 2" in user.words
        await user.press("space")
        assert "[massive [galaxy cluster]]" in user.screen
        assert "right-branching ✓" in user.screen
        assert "saw a massive galaxy" in user.words


async def test_r_narrows_the_list_by_the_rung_that_decides(launch, write):
    async with launch(write(GALAXIES)) as user:
        await user.press("f5", "down")
        for heading in ("2 noun phrases", "decided by no rung", "is overruled", "3 noun phrases"):
            await user.press("r")
            assert heading in user.words


async def test_enter_on_a_count_shows_its_lines(launch, cells):
    async with launch(*cells) as user:
        await user.press("f5")
        await user.enter("cell line growth")
        await user.press("down", "right", "enter")
        assert "fcco(cell, growth), 6 lines" in user.words
        await user.press("escape")
        assert "step 2" in user.words


async def test_picking_a_phrase_from_the_list(launch, cells):
    async with launch(*cells) as user:
        await user.press("f5")
        assert "2 noun phrases with more than one reading" in user.words
        await user.press("down", "down", "enter")
        assert "cell line growth 1× in all" in user.words
        await user.press("escape")
        await user.enter("factor")
        assert "1 noun phrase with" in user.words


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
        assert "decides was ficco, now fcco" in user.words


async def test_another_language_gets_no_english_rules(launch, write):
    async with launch(write("Den svarta katten sover på taket."), "--language", "sv") as user:
        for tab in ("f5", "f6"):
            await user.press(tab)
            assert "✗" in user.lines[3]
            assert "Swedish" in user.screen

"""Typing in bursts, and getting about with no function keys."""

from textual import events

from explorer.tui.views.tabs import TABS


async def test_a_burst_of_keys_keeps_its_order(launch):
    async with launch() as user:
        await user.burst(*"carx", "backspace", *" lung")
        assert user.lines[2] == " > car lung"
        await user.burst("ctrl+u", *"ar bus", "home", "c", "end", "ctrl+w", *"engine")
        assert user.lines[2] == " > car engine"
        user.app.post_message(events.Key("ctrl+u", None))
        user.app.post_message(events.Paste("lung chestx"))
        await user.burst("backspace", "enter")
        assert "lung chest" in user.lines[2]
        assert "✗" not in user.screen


async def test_an_answer_leaves_the_next_line_as_far_as_it_was_typed(launch):
    async with launch() as user:
        await user.burst(*"car lung", "enter", *"doctor phys")
        assert "X car" in user.words
        await user.burst(*"ician", "enter")
        assert "Y physician" in user.words


async def test_a_burst_follows_the_focus_into_a_tab_and_a_dialog(launch, write):
    write("Cats purr.", "second.txt")
    async with launch(write("Dogs bark.")) as user:
        await user.burst("f7", *"dogx", "backspace", "enter")
        assert "1 line" in user.words
        await user.burst("ctrl+o", *"second.txtx", "backspace", "enter")
        assert "second.txt" in user.lines[0]


async def test_chords_do_what_the_function_keys_do(launch):
    async with launch() as user:
        for name in (*list(TABS)[1:], "similarity"):
            await user.press("ctrl+n")
            assert user.app.navigator.here.view == name
        await user.press("ctrl+b")
        assert user.app.navigator.here.view == list(TABS)[-1]
        await user.press("ctrl+y")
        assert "· paper ·" in user.lines[0]
        await user.press("ctrl+g")
        assert "▸α" in user.screen


async def test_a_question_mark_opens_help_unless_it_goes_on_from_text(launch):
    async with launch() as user:
        assert "? help" in user.lines[-1]
        await user.press("?")
        assert "esc close" in user.screen
        await user.press("?", "down", "?")
        assert "esc close" in user.screen
        await user.press("escape", "f7")
        await user.type("c?r")
        assert user.lines[2] == " > c?r"
        assert "F1 help" in user.lines[-1]


async def test_the_foot_offers_whole_keys_and_only_those_that_work(launch):
    async with launch(size=(60, 18)) as user:
        assert "back" not in user.lines[-1]
        assert all(name.title() in user.lines[1] for name in TABS)
        await user.press("f6")
        assert user.lines[-1].endswith("esc back")
        assert "accept" not in user.lines[-2]
        await user.press("down")
        assert "accept" in user.lines[-2]


async def test_the_prompt_offers_only_what_it_can_do_and_hints_have_a_colon(launch):
    async with launch("--no-config") as user:
        await user.press("f7")
        assert user.lines[-2].split() == ["enter", "ask"]
        await user.type("automo")
        assert "tab complete" in user.lines[-2]
        await user.burst("ctrl+u", *":zzzzzz", "enter")
        assert ":help lists the commands" in user.words

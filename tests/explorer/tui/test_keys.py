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
        for name in ("phrases", "terms", "concordance", "learn", "parts", "similarity"):
            await user.press("ctrl+n")
            assert user.app.navigator.here.view == name
        await user.press("ctrl+b")
        assert user.app.navigator.here.view == "parts"
        await user.press("ctrl+y")
        assert "· paper" in user.lines[0]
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
        assert all(name.title() in user.lines[1] for name in TABS if name != "results")
        await user.press("f6")
        assert "esc back" in user.lines[-1]
        assert "accept" not in user.lines[-1]
        await user.press("down")
        assert "accept" in user.lines[-1]


async def test_the_prompt_offers_only_what_it_can_do_and_hints_have_a_colon(launch):
    async with launch("--no-config") as user:
        await user.press("f7")
        assert user.lines[-1].split()[:3] == ["enter", "ask", "esc"]
        await user.type("automo")
        assert "tab complete" in user.lines[-1]
        await user.burst("ctrl+u", *":zzzzzz", "enter")
        assert ":help lists the commands" in user.words


async def test_results_is_a_tab_only_in_use_and_parts_only_with_parts(launch, write):
    async with launch(write("Dogs bark.")) as user:
        assert user.lines[1].split()[1::2] == [
            "Similarity",
            "Phrases",
            "Terms",
            "Concordance",
            "Learn",
        ]
        await user.press("ctrl+b")
        assert user.app.navigator.here.view == "learn"
        await user.enter(":stats")
        assert user.lines[1].endswith("Results")
        await user.press("f10")
        assert user.lines[1].endswith("Parts")


async def test_space_after_enter_goes_to_the_answer_and_never_wipes_the_prompt(launch):
    async with launch() as user:
        await user.burst(*"car automobile", "enter", "space")
        assert user.lines[2] == " > car automobile"
        assert "space shared words" in user.lines[-1]
        await user.enter("car")
        await user.enter(" lung")
        assert "Y lung" in user.words
        await user.burst("f5", *"fuel injection system", "enter", "space")
        assert user.lines[2] == " > fuel injection system"
        assert "left-branching ✓" in user.screen


async def test_a_slash_is_text_only_inside_a_line_or_at_the_start_of_a_path(launch):
    async with launch() as user:
        await user.enter("/car automobile")
        await user.enter(":set alpha 4")
        await user.type("//car/noun")
        assert user.lines[2] == " > car/noun"
        await user.burst("f8", *"//lessons/a")
        assert user.lines[2] == " > /lessons/a"


async def test_e_exports_the_glossary_once_there_is_one_and_elsewhere_what_is_listed(launch):
    async with launch("--decisions", "mine.jsonl") as user:
        await user.press("f6", "down", "a", "e", "enter")
        assert "1 row to glossary.xlsx" in user.words
        await user.press("E")
        assert user.lines[2] == " > :export terms.xlsx"
        await user.press("ctrl+u", "down", "g", "e", "enter", "y")
        assert "1 row to glossary.xlsx" in user.words
        await user.enter(":kwic brake")
        await user.press("e", "enter")
        assert "rows to concordance.xlsx" in user.words


async def test_help_groups_the_commands_and_enter_begins_one(launch):
    async with launch(size=(100, 100)) as user:
        await user.enter(":help")
        assert "Phrases bracket PHRASE" in user.words
        assert "Searching the text kwic QUERY" in user.words
        await user.press("down", "down", "enter")
        assert user.lines[3] == " > :sim"


async def test_the_demo_leads_into_the_papers_sentences_and_back(launch):
    async with launch("--demo") as user:
        await user.press("space")
        assert "^e explore" in user.lines[-1]
        step = user.screen
        await user.press("ctrl+e")
        assert user.lines[0].startswith(" walkthrough.txt · 70 words")
        assert "α 5  δ 0.7" in user.lines[0]
        assert "3.103" in user.lines[3]
        await user.press("escape")
        assert user.lines[3:-1] == step.split("\n")[3:-1]
        assert user.app.navigator.config.settings == {}

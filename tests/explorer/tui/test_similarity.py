import math
import re

import pytest


@pytest.fixture
def walkthrough(sample):
    return sample / "walkthrough.txt", "--preprocessed", "--method", "paper", "--delta", "0.7"


def listed(user, side):
    """The rank, mark and word of each row of X or Y that is on an 80-column screen."""
    half = "\n".join(line[40 * side : 40 * side + 40] for line in user.lines)
    return re.findall(r"(?m)^\W +(\d+) ([●○ ]) (\S+)", half.replace("│", "│ ").replace("┃", "┃ "))


async def test_under_one_line_of_verdict_the_lists_show_their_shared_words(launch, ask):
    pair = ask("sim car automobile")
    async with launch() as user:
        await user.enter("car automobile")
        verdict = rf" [\w ]+: {pair['score']:.3f}, above \d+% of comparable pairs. Used alike."
        assert re.fullmatch(verdict, user.lines[3])
        for side, entries in enumerate((pair["x"], pair["y"])):
            shared = [(str(n), "●", e["word"]) for n, e in enumerate(entries, 1) if e["shared"]]
            shown = listed(user, side)
            assert len(shown) >= 14
            assert shown == shared[: len(shown)]
        await user.press("down", "space")
        assert [word for *_, word in listed(user, 0)] == [e["word"] for e in pair["x"][:16]]
        await user.press("space")
        assert {mark for _, mark, _ in listed(user, 0)} == {"●"}


async def test_rows_that_the_shared_words_leave_go_to_the_top_of_the_list(launch, walkthrough):
    async with launch(*walkthrough) as user:
        await user.enter("car automobile")
        ranks = [int(rank) for rank, *_ in listed(user, 0)]
        assert ranks == [*range(1, 12), 22, 23]
        assert "… 10 of its own" in user.screen


async def test_enter_opens_a_fold_and_it_is_still_open_on_coming_back(launch, ask):
    last = ask("sim car automobile")["x"][-1]
    assert not last["shared"]
    async with launch() as user:
        await user.enter("car automobile")
        await user.press("down", "end")
        assert last["word"] not in [word for *_, word in listed(user, 0)]
        await user.press("enter", "end")
        before = listed(user, 0)
        assert before[-1][2] == last["word"]
        await user.press("enter")
        assert f"car + {last['word']}" in user.words
        await user.press("escape")
        assert listed(user, 0) == before


async def test_the_cursor_marks_its_twin_and_an_arrow_goes_to_it(launch):
    def underlined(user):
        strips = user.app.screen._compositor.render_strips()[5:-1]
        return [part.text for strip in strips for part in strip if part.style.underline]

    async with launch() as user:
        await user.enter("car automobile")
        assert not underlined(user)
        await user.press("down", "end", "up")
        word = user.app.focused.entry.word
        assert underlined(user) == [f"● {word}"]
        assert re.search(r"gives [\d.]+% of the score", user.screen)
        await user.press("right")
        assert (user.app.focused.id, user.app.focused.entry.word) == ("y", word)
        await user.press("/")
        assert not underlined(user)


async def test_the_two_words_are_not_their_own_shared_neighbours(launch, ask):
    direct = [part for part in ask("sim fuel injection")["contributions"] if part["direct"]]
    assert len(direct) == 2
    async with launch(size=(80, 50)) as user:
        await user.enter("fuel injection")
        await user.press("ctrl+r")
        tables = "\n".join(line for line in user.lines if "%" in line)
        assert not {"fuel", "injection"} & set(re.findall(r"[\w-]+", tables))
        assert re.search(rf"each other\) +█+.? +{sum(p['share'] for p in direct):.1%}", tables)
        shares = re.findall(r"(?m)^ +(\d+)% ", tables)
        assert sum(map(int, shares)) == pytest.approx(100, abs=len(shares) / 2)


async def test_a_wide_screen_has_groups_shares_and_lines_beside_the_papers_lists(
    launch, walkthrough
):
    async with launch(*walkthrough, size=(140, 40)) as user:
        await user.enter("car automobile")
        assert "3.103" in user.lines[5]
        assert re.search(r"X car, 6 uses .* Y automobile, 6 uses .* they share", user.words)
        assert re.search(r"industry +█+.? +\d+\.\d%", user.screen)
        assert "● industry 3 1.81" in user.words
        assert "car or automobile + " in user.words
        assert "weight" not in user.screen


async def test_a_column_headed_pmi_holds_the_pmi(launch, ask):
    async with launch() as user:
        await user.enter("car automobile")
        word, pmi = re.search(r"(?m)^│ *\d+ ● (\w+) +\d+ +([\d.]+)", user.screen).groups()
    working = ask(f"pmi car {word}")
    by_hand = working["fb"] * working["tokens"] / (working["f_word"] * working["f_neighbour"])
    assert pmi == f"{math.log2(by_hand):.2f}" != f"{working['weight']:.2f}"


async def test_the_formula_is_one_key_away_with_its_parts_named(launch, walkthrough):
    async with launch(*walkthrough, size=(80, 40)) as user:
        await user.enter("car automobile")
        await user.press("ctrl+e")
        assert "= 3.10" in user.words
        assert "β(car) 24.9 the most that X may hold" in user.words
        await user.press("escape", "?")
        assert all(f" {symbol}  " in user.screen for symbol in ("α", "β", "δ", "γ", "fb"))
        await user.press("escape")
        await user.burst(*"ar", "home", "c", "ctrl+e", "s")
        assert "> cars" in user.screen


async def test_one_key_switches_method_and_one_the_kind(launch, ask):
    alike = f"{ask('sim car automobile')['alike']:.3f}"
    async with launch() as user:
        await user.enter("car automobile")
        await user.press("ctrl+l")
        assert alike in user.lines[3]
        assert "● near “" in user.screen
        assert "‹" not in user.screen
        await user.press("f2")
        assert "· α 5 δ 0.7 auto γ 3" in user.words
        paper = re.search(rf"score was {alike}, now (\d+\.\d+)", user.words)[1]
        assert f": {paper}, above" in user.words
        assert "^l" not in user.lines[-1]


async def test_one_word_lists_those_most_like_it_and_keys_filter_them(launch):
    async with launch() as user:
        await user.enter("car")
        assert "Words most like car" in user.lines[3]
        assert "car and automobile" in user.screen
        await user.press("down", "c", "c")
        assert "Verbs most like car" in user.lines[3]
        await user.press("ctrl+l", "f", "n", "s")
        assert "Verbs most related to car" in user.words
        assert "at least 20 times · spread 10+ · with names" in user.words
        await user.press("c", "c", "c", "enter")
        assert "X car, " in user.words


async def test_enter_shows_the_lines_of_a_neighbour_and_escape_returns(launch, walkthrough):
    async with launch(*walkthrough) as user:
        await user.enter("car automobile")
        await user.press("down", "end")
        before = user.screen
        await user.press("enter")
        assert "car + industry, 3 lines" in user.words
        assert "sign recession car industry" in user.words
        await user.press("escape")
        assert user.screen == before
        await user.press("alt+right")
        assert "start │" in user.screen


async def test_a_neighbours_pmi_is_one_key_away(launch, walkthrough):
    async with launch(*walkthrough) as user:
        await user.enter("car automobile")
        await user.press("down", "right", "ctrl+e")
        assert "log2(" in user.screen
        assert "f(automobile)" in user.screen


async def test_a_tiny_screen_drops_panes_and_columns_but_no_letters(launch):
    async with launch(size=(60, 18)) as user:
        await user.enter("car automobile")
        await user.press("down")
        lists = user.screen.partition("X  car")[2]
        assert lists.count("  neighbour") == 2
        assert not re.search(r"● \S*…", lists)
        assert " lines─" not in lists


async def test_tab_completes_from_the_vocabulary(launch):
    async with launch() as user:
        await user.type("car automo")
        await user.press("tab", "enter")
        assert "Y automobile" in user.words


@pytest.mark.parametrize(
    ("typed", "explanation"),
    [
        ("car automobil", "Did you mean automobile"),
        ("the car", "stop word"),
        ("car yugoslavia", "only once"),
        ("one two three", "Type two words"),
    ],
)
async def test_a_word_with_no_score_is_explained(launch, typed, explanation):
    async with launch() as user:
        await user.enter(typed)
        assert explanation in user.words


async def test_the_empty_screen_offers_pairs(launch):
    async with launch() as user:
        a, b = user.lines[8].split()
        await user.press("down", "enter")
        assert f"X {a}," in user.words
        assert f"Y {b}," in user.words


async def test_typed_words_are_a_pair_even_if_one_is_a_command(launch, write):
    async with launch(write("We set the export tariff. They set the export quota.")) as user:
        await user.enter("export tariff")
        assert "X export, 2 uses" in user.words


async def test_keys_turn_a_parameter_and_show_what_moved(launch, walkthrough):
    async with launch(*walkthrough) as user:
        await user.enter("car automobile")
        await user.press("f3", "right", "right", "down")
        assert "▸γ 2.5◂" in user.screen
        assert "score was 3.103, now " in user.screen
        assert "[2.5]" in user.screen
        await user.press("d", "escape")
        assert "3.103" in user.screen
        assert "▸" not in user.screen


async def test_keys_lead_to_one_class_of_a_word_and_to_the_lines_of_opposites(launch, tmp_path):
    text = "They will rise. They will fall. They may rise or fall. He saw a sharp rise in prices. "
    (tmp_path / "prices.txt").write_text(text * 6)
    async with launch(tmp_path / "prices.txt") as user:
        await user.enter("rise fall")
        assert "≠ Set against each other: ^x shows where. ^d takes one word class" in user.screen
        await user.press("ctrl+x")
        assert "rise against fall, 6 lines" in user.screen
        await user.press("escape")
        await user.press("ctrl+d")
        assert "> rise/verb fall" in user.screen
        await user.enter(":similar rise")
        await user.press("down", "c")
        assert "Nouns most like rise/noun" in user.screen
        await user.press("ctrl+d")
        assert "Words most like rise," in user.screen

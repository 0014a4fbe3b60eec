import pytest

from explorer.lessons.migration import migrated


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("{pmi {w} chest: plain} {pmi a b: pmi}", "{pmi {w} chest: pmi} {pmi a b: weight}"),
        ("{neighbours a: words.1.plain_pmi }", "{neighbours a: words.1.pmi }"),
        ("{sim a b: contributions.1.pmi_a}", "{sim a b: contributions.1.weight_a}"),
        ("{pmi a b: pmi} in plain words: plain. {sim a b: x.plain.count}", None),
    ],
)
def test_old_keys_become_todays(old, new):
    assert migrated(old) == (new or old)


def test_an_old_lesson_shows_the_numbers_that_it_meant(ask, write):
    path = write("# A\n{pmi cough chest: plain} and {pmi cough chest: pmi}\n", "old.lesson")
    working = ask("pmi cough chest")
    assert working["pmi"] == working["steps"][0]["value"] != working["weight"]
    shown = ask(f'lesson "{path.as_posix()}"')["values"]
    assert list(shown.values()) == [working["pmi"], working["weight"]]


@pytest.mark.parametrize("clue", ["hyphen", "alone", "role"])
def test_a_former_rung_gives_a_phrase_that_its_clue_backs(ask, write, clue):
    path = write(f"# A\n{{bracket {{decided-by {clue}}}: opinions.1.clues.name}}\n", "old.lesson")
    assert clue in next(iter(ask(f'lesson "{path.as_posix()}"')["values"].values()))

import json
import random
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.glossary.file import Damage, GlossaryError, contents_of, read_lines, to_bytes
from engine.glossary.model import Citation, Concept, Contents, Designation, MadeOn, Translation
from engine.glossary.store import Glossary

TEXT = (Path(__file__).parents[2] / "fixtures" / "decisions-format-1.jsonl").read_text("utf-8")
HEADER = TEXT.splitlines(keepends=True)[0]

RESAVED = {
    "as written": TEXT.encode(),
    "byte order mark": TEXT.encode("utf-8-sig"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "CR": TEXT.replace("\n", "\r").encode(),
    "UTF-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": TEXT.encode("utf-16-be"),
    "blank lines and spaces": f"\n{TEXT}".replace("\n", " \n\n").encode(),
    "no last line end": TEXT.rstrip().encode(),
    "spaces in a stop word": TEXT.replace('"et"', '" et "').encode(),
    "a line twice": (TEXT + TEXT.splitlines()[-1]).encode(),
}
DAMAGED = {
    "empty": (b"", "line 1: the file is empty"),
    "cut short": (TEXT.encode()[:-9], "line 7: this is not one complete"),
    "binary": (bytes(range(1, 256)), "not UTF-8"),
    "zeros": (bytes(64), "line 1"),
    "cp1252": (TEXT.encode("cp1252", "replace"), "line 5: the text is not UTF-8"),
    "no header": (TEXT.removeprefix(HEADER).encode(), "line 1: this is not the header"),
    "later format": (TEXT.replace(": 1}", ": 4}").encode(), "line 1: format 4 .* upgrade"),
    "merge conflict": (f"{TEXT}<<<<<<< HEAD\n".encode(), "line 8"),
    "status": (TEXT.replace("rejected", "maybe").encode(), "line 7: .*maybe"),
    "field": (TEXT.replace('"note"', '"notes"').encode(), "line 5: .*notes"),
    "number": (f'{HEADER}{{"key": 3}}'.encode(), "line 2: expected `str`"),
    "no key": (f'{HEADER}{{"term": "x"}}'.encode(), "line 2: .*missing.*key"),
    "two minds": (f'{TEXT}{{"key": "good idea", "status": "accepted"}}'.encode(), "line 8"),
    "nesting": ((HEADER + "[" * 100_000).encode(), "line 2"),
}


def from_bytes(data):
    return contents_of(read_lines(data)[1])


def accept(glossary, term):
    glossary.change(lambda now: now.with_entries(Concept(term, term, "accepted")), "accepting")


def full_contents(text):
    further = (Designation(text, "deprecated", "acronym"), Designation("hub"))
    cited = Citation(text, "a.pdf", 3)
    entry = Concept(
        text, text, "accepted", text, cited, cited, text, "noun", "phrase", further, text, True
    )
    entry = replace(entry, translations=(Translation(text, text),), fields={text: text}, id=text)
    stops = frozenset({("stop_list", text.strip())})
    return Contents(
        {text: entry}, stops, {text: frozenset({"ab"})}, MadeOn({text: "a"}, "en", (1, 2))
    )


@pytest.mark.parametrize("form", RESAVED)
def test_format_1_opens_however_it_was_saved(tmp_path, form):
    path = tmp_path / "decisions.jsonl"
    path.write_bytes(RESAVED[form])
    glossary = Glossary(path)
    assert glossary.problem is None
    assert [replace(entry, id="") for entry in glossary.contents.entries.values()] == [
        Concept("café culture", "café culture", "", 'Ask the client.\nTab:\t"quoted" \\ 肺'),
        Concept("fuel injection", "fuel-injection", "accepted", "Keep the hyphen"),
        Concept("good idea", "good idea", "rejected"),
    ]
    assert (glossary.stop_list, glossary.stop_words) == ({"chapter", "see also"}, {"et"})


@pytest.mark.parametrize("form", ["as written", "UTF-16"])
def test_the_first_save_keeps_a_copy_of_format_1_and_all_of_its_decisions(tmp_path, form):
    path = tmp_path / "decisions.jsonl"
    path.write_bytes(RESAVED[form])
    glossary = Glossary(path)
    before = glossary.contents
    assert path.read_bytes() == RESAVED[form]
    for word in ("hub", "rim"):
        accept(glossary, word)
    assert [copy.read_bytes() for copy in tmp_path.glob("*.format-*")] == [RESAVED[form]]
    assert json.loads(path.read_text("utf-8").splitlines()[0])["format"] == 3
    assert Glossary(path).contents.with_entries(without=["hub", "rim"]) == before


@pytest.mark.parametrize("damage", DAMAGED)
def test_a_damaged_file_is_reported_and_never_overwritten(tmp_path, damage):
    data, cause = DAMAGED[damage]
    path = tmp_path / "decisions.jsonl"
    path.write_bytes(data)
    glossary = Glossary(path)
    assert str(path) in glossary.problem
    with pytest.raises(GlossaryError, match=cause):
        accept(glossary, "valve")
    assert path.read_bytes() == data


@given(st.text())
def test_any_text_comes_back(text):
    contents = full_contents(f"{text}\r\n\t\x00\x85\u2028\udce9")
    assert from_bytes(to_bytes(contents)) == contents


def test_a_mangled_file_is_either_refused_or_kept_whole():
    chance, sound = random.Random(7), to_bytes(full_contents("rim"))
    values = [
        b"null",
        b"true",
        b"[]",
        b"{}",
        b"-1",
        b"1e999",
        b'""',
        b"[[1]]",
        b'{"text": 1}',
        b"\xff",
    ]
    opened = 0
    for _ in range(1500):
        pieces = sound.split(b" ")
        for _ in range(chance.randint(1, 2)):
            place = chance.randrange(len(pieces))
            ending = pieces[place][len(pieces[place].rstrip(b",}]")) :]
            pieces[place] = chance.choice(
                [chance.choice(values) + ending, b"", chance.choice(pieces)]
            )
        with suppress(Damage):
            contents = from_bytes(b" ".join(pieces))
            assert from_bytes(to_bytes(contents)) == contents
            assert all(isinstance(term, str) for e in contents.entries.values() for term in e.terms)
            opened += 1
    assert 20 < opened < 1000

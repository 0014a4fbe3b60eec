from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.glossary.contents import STATUSES, Contents, from_bytes, to_bytes
from engine.glossary.glossary import Decision, Glossary, GlossaryError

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
    "later format": (TEXT.replace(": 1}", ": 2}").encode(), "line 1: format 2 .* upgrade"),
    "merge conflict": (f"{TEXT}<<<<<<< HEAD\n".encode(), "line 8"),
    "status": (TEXT.replace("rejected", "maybe").encode(), "line 7: .*“maybe”"),
    "field": (TEXT.replace('"note"', '"notes"').encode(), "line 5: .*“notes”"),
    "number": (f'{HEADER}{{"key": 3}}'.encode(), "line 2: a value is not text"),
    "no key": (f'{HEADER}{{"term": "x"}}'.encode(), "line 2: the decision has no key"),
    "two minds": (f'{TEXT}{{"key": "good idea", "status": "accepted"}}'.encode(), "line 8"),
    "nesting": ((HEADER + "[" * 100_000).encode(), "line 2"),
}


@pytest.mark.parametrize("form", RESAVED)
def test_format_1_opens_however_it_was_saved(tmp_path, form):
    path = tmp_path / "decisions.jsonl"
    path.write_bytes(RESAVED[form])
    glossary = Glossary(path)
    assert glossary.problem is None
    assert glossary.decisions() == [
        Decision("café culture", "café culture", "", 'Ask the client.\nTab:\t"quoted" \\ 肺'),
        Decision("fuel injection", "fuel-injection", "accepted", "Keep the hyphen"),
        Decision("good idea", "good idea", "rejected"),
    ]
    assert (glossary.stop_list, glossary.stop_words) == ({"chapter", "see also"}, {"et"})


def test_format_1_is_what_is_written():
    assert to_bytes(from_bytes(TEXT.encode())) == TEXT.encode()


@pytest.mark.parametrize("damage", DAMAGED)
def test_a_damaged_file_is_reported_and_never_overwritten(tmp_path, damage):
    data, cause = DAMAGED[damage]
    path = tmp_path / "decisions.jsonl"
    path.write_bytes(data)
    glossary = Glossary(path)
    assert str(path) in glossary.problem
    with pytest.raises(GlossaryError, match=cause):
        glossary.decide("valve", "valve", "accepted")
    with pytest.raises(GlossaryError, match=cause):
        glossary.add_stop("valve")
    assert path.read_bytes() == data


@given(st.text(), st.text(min_size=1), st.sampled_from(STATUSES), st.text())
def test_any_text_comes_back(key, term, status, note):
    decision = Decision(key, term, status, f"{note}\r\n\t\x00\x85\u2028\udce9")
    contents = Contents({key: decision}, frozenset({("stop_list", term.strip())}))
    assert from_bytes(to_bytes(contents)) == contents

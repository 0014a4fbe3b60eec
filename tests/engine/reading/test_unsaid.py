"""What stands in a file and is no part of its text: labels, notices and the wrong encoding."""

import json
import re

import pytest

from engine.reading.repair.markup import without_markup

SAID = ["Is the mill old?", "It is: very old.", "Does it turn?", "It does."]


@pytest.mark.parametrize(
    "labels",
    [
        ("INTERVIEWER: ", "RESPONDENT: "),
        ("Ann Lee: ", "Dr. van Dam: "),
        ("Q: ", "A: "),
        ("[00:01:02] Speaker 1: ", "[00:01:09] Speaker 2: "),
        ("Ann (00:12): ", "Bo (00:15): "),
        ("Ann Lee  0:03\n", "Bo Ek  0:09\n"),
        ("MILLER.\n", "BAKER.\n"),
        ("Élise : ", "P01 : "),
        ("Ann Lee\n0:03\n", "Bo\n0:09\n"),
        ("0:0:0.0 --> 0:0:4.250\nAnn Lee\n", "0:0:5.0 --> 0:0:9.250\nBo Ek\n"),
        ("21/04/2023, 17:00 - Ann Lee: ", "21/04/2023, 17:01 - +44 7700 900123: "),
        ("[4/21/23, 5:00:01\u202fPM] mum: ", "[4/21/23, 5:01:09\u202fPM] ~ Bo: "),
        ("[17:00] <ann> ", "[17:01] <bo> "),
        ("Ann Lee — Today at 10:05 AM\n", "Ann Lee, [21.04.2023 10:07]\n"),
        ("Full text: ", "Speaker of note: "),
        ("Ann Lee\n", "Speaker 2\n"),
        ("Rene\u0301e\u202f: ", "田中： "),
        ("user: ", "assistant: "),
    ],
)
def test_speakers_labels_are_shown_but_not_counted(lines, marked, labels):
    content = "".join(f"{labels[n % 2]}{said}\n\n" for n, said in enumerate(SAID))
    assert lines("a.txt", content) == SAID
    assert lines("a.txt", content.replace("does.", "(laughs) does. <Media omitted>")) == SAID
    assert re.sub("[⟦⟧]", "", " ".join(marked("a.txt", content))).split() == content.split()


def test_unwrapping_runs_no_turn_into_the_next(lines):
    said = ["did you find the keys that we lost on the", "yes they were in the", "coat pocket"]
    chat = "".join(f"21/04/2023, 17:0{n} - Ann: {text}\n" for n, text in enumerate(said))
    assert lines("a.txt", chat) == said
    assert lines("a.txt", "".join(f"user: {text}\n" for text in said)) == said


@pytest.mark.parametrize(
    ("name", "layout"),
    [
        ("a.txt", "{}\n{}\n{}"),
        ("a.html", "<p>{}<br>{}<br>{}"),
        ("a.html", '<div class="verse">{}</div>' * 3),
        ("a.html", '<p>{}<span class="sidenote">See the map.</span> {} {}'),
    ],
)
def test_a_line_of_verse_or_a_note_cuts_no_sentence(lines, name, layout):
    verse = "I went at dusk to see the old", "Grey boat upon the sand,", "And found it cold."
    found = lines(name, layout.format(*verse))
    assert found == [" ".join(verse), *(["See the map."] if "map" in layout else [])]


def test_a_label_that_stands_once_is_prose(marked):
    text = "Ann: Is it old?\nBo: Yes.\nAnn: And?\nBo: Yes.\nPumps: we make them."
    assert marked("a.txt", text)[-2:] == ["⟦Bo:⟧ Yes.", "Pumps: we make them."]


def test_a_field_that_never_says_anything_new_goes_with_its_label(lines):
    story = "LENGTH: {} words\n\nBODY: {}\n\nLANGUAGE: ENGLISH\n\n"
    export = story.format(90, "It turns.") + story.format("1,200", "It hums.")
    assert lines("a.txt", export) == ["It turns.", "It hums."]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("The crÃ¨che isnâ€™t open.", "The crèche isn’t open."),
        ("The cr\xc3\xa8che isn\xe2\x80\x99t open.", "The crèche isn’t open."),
        ("Łódź: the cafÃ© is shut.", "Łódź: the café is shut."),
        ("Ask the magi¬\nstrate of Nord⸗\nAmerika.", "Ask the magistrate of Nord-Amerika."),
        *((text, text) for text in ("A IRMÃ E EU", "„Groß“ ist p ¬ q.", "«\xa0été\xa0»")),
    ],
)
def test_damaged_words_are_mended(lines, written, meant):
    assert lines("a.txt", written) == [meant.replace("\xa0", " ")]


@pytest.mark.parametrize(
    ("cell", "meant"),
    [
        ("Bread &amp; jam &amp;gt; &quot;tea&quot; &#233;", 'Bread & jam > "tea" é'),
        ('A <b>big</b><br />one, <a href="x">here</a>', "A big\none, here"),
        ("&lt;p&gt;Hot&lt;/p&gt;<script>a < b</script><!-- no -->", "\n\nHot\n\n"),
        ("<f0>Dry</f0> the <x1/>tray<f2>", "Dry the tray"),
        *((text, text) for text in ("R&D; a?x=1&copy=2", "if a<b and c>d", "<ann@x.org> <name>")),
    ],
)
def test_markup_in_a_cell_is_dropped_and_its_look_alikes_stay(cell, meant):
    assert without_markup(cell) == meant


@pytest.mark.parametrize(
    "text",
    [
        "Inflation: A rise in prices.\nTariff: A tax.\nQuota: A limit. Why?\nGDP: Output.",
        "Ann: Is it old?\nBo: Yes.\nAnn: Good.\nBo: Yes.\n" + "The mill turned all night.\n" * 90,
        "I start.\nIt has *** START OF THE PROJECT GUTENBERG EBOOK EMMA *** in it.\nI end.",
        "It was made for PROJECT GUTENBERG.\nEnd of Project Gutenberg's first year.",
    ],
)
def test_ordinary_prose_is_left_whole(lines, text):
    assert lines("a.txt", text) == text.splitlines()


@pytest.mark.parametrize(
    ("start", "end"),
    [
        (
            "*** START OF THE PROJECT GUTENBERG EBOOK MILLS ***",
            "*** END OF THE PROJECT GUTENBERG EBOOK MILLS ***",
        ),
        (
            "***START OF THIS PROJECT GUTENBERG EBOOK OF\nMILLS***\n\nProduced by Ann Lee.",
            "End of Project Gutenberg's Mills\n\n***END OF THIS PROJECT GUTENBERG EBOOK MILLS***",
        ),
    ],
)
def test_project_gutenberg_s_wrapper_is_set_aside(lines, marked, start, end):
    book = f"This book is free.\n\n{start}\n\nThe mill turns.\n\n{end}\n\nPlease give.\n\n"
    assert lines("a.txt", book * 2) == ["The mill turns."] * 2
    assert lines("a.html", book.replace("\n\n", "<p>")) == ["The mill turns."]
    assert marked("a.txt", book)[-1] == "⟦Please give.⟧"


def test_a_guessed_encoding_is_named_once_for_all_its_files(write, documents, warnings):
    names = [write(f"{n}.txt", "Le café est fermé cet été.".encode("cp1252")) for n in range(3)]
    documents(*names, write("b.txt", "Le café.".encode("utf-16")), write("c.txt", "Le café."))
    (warning,) = warnings
    assert "0.txt, and 2 more" in warning
    assert re.search(r"windows-125\d is a guess", warning)
    assert "--encoding" in warning


def test_utf_16_with_no_byte_order_mark_is_a_guess(lines, warnings):
    assert lines("a.txt", "The café is shut.".encode("utf-16-le")) == ["The café is shut."]
    assert "utf-16-le is a guess" in warnings[0]


def test_a_declared_latin_1_is_read_as_browsers_read_it(lines, warnings):
    page = '<meta charset="iso-8859-1"><p>The “café”.'.encode("cp1252")
    assert lines("a.html", page) == ["The “café”."]
    assert not warnings


@pytest.mark.parametrize("encoding", [None, "utf-8"])
def test_utf_8_is_read_past_a_stray_byte_which_is_named(lines, warnings, encoding):
    content = b"The caf\xe9 " + "isn’t européenne.".encode()
    assert lines("a.txt", content, encoding=encoding) == ["The caf\ufffd isn’t européenne."]
    assert "at byte 7 (0xE9, line 1)" in warnings[0]


def test_a_poor_guess_is_refused_by_naming_the_byte(refusal):
    message = refusal("a.txt", b"xq zv\nkk \x81\x8d\xb3 jj")
    assert "at byte 9 (0x81, line 2)" in message
    assert "--encoding" in message


@pytest.mark.parametrize("text", ["We don’t stock that size.", "Price: £5 each.", "Größe"])
def test_a_short_line_of_windows_1252_is_read(lines, text):
    assert lines("a.txt", text.encode("cp1252")) == [text]


def test_fields_past_the_limit_are_left_out_with_a_warning(lines, warnings):
    record = {"text": "The mill turns.", **{f"f{n}": n for n in range(1000)}}
    assert lines("a.jsonl", json.dumps(record)) == ["The mill turns."]
    assert "limit of 1,000 fields" in warnings[0]

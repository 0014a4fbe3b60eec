"""What stands in a file and is no part of its text: labels, notices and the wrong encoding."""

import re

import pytest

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
    ],
)
def test_speakers_labels_are_not_text(lines, labels):
    content = "".join(f"{labels[n % 2]}{said}\n\n" for n, said in enumerate(SAID))
    assert lines("a.txt", content) == SAID
    assert lines("a.txt", content.replace("does.", "does [laughs].")) == SAID


@pytest.mark.parametrize(
    "text",
    [
        "Note: Is it oiled?\nWarning: It turns.\nNote: Oil it.\nWarning: Stand back.",
        "Inflation: A rise in prices.\nTariff: A tax.\nQuota: A limit. Why?\nGDP: Output.",
        "METHODS: We ground wheat.\nRESULTS: Flour.\nMETHODS: We ground rye.\nRESULTS: Meal.",
        "Files: a.c\nLicence: see example.org/?a\nFiles: b.c\nLicence: free",
        "Colour: Red.\nSize: Large.\nColour: Blue.\nSize: Small.",
        "Ann said: Is it old?\nBo said: It is.\nAnn said: Good.\nBo said: Yes.",
        "Ann: Is it old?\nBo: Yes.\nAnn: Good.\nBo: Yes.\n" + "The mill turned all night.\n" * 20,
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
def test_project_gutenberg_s_wrapper_is_not_text(lines, start, end):
    book = f"This book is free.\n\n{start}\n\nThe mill turns.\n\n{end}\n\nPlease give.\n\n"
    assert lines("a.txt", book * 2) == ["The mill turns."] * 2
    assert lines("a.html", book.replace("\n\n", "<p>")) == ["The mill turns."]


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


def test_a_named_encoding_reads_past_a_stray_byte(lines, warnings):
    content = b"The caf\xe9 " + "isn’t open — yet.".encode()
    assert lines("a.txt", content, encoding="utf-8") == ["The caf\ufffd isn’t open — yet."]
    assert "at byte 7" in warnings[0]

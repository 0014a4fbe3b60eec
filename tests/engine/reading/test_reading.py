import gzip
import random

import pytest

from engine.errors import Cancelled, CorpusError
from engine.progress import no_progress
from engine.reading.documents import ReadOptions
from engine.reading.reader import read_documents, read_text
from engine.reading.sources import find_sources

PROSE = "The naïve driver’s café stop was “brief”, and it cost her €5."
NOISE = random.Random(1).randbytes(5000)
PICTURE = b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + NOISE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_give_the_same_text(write, documents, encoding, line_end):
    path = write("a.txt", f"Title{line_end}{PROSE}".encode(encoding))
    assert documents(path)[0].text == f"Title\n{PROSE}"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_first_accent_may_come_late(lines, encoding):
    text = "Plain words fill this line.\n" * 15_000 + PROSE
    assert lines("a.txt", text.encode(encoding))[-1] == PROSE


@pytest.mark.parametrize("start", ["BMW", "BZh", "PK", "MZ", "GIF", "%PDF", "<b>", "{"])
def test_text_that_starts_like_another_format_is_text(lines, start):
    assert lines("notes", f"{start} sells cars.") == [f"{start} sells cars."]


def test_a_few_control_characters_leave_a_file_text(lines):
    text = "The \x1b[31mred\x1b[0m lamp\x07 lit\x00 up [/b]."
    assert lines("a.txt", "Plain words fill this line.\n" * 20 + text)[-1] == text
    assert lines("a.txt", text, encoding="utf-8") == [text]


def test_ascii_is_not_taken_for_an_encoding_that_is_written_in_ascii(lines):
    text = "The key was Hi+AGEAYgBjAOkA6Q-there, as sent."
    assert lines("a.txt", text) == [text]


def test_a_named_encoding_does_not_make_text_of_a_picture(refusal):
    assert "binary (image/png)" in refusal("a.png", PICTURE, encoding="latin-1")


def test_a_named_encoding_overrides(lines, refusal):
    assert lines("a.txt", "Łódź żyje.".encode("cp1250"), encoding="cp1250") == ["Łódź żyje."]
    assert lines("a.txt", PROSE.encode("utf-16-le"), encoding="utf-16-le") == [PROSE]
    assert "not valid ascii at byte 6" in refusal("a.txt", PROSE, encoding="ascii")


@pytest.mark.parametrize("encoding", ["klingon", "hex"])
def test_an_unknown_encoding_is_one_error(write, documents, encoding):
    with pytest.raises(CorpusError, match="is not an encoding"):
        documents(write("a.txt", "Text."), encoding=encoding)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"", "empty"),
        ("a.txt", b"\xef\xbb\xbf \r\n", "empty"),
        ("a.txt", NOISE, "binary"),
        ("a.txt", bytes(3000), "binary"),
        ("a.txt", b"\x00\x01\x02", "binary"),
        ("a.png", PICTURE, "binary"),
        ("a.ps", b"%!PS-Adobe", "not supported"),
        ("a.css", b"p { color: red }", "code"),
        ("a.html", b"<script>run()</script>", "no text"),
    ],
    ids=range(9),
)
def test_a_bad_file_on_its_own_is_an_error(refusal, name, content, cause):
    assert cause in refusal(name, content)


def test_bad_files_among_others_are_skipped_and_named(write, warnings, tmp_path):
    for name, content in {
        "a.txt": "One.",
        "b.txt": NOISE,
        "c.txt": "Gone.",
        "d.txt": "Two.",
    }.items():
        write(name, content)
    sources = find_sources([tmp_path], warnings.append)
    (tmp_path / "c.txt").unlink()
    read = read_documents(sources, ReadOptions(), warnings.append, no_progress)
    assert [document.text for document in read] == ["One.", "Two."]
    assert [warning.split(":")[0] for warning in warnings] == ["Skipped b.txt", "Skipped c.txt"]


def test_nothing_readable_is_an_error(write, documents):
    with pytest.raises(CorpusError, match="nothing to read"):
        documents(write("a.txt", ""), write("b.txt", NOISE))


def test_preprocessed_lines_stay_as_they_are(write, documents):
    text = "This line of prose was wrapped at a nar-\nrow margin,  and  it stays that\n way. \n"
    assert documents(write("a.txt", text), preprocessed=True)[0].text == text


def test_progress_follows_the_documents_taken(write):
    sources = find_sources([write("a.txt", "a" * 299), write("b.txt", "b" * 99)], print)
    seen = []
    read = read_documents(sources, ReadOptions(), print, lambda _, done: seen.append(done))
    assert [seen[-1] for _ in read] == [0, 0.75]
    assert seen[-1] == 1
    assert seen == sorted(seen)


def test_cancelling_is_not_taken_for_a_bad_file(write, zipped):
    def cancel_later(stage, fraction):
        if fraction > 0:
            raise Cancelled

    sources = find_sources([write("a.zip", zipped({"a": "One.", "b": "Two."}))], print)
    with pytest.raises(Cancelled):
        list(read_documents(sources, ReadOptions(), print, cancel_later))


def test_a_side_file_keeps_its_lines_and_may_be_empty(write):
    text = "A line of prose that was wrapped at\r\na narrow margin.\r\n"
    assert read_text(write("a.txt", text.encode("utf-16"))) == text.replace("\r", "")
    assert read_text(write("a.gz", gzip.compress(b"word\n"))) == "word\n"
    assert read_text(write("b.txt", "")) == ""


@pytest.mark.parametrize("name", ["gone.txt", "noise.txt", "folder"])
def test_a_bad_side_file_is_named(write, tmp_path, name):
    write("noise.txt", NOISE)
    write("folder/a.txt", "Text.")
    with pytest.raises(CorpusError, match=f"Cannot read .*{name}"):
        read_text(tmp_path / name)

import io
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from engine.errors import CorpusError
from engine.reading.sources import Source, _told_apart, content_digest, find_sources

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and named pipes")


@pytest.fixture
def names(warnings):
    return lambda *given: [source.name for source in find_sources(given, warnings.append)]


def test_a_folder_gives_its_visible_files_in_order(write, names, tmp_path):
    for name in "b.txt a/z.txt a/.swap .git/x __MACOSX/a.txt ~$a.docx b.txt~ Thumbs.db".split():
        write(name, "Text.")
    assert names(tmp_path) == ["a/z.txt", "b.txt"]


def test_a_hidden_file_is_read_when_it_is_named(write, names):
    assert names(write(".notes", "Text.")) == [".notes"]


def test_a_file_named_twice_is_read_once(write, names, tmp_path):
    path = write("a.txt", "Text.")
    assert names(path, tmp_path, tmp_path / "*.txt", path) == ["a.txt"]


def test_files_of_one_name_are_told_apart(write, names):
    assert names(write("x/a.txt", "One."), write("y/a.txt", "Two.")) == ["x/a.txt", "y/a.txt"]


def test_a_literal_name_wins_over_a_glob(write, names):
    write("my b corpus.TXT", "Other.")
    assert names(write("my [b] corpus.TXT", "Text.")) == ["my [b] corpus.TXT"]


def test_a_glob_may_start_in_a_folder_with_brackets(write, names, tmp_path):
    for name in ("a.txt", "deep/b.txt", "c.md", ".d.txt"):
        write(f"[old]/{name}", "Text.")
    assert names(tmp_path / "[old]/**/*.txt") == ["a.txt", "deep/b.txt"]
    assert names(tmp_path / "[old]/**.md") == ["c.md"]
    assert names(tmp_path / "[old]/d*") == ["deep/b.txt"]


@pytest.mark.parametrize(
    ("name", "cause"), [("gone.txt", "no such file"), ("*.none", "matches"), (".", "no files")]
)
def test_a_name_that_leads_nowhere_is_an_error(names, tmp_path, name, cause):
    with pytest.raises(CorpusError, match=cause):
        names(tmp_path / name)


def test_an_empty_name_is_not_the_current_folder(names):
    with pytest.raises(CorpusError, match="no such file"):
        names("")


@posix_only
def test_link_loops_and_pipes_in_a_folder_do_no_harm(write, names, tmp_path, warnings):
    folder = write("corpus/sub/real.txt", "Text.").parents[1]
    write("outside.txt", "Not asked for.")
    write("linked/far.txt", "Asked for.")
    links = {"up": "..", "sub/back": "..", "a": "sub/real.txt", "b": "sub", "more": "../linked"}
    for link, target in {**links, "self": "self"}.items():
        (folder / link).symlink_to(target)
    os.mkfifo(folder / "pipe")
    assert names(folder) == ["more/far.txt", "sub/real.txt"]
    assert [warning.split(":")[0] for warning in warnings] == ["Skipped self"]
    assert names(folder / "**/real.txt") == ["sub/real.txt"]


@posix_only
def test_a_pipe_that_is_named_is_read(tmp_path, documents):
    os.mkfifo(pipe := tmp_path / "63")
    writer = threading.Thread(target=pipe.write_text, args=["Piped text."], daemon=True)
    writer.start()
    assert documents(pipe)[0].text == "Piped text."


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_name_in_another_encoding_can_be_printed(write, documents, tmp_path):
    write(os.fsdecode(b"caf\xe9\n.txt"), "Text.")
    assert documents(tmp_path)[0].name == "caf\ufffd␊.txt"


def test_standard_input_is_read_once(monkeypatch, documents):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"Piped text.")))
    assert [(d.name, d.text) for d in documents("-", "-")] == [("stdin", "Piped text.")]


def test_namesakes_far_apart_do_not_spell_out_the_users_home():
    paths = ["/home/ann/acme/a.txt", "/mnt/stick/a.txt"]
    named = _told_apart([Source("a.txt", 1, (path,)) for path in paths])
    assert [source.name for source in named] == ["acme/a.txt", "stick/a.txt"]


def fingerprint(sources):
    return tuple(map(content_digest, sources))


def test_the_fingerprint_sees_an_edit_that_keeps_size_and_time(write):
    path = write("a.txt", b"a" * 600_000)
    before, status = fingerprint(find_sources([path], print)), path.stat()
    assert fingerprint(find_sources([path], print)) == before
    path.write_bytes(b"a" * 400_000 + b"b" + b"a" * 199_999)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert fingerprint(find_sources([path], print)) != before


def test_the_fingerprint_covers_piped_text(monkeypatch):
    sources = []
    for text in (b"One.", b"Two."):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text)))
        sources.append(find_sources(["-"], print))
    assert len(set(map(fingerprint, sources))) == 2


def test_the_fingerprint_survives_a_file_that_vanished(write):
    sources = find_sources([path := write("a.txt", "Text.")], print)
    before = fingerprint(sources)
    path.unlink()
    assert fingerprint(sources) != before


def test_no_slow_library_is_imported_before_it_is_needed():
    check = (
        "import sys, engine.reading.reader;"
        "print({'chardet', 'nltk', 'lxml', 'pypdfium2', 'wordfreq'} & set(sys.modules))"
    )
    root = Path(__file__).parents[3]
    assert subprocess.check_output([sys.executable, "-c", check], cwd=root).strip() == b"set()"

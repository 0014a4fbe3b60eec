import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock, Timeout
from msgspec.structs import replace

from engine.glossary import file
from engine.glossary.file import GlossaryError
from engine.glossary.model import Concept, Contents
from engine.glossary.store import Glossary

ROOT = Path(__file__).parents[3]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "kept" / "decisions.jsonl"


def put(glossary, term, **facts):
    def edit(now):
        return now.with_entries(replace(now.entries.get(term, Concept(term, term)), **facts))

    glossary.change(edit, f"a change to {term}")


def stop(glossary, *words):
    stops = frozenset(("stop_list", word) for word in words)
    glossary.change(lambda now: replace(now, stops=stops), "the stop list")


def saved(path):
    return {e.term: (e.status, e.note) for e in Glossary(path).contents.entries.values()}


def window(path, code):
    """Another process with the same glossary open."""
    opening = """import os, sys
from engine.glossary.store import Concept, Glossary
g = Glossary(sys.argv[1])
accept = lambda term: g.change(lambda now: now.with_entries(Concept(term, term, "accepted")), "")"""
    return subprocess.Popen([sys.executable, "-c", f"{opening}\n{code}", path], cwd=ROOT)


def test_nothing_is_created_until_something_changes(path):
    put(Glossary(path), "valve", status="")
    assert not path.parent.exists()


def test_undo_goes_back_through_every_change(path):
    glossary, states = Glossary(path), []
    for change in (
        lambda: put(glossary, "valve", status="accepted"),
        lambda: put(glossary, "valve", note="check", status="rejected"),
        lambda: stop(glossary, "table", "page"),
        lambda: stop(glossary, "table", "figure"),
        lambda: put(glossary, "valve", note="", status=""),
    ):
        states.append(Glossary(path).contents)
        change()
        change()
    for state in reversed(states):
        assert glossary.undo().startswith("Undid")
        assert Glossary(path).contents == state
    with pytest.raises(GlossaryError, match="nothing to undo"):
        glossary.undo()


def test_two_windows_keep_each_other_s_changes(path):
    first, second = Glossary(path), Glossary(path)
    put(first, "valve", status="accepted")
    put(second, "valve", note="check")
    stop(second, "page")
    first.undo()
    assert (saved(path), first.stop_list) == ({"valve": ("", "check")}, {"page"})


def test_undo_spares_a_later_decision_of_another_window(path):
    first, second = Glossary(path), Glossary(path)
    put(first, "valve", status="accepted")
    put(second, "valve", status="rejected")
    assert "another window" in first.undo()
    assert saved(path) == {"valve": ("rejected", "")}


def test_refresh_sees_a_change_of_the_same_size_and_time(path):
    glossary = Glossary(path)
    put(glossary, "valve", status="accepted")
    status = path.stat()
    path.write_bytes(path.read_bytes().replace(b"accepted", b"rejected"))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    glossary.refresh()
    assert glossary.contents.entries["valve"].status == "rejected"


def test_processes_that_save_at_once_lose_nothing(path):
    windows = [window(path, "for n in range(40): accept(f'{os.getpid()} {n}')") for _ in range(3)]
    assert [process.wait() for process in windows] == [0, 0, 0]
    assert len(saved(path)) == 120


def test_a_window_waits_for_as_long_as_others_go_on_saving(path, monkeypatch):
    other, acquire, turns = Glossary(path), FileLock.acquire, iter(["hub", "rim", "spoke"])
    put(other, "valve", status="accepted")

    def outrun(lock, *arguments):
        if (term := next(turns, None)) is None:
            return acquire(lock, *arguments)
        path.write_bytes(path.read_bytes() + b'{"key": "%s", "note": "x"}\n' % term.encode())
        raise Timeout(lock.lock_file)

    monkeypatch.setattr(FileLock, "acquire", outrun)
    put(Glossary(path), "tyre", status="accepted")
    assert saved(path).keys() == {"valve", "hub", "rim", "spoke", "tyre"}


def test_a_crash_in_mid_save_leaves_the_file_whole_and_no_draft_for_good(path):
    put(Glossary(path), "valve", status="accepted")
    assert window(path, "os.fsync = lambda _: os._exit(9); accept('a')").wait() == 9
    assert list(path.parent.glob("*.tmp"))
    put(Glossary(path), "piston", status="rejected")
    assert saved(path).keys() == {"valve", "piston"}
    assert not list(path.parent.glob("*.tmp"))


def test_a_failed_save_is_not_remembered(path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    glossary = Glossary(path)
    put(glossary, "valve", status="accepted")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        for change in (lambda: put(glossary, "a", note="x"), glossary.undo):
            with pytest.raises(GlossaryError, match=r"Not saved.*No space"):
                change()
    assert glossary.contents.entries.keys() == saved(path).keys() == {"valve"}
    assert not list(path.parent.glob("*.tmp"))
    assert glossary.undo() == "Undid a change to valve."


def test_a_lock_that_is_never_released_is_reported(path, monkeypatch):
    monkeypatch.setattr(file, "_LOCK_SECONDS", 0)
    held = FileLock(path.with_name(f".{path.name}.lock"))
    with held, pytest.raises(GlossaryError, match="another window"):
        stop(Glossary(path), "page")


def test_damage_while_open_stops_saving_until_it_is_mended(path):
    glossary = Glossary(path)
    put(glossary, "valve", status="accepted")
    sound = path.read_bytes()
    path.write_bytes(sound + b"oops")
    with pytest.raises(GlossaryError, match="line 3"):
        glossary.undo()
    path.write_bytes(sound)
    stop(glossary, "page")
    assert glossary.problem is None
    assert saved(path).keys() == {"valve"}


@pytest.mark.parametrize("name", [".", "x" * 5000, "a\0b"], ids=["folder", "long", "null"])
def test_an_unusable_path_is_an_error_only_on_a_change(tmp_path, name):
    glossary = Glossary(tmp_path / name)
    with pytest.raises(GlossaryError):
        stop(glossary, "page")
    assert glossary.stop_list == set()


@pytest.mark.skipif(os.name == "nt", reason="needs links and permission bits")
def test_a_linked_file_stays_linked_and_keeps_its_permissions(path, tmp_path):
    stop(Glossary(path), "page")
    path.chmod(0o660)
    (tmp_path / "link").symlink_to(path)
    stop(Glossary(tmp_path / "link"), "page", "table")
    assert Glossary(path).stop_list == {"page", "table"}
    assert path.stat().st_mode & 0o777 == 0o660


def test_the_changes_between_two_versions_are_found_whatever_they_are():
    a, b, c, d = (Concept(term, term, "accepted") for term in "abcd")
    before, noted = Contents().with_entries(a, b, c), replace(a, note="x")
    assert before.with_entries(noted, d).changed_since(before) == ([a], [noted, d])
    assert before.with_entries(d, without="b").changed_since(before) == ([b], [d])
    assert before.with_entries(noted, without="c").changed_since(before) == ([a, c], [noted])

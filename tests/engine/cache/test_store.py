"""No fault of the cache may give a wrong answer, a hang or a traceback."""

import errno
import os
import pickle
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from engine import Cancelled, Corpus
from engine.cache import files, keys
from engine.cache.store import Store
from engine.cache.tables import Tables
from engine.index import opening

TEXT = "The red car needs brake fluid. A red van needs brake fluid too. Brake fluid leaks.\n"


@pytest.fixture
def path(tmp_path):
    (tmp_path / "corpus.txt").write_text(TEXT)
    return tmp_path / "corpus.txt"


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "cache"


def answers(path, cache, **options):
    corpus = Corpus(path, cache_dir=cache, **options)
    return [r.to_dict() for r in (corpus.sim("car", "van"), corpus.terms(), corpus.kwic("red"))]


@pytest.fixture
def expected(path, tmp_path):
    return answers(path, tmp_path / "clean")


def stages_of(path, cache, **options):
    stages = []
    answers(path, cache, progress=lambda stage, fraction: stages.append(stage), **options)
    return stages


def files_in(cache):
    return sorted(str(file.relative_to(cache)) for file in cache.rglob("*.npy"))


def test_a_second_start_builds_nothing_even_with_other_parameters(path, cache):
    assert "Reading" in stages_of(path, cache)
    stored = files_in(cache)
    assert "Reading" not in stages_of(path, cache, alpha=2, delta=1.0, gamma=2.0)
    assert files_in(cache) == stored
    assert "Reading" in stages_of(path, cache, rebuild=True)


def test_an_edit_that_keeps_size_and_time_is_noticed(path, cache):
    answers(path, cache)
    before = path.stat()
    path.write_text(TEXT.replace("leaks", "drips"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert Corpus(path, cache_dir=cache).kwic("drip").total == 1


def test_an_edit_during_the_build_is_not_stored_as_the_old_text(path, cache, expected):
    def edit(stage, fraction):
        path.write_text(TEXT.replace("red", "old"))

    with pytest.raises(opening.CorpusError, match="changed while"):
        Corpus(path, cache_dir=cache, progress=edit)
    path.write_text(TEXT)
    assert answers(path, cache) == expected


def test_another_version_does_not_use_the_entry(path, cache, monkeypatch):
    answers(path, cache)
    monkeypatch.setattr(keys, "code_version", lambda: "another")
    assert "Reading" in stages_of(path, cache)


@pytest.mark.parametrize("damage", ["delete", "halve", "empty"])
def test_any_file_may_be_cut_short_or_deleted(path, cache, expected, damage):
    answers(path, cache)
    tables = [sorted(table.glob("*.npy")) for table in cache.glob("*/[!.]*-*/")]
    others = [file for file in cache.rglob("*") if file.is_file() and file.suffix != ".npy"]
    for file in [*(table[0] for table in tables), *(table[-1] for table in tables), *others]:
        if damage == "delete":
            file.unlink(missing_ok=True)
        elif file.exists():
            os.truncate(file, file.stat().st_size // 2 if damage == "halve" else 0)
        assert answers(path, cache, warn=pytest.fail) == expected, file
    assert "Reading" not in stages_of(path, cache)


@pytest.mark.parametrize("small_bytes", [files.SMALL_BYTES, 0], ids=["read", "mapped"])
def test_a_changed_byte_is_noticed_though_length_and_time_are_kept(cache, monkeypatch, small_bytes):
    monkeypatch.setattr(files, "SMALL_BYTES", small_bytes)
    store, arrays = Store(cache, pytest.fail), {"a": np.arange(50), "b": np.ones(3)}
    for place in (12, 130, -1):
        store.save("a" * 32, "corpus", "table", arrays)
        assert store.load("a" * 32, "a", "table")["a"].tolist() == list(range(50))
        (file,) = cache.rglob("a.npy")
        before, content = file.stat(), bytearray(file.read_bytes())
        content[place] ^= 1
        while file.stat().st_ctime_ns == before.st_ctime_ns:  # The kernel's clock moves in ticks.
            file.write_bytes(content)
            os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
        assert store.load("a" * 32, "a", "table") is None


def test_a_large_file_is_read_again_only_when_touched_or_after_a_week(cache, monkeypatch):
    monkeypatch.setattr(files, "SMALL_BYTES", 0)
    store, read, checksum = Store(cache, pytest.fail), [], files._checksum
    store.save("a" * 32, "corpus", "table", {"a": np.arange(50)})
    monkeypatch.setattr(files, "_checksum", lambda path: read.append(path) or checksum(path))
    assert store.load("a" * 32, "a", "table")
    assert not read
    later = time.time() + 8 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    assert store.load("a" * 32, "a", "table")
    assert store.load("a" * 32, "a", "table")
    assert len(read) == 1


def test_answers_survive_a_changed_byte_in_every_file(path, cache, expected):
    answers(path, cache)
    for file in cache.rglob("*.npy"):
        content = file.read_bytes()
        file.write_bytes(content[:-1] + bytes([content[-1] ^ 1]))
    assert answers(path, cache, warn=pytest.fail) == expected


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_many_tables_do_not_use_up_the_file_descriptors(cache, monkeypatch):
    monkeypatch.setattr(files, "SMALL_BYTES", 0)
    tables = Tables(Store(cache, pytest.fail), "a" * 32, "corpus")
    before = len(list(Path("/proc/self/fd").iterdir()))
    for number in range(15):
        tables.get("table", number, lambda: {str(name): np.ones(2) for name in range(20)})
    assert len(list(Path("/proc/self/fd").iterdir())) - before <= 100


def test_a_full_disk_gives_one_warning_and_leaves_nothing(path, cache, expected, monkeypatch):
    def full(file, *arguments, **options):
        file.write_bytes(b"\x93NUMPY")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(np, "save", full)
    warnings = []
    assert answers(path, cache, warn=warnings.append) == expected
    assert len(warnings) == 1
    assert "No space left" in warnings[0]
    assert files_in(cache) == []


def test_an_unusable_folder_is_worked_without(path, expected):
    warnings = []
    assert answers(path, path / "under-a-file", warn=warnings.append) == expected
    assert "Working without it" in warnings[0]


def test_a_new_model_of_spacys_rebuilds_only_an_index_that_it_could_tag(path, cache, monkeypatch):
    def is_read(language):
        stages = []
        Corpus(
            path,
            cache_dir=cache,
            language=language,
            progress=lambda s, _: stages.append(s),
            warn=str,
        )
        return "Reading" in stages

    assert [is_read("sv"), is_read("en")] == [True, True]
    models = [SimpleNamespace(name=f"{code}_core_news_sm", dist=None) for code in ("sv", "en")]
    monkeypatch.setitem(sys.modules, "spacy", None)
    monkeypatch.setattr("importlib.metadata.entry_points", lambda group: models)
    assert [is_read("en"), is_read("sv"), is_read("sv")] == [False, True, False]


def test_an_entry_that_an_earlier_release_listed_is_cleared_away(cache):
    Store(cache, pytest.fail).save("a" * 32, "old", "table", {"numbers": np.zeros(9)})
    with closing(sqlite3.connect(cache / "catalogue" / "cache.db")) as database, database:
        database.execute("DELETE FROM Cache WHERE key LIKE '%/%'")  # It had one row for all.
    (store := Store(cache, pytest.fail)).save("b" * 32, "new", "table", {"numbers": np.zeros(9)})
    assert [record.label for record in store.records().values()] == ["new"]
    assert not (cache / ("a" * 32)).exists()


class _Bomb:
    def __init__(self, marker):
        self.marker = marker

    def __reduce__(self):
        return os.mkdir, (str(self.marker),)


@pytest.mark.parametrize("change", ["mode = 4, value = ?", "raw = 0, key = ? WHERE rowid = 1"])
def test_a_pickle_in_the_catalogue_is_never_loaded(path, cache, expected, tmp_path, change):
    answers(path, cache)
    with closing(sqlite3.connect(cache / "catalogue" / "cache.db")) as database, database:
        database.execute(f"UPDATE Cache SET {change}", [pickle.dumps(_Bomb(tmp_path / "ran"))])
    assert answers(path, cache) == expected
    assert not (tmp_path / "ran").exists()


def test_a_cancelled_build_leaves_a_usable_cache(path, cache, expected):
    def cancel(stage, fraction):
        if stage == "Indexing":
            raise Cancelled

    with pytest.raises(Cancelled):
        Corpus(path, cache_dir=cache, progress=cancel)
    assert answers(path, cache) == expected


def test_the_least_recently_used_entry_goes_first_and_other_files_stay(cache):
    store = Store(cache, pytest.fail, max_bytes=20_000)
    mine = cache / ("f" * 32) / "thesis"
    mine.mkdir(parents=True)
    for entry in "abc":
        store.save(entry * 32, entry, "table", {"numbers": np.zeros(1000)})
    assert sorted(record.label for record in store.records().values()) == ["b", "c"]
    assert not (cache / ("a" * 32)).exists()
    store.remove(store.records())
    assert files_in(cache) == []
    assert mine.exists()


def test_only_the_newest_tables_of_one_name_are_kept(cache):
    store = Store(cache, pytest.fail)
    for age, table in enumerate(["facts-c", "other-a", "facts-a", "facts-b"]):
        store.save("a" * 32, "corpus", table, {"numbers": np.zeros(3)})
        os.utime(cache / ("a" * 32) / table, (1000 - age, 1000 - age))
    store.keep_newest("a" * 32, "facts-*", 2)
    kept = {"facts-c", "facts-a", "other-a"}
    assert store.records()["a" * 32].tables.keys() == kept
    assert {folder.name for folder in (cache / ("a" * 32)).glob("*-?")} == kept


def command(path, cache, prelude=""):
    script = f"{prelude}\nfrom explorer.cli import main\nraise SystemExit(main())"
    options = ["--cache-dir", cache, "--format", "json", "-c", "sim car van", "-c", "terms"]
    return [sys.executable, "-c", script, path, *options]


def signal_at(target, call, number):
    """A prelude that sends the process a signal as it makes a call for the `call`th time."""
    return f"""
import itertools, os, pathlib, numpy, diskcache
calls, real = itertools.count(1), {target}
def patched(*arguments, **options):
    if next(calls) == {call}:
        os.kill(os.getpid(), {int(number)})
    return real(*arguments, **options)
{target} = patched"""


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize(
    ("target", "call"),
    [
        ("numpy.save", 1),
        ("numpy.save", 12),
        ("pathlib.Path.rename", 1),
        ("diskcache.Cache.set", 1),
        ("pathlib.Path.rename", 3),
        ("diskcache.Cache.set", 3),
    ],
)
def test_a_killed_build_is_cleared_away(path, cache, expected, tmp_path, target, call):
    killed = subprocess.run(command(path, cache, signal_at(target, call, signal.SIGKILL)))
    assert killed.returncode == -signal.SIGKILL
    assert answers(path, cache) == expected
    assert files_in(cache) == files_in(tmp_path / "clean")


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_ctrl_c_ends_quietly(path, cache, expected):
    prelude = signal_at("numpy.save", 5, signal.SIGINT)
    done = subprocess.run(command(path, cache, prelude), capture_output=True)
    assert (done.returncode, done.stderr, files_in(cache)) == (130, b"", [])
    assert answers(path, cache) == expected


def test_three_processes_may_build_at_once(path, cache):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    started = [subprocess.Popen(command(path, cache), **pipes) for _ in range(3)]
    outputs = [process.communicate() for process in started]
    assert [process.returncode for process in started] == [0, 0, 0]
    assert set(outputs) == {(outputs[0][0], b"")}
    assert len(Store(cache, pytest.fail).records()) == 1


def test_a_cache_that_is_deleted_under_a_running_program_is_started_again(tmp_path):
    store = Store(tmp_path / "cache", pytest.fail)
    for entry in ("a" * 32, "b" * 32):
        shutil.rmtree(tmp_path / "cache", ignore_errors=True)
        store.save(entry, "label", "table", {"numbers": np.arange(3)})
        assert list(store.records()) == [entry]


@pytest.mark.parametrize("shape", [(0,), (13,), (3, 5), ()])
def test_truth_values_come_back_as_they_were(tmp_path, shape):
    flags = np.array(np.random.default_rng(1).random(shape) < 0.5)
    store = Store(tmp_path, pytest.fail)
    store.save("a" * 32, "label", "table", {"flags": flags})
    loaded = store.load("a" * 32, "a", "table")["flags"]
    assert (loaded.dtype, loaded.tolist()) == (bool, flags.tolist())

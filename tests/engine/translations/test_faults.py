"""No kill, rival or odd document may give the alignment a wrong answer, a hang or a traceback."""

import subprocess
import sys
import tracemalloc
from contextlib import suppress
from random import Random

import pytest

from engine import Corpus, SocpmiError
from engine.translations import sentences
from engine.translations.aligned import aligned_of

FRAMES = {"en": "The pump {} is in the room {}.", "fr": "La pompe {} est dans la salle {}."}


def documents(folder, **texts):
    folder.mkdir(exist_ok=True)
    for code, text in texts.items():
        (folder / f"a.{code}.txt").write_text(text, "utf-8")
    return folder


def numbered(folder, size):
    lines = {c: [f.format(n, n * 7 % 100) for n in range(size)] for c, f in FRAMES.items()}
    return documents(folder, **{code: " ".join(own) for code, own in lines.items()})


def answer(corpus):
    return corpus.equivalents("pump").to_dict(), corpus.kwic("pump").rows()


# Each child dies as it saves an array of one table, or as it puts that table in place.
KILLS = """
import os, pathlib, signal, sys, numpy
from engine import Corpus
from engine.cache.store import Store
folder, cache = sys.argv[1:]
Corpus(folder, language="en", cache_dir=cache + "0").equivalents("pump")  # Loads the taggers.
save = Store.save
for table in ("translations", "segments_of", "word_links"):
    for owner, name in ((numpy, "save"), (pathlib.Path, "rename")):
        if not (child := os.fork()):
            def dying(store, entry, label, own, arrays):
                if own.startswith(table):
                    real = getattr(owner, name)
                    def call(*arguments, **options):
                        real(*arguments, **options)
                        os.kill(os.getpid(), signal.SIGKILL)
                    setattr(owner, name, call)
                return save(store, entry, label, own, arrays)
            Store.save = dying
            Corpus(folder, language="en", cache_dir=cache).equivalents("pump")
            os._exit(0)
        assert os.WIFSIGNALED(os.waitpid(child, 0)[1]), (table, name)
rivals = []
for _ in range(3):
    if not (child := os.fork()):
        found = Corpus(folder, language="en", cache_dir=cache + "2").equivalents("pump")
        os._exit([(each.term, each.count) for each in found.equivalents] != [("pompe", 30)])
    rivals.append(child)
assert [os.waitpid(child, 0)[1] for child in rivals] == [0, 0, 0]
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs signals and a safe fork")
def test_killed_and_rival_alignments_leave_a_sound_cache(tmp_path):
    folder, cache = numbered(tmp_path / "text", 30), tmp_path / "cache"
    subprocess.run([sys.executable, "-c", KILLS, folder, cache], check=True, timeout=200)
    expected = answer(Corpus(folder, language="en"))
    for own in (cache, tmp_path / "cache2"):
        assert answer(Corpus(folder, language="en", cache_dir=own)) == expected


def test_a_document_past_the_limit_is_left_and_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sentences, "MOST_SENTENCES", 20)
    monkeypatch.setattr(sentences, "_path", None)
    found = Corpus(numbered(tmp_path / "text", 21), language="en").kwic("pump")
    assert "limit of 20 sentences for one document: a.fr.txt" in found.notes[0]
    assert not any(line.translation for line in found.lines)


def test_sentences_without_end_take_little_memory(tmp_path):
    draw = Random(1)
    words = " ".join("".join(draw.choices("abcdefgh", k=7)) for _ in range(3000))
    text = " ".join([FRAMES["en"].format(1, 2)] * 9 + [words + "."])
    index = Corpus(documents(tmp_path / "text", en=text), language="en", warn=print)._open.index
    whole = (0, len(index.tokens))
    tracemalloc.start()
    try:
        assert sentences.aligned(index, index, [(whole, whole)])[0]
        assert tracemalloc.get_traced_memory()[1] < 30 << 20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("seed", range(12))
def test_damaged_translations_give_ordered_segments_or_a_message(tmp_path, seed):
    draw = Random(seed)
    signs = ["", ".", "\n\n", "\f", "-", "sans", "%s", "0", "é" * 300, "*", "泵", "a-b-c-", "…"]
    texts = {}
    for code, frame in FRAMES.items():
        words = " ".join(frame.format(n, n) for n in range(draw.choice([1, 3, 25, 25]))).split()
        for _ in range(draw.randrange(len(words) // 4)):
            place = draw.randrange(len(words))
            words[place : place + draw.choice([0, 1, 9])] = [draw.choice(signs)]
        texts[code] = " ".join(words)
    corpus = Corpus(documents(tmp_path / "text", **texts), language="en", warn=print)
    with suppress(SocpmiError):
        aligned = aligned_of(corpus._open)
        for side in (aligned.ours, aligned.theirs):
            assert (side.starts < side.ends).all()
            assert (side.ends[:-1] <= side.starts[1:]).all()
        found, lines = answer(corpus)
        assert all(each["count"] <= found["segments"] for each in found["equivalents"])
        assert all(line["equivalent"] in line["translation"] for line in lines)

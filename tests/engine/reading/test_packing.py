import bz2
import gzip
import io
import lzma
import random
import tarfile

import pytest

from engine.reading import limits

COMPRESSORS = {"gz": gzip.compress, "bz2": bz2.compress, "xz": lzma.compress}


@pytest.mark.parametrize("suffix", COMPRESSORS)
def test_compression_goes_around_any_format(lines, suffix):
    packed = COMPRESSORS[suffix](b"# Title\n\nSome *text*.")
    assert lines(f"a.MD.{suffix.upper()}", packed) == ["Title", "Some text."]
    assert lines("unnamed", COMPRESSORS[suffix](b"Text.")) == ["Text."]


@pytest.mark.parametrize("suffix", COMPRESSORS)
def test_a_cut_or_damaged_file_is_refused(refusal, suffix):
    packed = COMPRESSORS[suffix](random.Random(1).randbytes(2000).hex().encode())
    assert "damaged" in refusal(f"a.{suffix}", packed[:-30])
    assert "damaged" in refusal(f"a.{suffix}", packed[:500] + bytes(50) + packed[550:])


def test_a_zip_is_read_like_a_folder(write, zipped, documents, warnings):
    files = {
        "z.txt": "Last.",
        "in/b.txt.gz": gzip.compress(b"Packed."),
        "in/": "",
        "inner.zip": zipped({"c.html": "<p>Nested."}),
        "bad.bin": bytes(100),
        "__MACOSX/._z.txt": bytes(100),
    }
    assert [(d.name, d.text) for d in documents(write("a.zip", zipped(files)))] == [
        ("a.zip/in/b.txt.gz", "Packed."),
        ("a.zip/inner.zip/c.html", "Nested."),
        ("a.zip/z.txt", "Last."),
    ]
    assert [warning.split(":")[0] for warning in warnings] == ["Skipped a.zip/bad.bin"]


def test_a_compressed_tar_is_read(write, documents):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        archive.add(write("texts/b.txt", "Text.").parent, ".")
    (document,) = documents(write("a.tgz", packed.getvalue()))
    assert (document.name, document.text) == ("a.tgz/b.txt", "Text.")


def test_a_bad_archive_is_refused(refusal, zipped):
    assert "damaged" in refusal("a.zip", zipped({"a.txt": "Text."})[:-10])
    assert "damaged" in refusal("a.zip", "Not an archive.")
    assert "no files" in refusal("a.zip", zipped({}))


def test_a_locked_member_is_named(write, zipped, documents, warnings):
    packed = bytearray(zipped({"a.txt": "Secret.", "b.txt": "Open."}))
    packed[packed.index(b"PK\x01\x02") + 8] |= 1
    assert [document.text for document in documents(write("a.zip", packed))] == ["Open."]
    assert "a.zip/a.txt: it is locked" in warnings[0]


def test_layers_past_the_limit_are_refused(lines, refusal):
    packed = b"Text."
    for _ in range(limits.MAX_PACKING_DEPTH):
        packed = gzip.compress(packed)
    assert lines("a.gz", packed) == ["Text."]
    assert "layers" in refusal("a.gz", gzip.compress(packed))


def test_unpacking_past_the_limit_is_refused(monkeypatch, refusal, zipped, warnings):
    monkeypatch.setattr(limits, "ALWAYS_UNPACKED_BYTES", 1 << 20)
    text = b"a" * 700_000
    assert "limit of 1 MiB" in refusal("a.bz2", bz2.compress(text * 2))
    assert "limit of 1 MiB" in refusal("a.zip", zipped({"a": text, "b": text}))
    members = {f"{n}.bz2": bz2.compress(text) for n in range(9)}
    assert "limit of 1 MiB" in refusal("a.zip", zipped(members))
    assert not warnings


def test_a_file_past_the_size_limit_is_refused(monkeypatch, refusal):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 1000)
    assert "for one file" in refusal("a.txt", "a" * 1001)
    assert "for one file" in refusal("a.gz", gzip.compress(b"a" * 1001))


def test_too_many_members_are_refused(monkeypatch, refusal, zipped):
    monkeypatch.setattr(limits, "MAX_ARCHIVE_MEMBERS", 2)
    assert "limit of 2 files" in refusal("a.zip", zipped(dict.fromkeys("abc", "Text.")))

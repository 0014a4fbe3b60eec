"""Whatever a file holds, it is read or refused in one line, within a cap on memory and time."""

import gzip
import io
import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from random import Random

import pytest
import xlsxwriter

from benchmarks import readers
from engine.errors import CorpusError

FILES = Path(__file__).parent / "formats" / "files"
PROSE = [
    "The lock keeper opened the naïve café. It stands beside a long-run channel of 5% fall, "
    "and nobody remembers who built it.",
    "ANN: It shut at four.",
]
RICH = {
    "a.rtf": r"{\rtf1\ansicpg1252\deff0{\fonttbl{\f0\fcharset204 Arial;}{\f1 Symbol;}}"
    r"{\stylesheet{\s1 toc 1;}}\uc1 caf\'e9 \u233? {\f1 a}{\super 2}{\v no}{\footnote Note.}"
    r"{\field{\*\fldinst TOC}{\fldrslt 3}}{\pict\bin2 }}}\cell\par}",
    "a.tex": "\\newcommand{\\m}[2][a]{#1 #2}\\def\\be{\\begin{equation}}\\title{T}\n"
    "\\begin{document}\\section{A} \\m{b} \\'e \\ss $x$ \\verb|{| \\cite[p]{k}\\footnote{N} % c\n"
    "\\begin{tabular}{ll}a & b\\\\\\end{tabular}\\item[x] m\\textsuperscript{2}\\end{document}",
    "a.rst": "T\n==\n\n.. note:: A *b* :ref:`c <d>` |e| [1]_\n\n.. |e| unicode:: 0xA9\n\n:f: g\n\n"
    "+---+---+\n| a | b |\n+---+---+\n\n1. x\n\n| y\n\n::\n\n  code\n",
    "a.eml": "From: =?utf-8?q?Jos=C3=A9?= <a@example.org>\nDate: Tue, 4 May 2021 08:10 +0200\n"
    'Content-Type: multipart/mixed; boundary="b"\n\n--b\nContent-Type: text/plain; format=flowed; '
    'charset="latin1"\n\nIt shut \nat four.\n> Why?\n-- \nAnn\n--b\nContent-Type: text/html\n\n'
    "<p>Hello</p>\n--b--\n",
    "a.csv": 'A title\nday;size;text\n3/4/2020;1.234,5;"It ""shut""\nat four."\n;2;It rained.',
    "a.jsonl": '{"day": 2020, "a": {"b": [1, null]}, "text": "It shut at four."}\n{"text": "No."}',
}
SIGNS = (
    *(b"", b"0", b"-1", b"9" * 12, b"9" * 5000, b"\0", b"\xff", b"\f", b"\n\n", b'"', b"{", b"\\"),
    *(b"55296", b"idna", b"undefined", *map(str.encode, ("²", "٣", "\ufde1", "\ufdd01", "\ufdef"))),
)
PIECE = re.compile(rb"\\?\w+|.", re.DOTALL)


def samples():
    """The benchmark's, less those that LibreOffice must write, and some with more markup."""
    written = {n: w for n, w in readers.CORPORA.items() if not n.endswith((".doc", ".xls"))}
    return {
        **{name: lambda write=write: write(PROSE) for name, write in written.items()},
        **{name: text.encode for name, text in RICH.items()},
        **{p.stem: lambda p=p: gzip.decompress(p.read_bytes()) for p in FILES.glob("*.gz")},
    }


def damaged(data, random):
    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = {name: archive.read(name) for name in archive.namelist()}
        name = random.choice([name for name in parts if parts[name]])
        return readers.zipped(parts | {name: damaged(parts[name], random)})
    if b"\0" in data:  # A binary file is all offsets, so its bytes keep their places.
        place = random.choice([place for place, byte in enumerate(data) if 0 < byte < 255])
        return data[:place] + random.randbytes(1) + data[place + 1 :]
    pieces = PIECE.findall(data)
    for _ in range(random.randint(1, 3)):
        place = random.randrange(len(pieces))
        other = random.choice(random.choice((SIGNS, pieces)))
        pieces[place : place + random.randint(0, 1)] = [other]
    return b"".join(pieces)


@pytest.mark.parametrize("name", sorted(samples()))
def test_a_damaged_file_is_read_or_refused_in_a_line(write, documents, monkeypatch, name):
    data, random, messages = samples()[name](), Random(1), []
    # A reader that writes nothing can leave nothing behind a kill, or in a rival's way.
    monkeypatch.setattr("tempfile.tempdir", str(FILES / "nowhere"))
    assert documents(write(name, data))
    for _ in range(15 if b"\0" in data else 40):
        try:
            documents(write(name, damaged(data, random)))
        except CorpusError as error:
            messages.append(str(error))
    assert all(re.fullmatch(f"Cannot read {name}: .{{5,300}}", each) for each in messages)


def ods(*rows):
    return readers.opendocument(
        "spreadsheet", f'<table:table table:name="a">{"".join(rows)}</table:table>'
    )


def row(*cells, times=1):
    return (
        f'<table:table-row table:number-rows-repeated="{times}">{"".join(cells)}</table:table-row>'
    )


def cell(text, times=1):
    kind = 'office:value-type="string"' if text else ""
    start = f'<table:table-cell {kind} table:number-columns-repeated="{times}">'
    return f"{start}{f'<text:p>{text}</text:p>' if text else ''}</table:table-cell>"


def xlsx(*places):
    with xlsxwriter.Workbook(data := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        for place in places:
            sheet.write(*place, "It shut.")
    return data.getvalue()


MANY = 150_000
ENVELOPE = "From a Tue May  4 08:10:00 2021\nFrom: a\n"
# Each is small, and takes minutes or gigabytes if it is read carelessly. "" means that it is read.
BOMBS = {
    "columns.ods": (lambda: ods(row(cell("a", 10**9))), "past the limit"),
    "rows.ods": (lambda: ods(row(cell("a"), times=30_000_000)), "past the limit"),
    "block.ods": (lambda: ods(row(cell("a", 7000), times=7000)), "past the limit"),
    "blanks.ods": (lambda: ods(row(cell("It shut.")), row(cell("", 16384), times=10**6)), ""),
    "far.ods": (
        lambda: ods(row(cell("a")), row(cell(""), times=10**6), row(cell("", 16000), cell("a"))),
        "past the limit",
    ),
    "spaces.ods": (lambda: ods(row(cell('a<text:s text:c="2000000000"/>'))), "past the limit"),
    "spaces.odt": (
        lambda: readers.opendocument("text", '<text:p>a<text:s text:c="2000000000"/></text:p>'),
        "",
    ),
    "far.xlsx": (lambda: xlsx((0, 0), (1_048_575, 16_383)), "past the limit"),
    "margin.xlsx": (lambda: xlsx(*((n, 16_383) for n in range(10_000))), "past the limit"),
    "uses.xlsx": (lambda: readers.zipped({"xl/worksheets/a": ' t="s"' * MANY}), "damaged"),
    "fields.jsonl": (
        lambda: json.dumps({"text": "It shut.", **dict.fromkeys(range(999))}) + "{}" * 50_000,
        "",
    ),
    "sparse.jsonl": (
        lambda: (
            json.dumps({"text": "It shut.", **dict.fromkeys(range(999))}) + '{"998":1}' * 40_000
        ),
        "past the limit",
    ),
    "wide.csv": (lambda: "text" + ",a" * 20_000 + "\nIt shut at four." * 20_000, ""),
    "fonts.rtf": (lambda: r"{\rtf1{\fonttbl" + r"\f1" * MANY + "}It shut.}", ""),
    "styles.rtf": (lambda: r"{\rtf1{\stylesheet{\s" + "1" * MANY + "}}It shut.}", ""),
    "length.tex": (lambda: r"It \foo" + " " * MANY + "shut.", ""),
    "key.tex": (lambda: r"\foo{" + "_" * MANY + " shut.}", ""),
    "let.tex": (lambda: r"\let\a" + " " * MANY + "It shut.", ""),
    "stars.rst": (lambda: "a *mill\n" * 50_000, "past the limit"),
    "times.mbox": (lambda: ENVELOPE + "\nFrom a" + " 08:10" * 50_000 + "\n", ""),
    "parameters.eml": (lambda: 'Content-Type: text/plain; a="' + ";" * MANY + "\n\nIt shut.", ""),
    "words.eml": (lambda: "Subject: " + "=?utf-8?q?a " * 50_000 + "\n\nIt shut.", ""),
    "garbled.txt": (lambda: "The crÃ" + "\x83" * MANY + "che", ""),
    "marks.txt": (lambda: "ANN: a\nANN: b\nANN: c" + "\ufde1\ufde4" * MANY + "a\n\ufdef", ""),
    "prologs.txt": (lambda: "It_PRP shut_VBD ._. the_DT gate_NN ._.\n" * 200 + "<?" * MANY, ""),
    "meta.conllu": (lambda: "# newdoc\n# meta::a" + " " * MANY + "b\n1\tIt" + "\t_" * 8 + "\n", ""),
    "headers.html": (lambda: '<header><a href="/">Mills' * 4000, ""),
    "lines.po": (
        lambda: 'msgid ""\n' + f'"{"It shut at four. " * 4}"\n' * 60_000 + 'msgstr ""',
        "",
    ),
    "cue.srt": (lambda: "1\n00:00:01,000 --> 00:00:02,000\n" + "<a [a (A {\\" * 50_000, ""),
    "deep.xml": (lambda: "<alto>" + "<Page>" * 3000, "past the limit"),
}
CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
resource.setrlimit(resource.RLIMIT_CPU, (40, 40))
from engine.errors import CorpusError
from engine.reading import documents, reader, sources
def quiet(*_): pass
for source in sources.find_sources(sys.argv[1:], quiet):
    try:
        list(reader.read_documents([source], documents.ReadOptions(), quiet, quiet))
        print(source.name, "was read", flush=True)
    except CorpusError as error:
        print(source.name, error, flush=True)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs caps on a process")
def test_no_small_file_takes_much_memory_or_time(write):
    paths = [write(name, make()) for name, (make, _) in BOMBS.items()]
    done = subprocess.run([sys.executable, "-c", CAPPED, *paths], capture_output=True, text=True)
    said = dict(line.split(" ", 1) for line in done.stdout.splitlines())
    for name, (_, cause) in BOMBS.items():
        assert (cause or "was read") in said.get(name, done.stderr), name

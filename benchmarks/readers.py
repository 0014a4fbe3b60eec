"""Each reader on one book and on ten: `python -m benchmarks.readers BOOK.txt`.

The book, a paragraph to a line, is written in each format and then indexed. A reader whose time
or memory grows faster than its input shows in the last column. DOC and XLS are measured only
where LibreOffice is installed to write them.
"""

import argparse
import io
import json
import re
import shlex
import shutil
import subprocess
import tempfile
import textwrap
import zipfile
from collections.abc import Callable, Iterator, Mapping
from itertools import islice, pairwise
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

import polib
import xlsxwriter

from benchmarks.processes import Usage, measure
from benchmarks.speed import program

TERMBASE_ENTRIES = 2_000
CQL = '[tag="ADJ"]{0,3} [word=".*tion"] []{0,5} [tag="NOUN"]'
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_TAGS = {"the": "DT", "of": "IN", "and": "CC", "is": "VBZ", "to": "TO"}
_TOKEN = re.compile(r"\w+|\S")


def each(template: str, texts: list[str]) -> str:
    return "".join(template.format(escape(text), n=n) for n, text in enumerate(texts))


def zipped(parts: Mapping[str, str]) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def groups(lines: list[str], size: int) -> list[list[str]]:
    return [lines[start : start + size] for start in range(0, len(lines), size)]


def links(kind: str, targets: list[str]) -> str:
    link = f'<Relationship Id="r{{n}}" Type="{_RELATIONS}/{kind}" Target="{{}}"/>'
    return f"<Relationships>{each(link, targets)}</Relationships>"


def pptx(lines: list[str]) -> bytes:
    slides = {
        f"{n}.xml": f"<sld>{each('<p><r><t>{}</t></r></p>', group)}</sld>"
        for n, group in enumerate(groups(lines, 5))
    }
    listed = each(f'<sldId xmlns:r="{_RELATIONS}" r:id="r{{n}}"/>', list(slides))
    return zipped(
        {
            "_rels/.rels": links("officeDocument", ["deck.xml"]),
            "_rels/deck.xml.rels": links("slide", list(slides)),
            "deck.xml": f"<presentation><sldIdLst>{listed}</sldIdLst></presentation>",
            **slides,
        }
    )


def epub(lines: list[str]) -> bytes:
    chapters = {f"{n}.html": each("<p>{}</p>", group) for n, group in enumerate(groups(lines, 200))}
    items = each('<item id="c{n}" href="{}" media-type="text/html"/>', list(chapters))
    spine = each('<itemref idref="c{n}"/>', list(chapters))
    return zipped(
        {
            "META-INF/container.xml": '<container><rootfile full-path="book.opf"/></container>',
            "book.opf": f"<package><manifest>{items}</manifest><spine>{spine}</spine></package>",
            **chapters,
        }
    )


def xlsx(lines: list[str], header: str = "text") -> bytes:
    with xlsxwriter.Workbook(data := io.BytesIO(), {"strings_to_formulas": False}) as workbook:
        workbook.add_worksheet().write_column(0, 0, [header, *lines])
    return data.getvalue()


def subtitles(lines: list[str], opening: str, point: str) -> bytes:
    def time(second: int) -> str:
        return f"{second // 3600:02}:{second // 60 % 60:02}:{second % 60:02}{point}000"

    cues = map(" ".join, groups(" ".join(lines).split(), 12))
    timed = (f"{n}\n{time(n)} --> {time(n + 1)}\n{cue}\n\n" for n, cue in enumerate(cues, 1))
    return (opening + "".join(timed)).encode()


def tmx(lines: list[str]) -> bytes:
    units = each('<tu><tuv xml:lang="en"><seg>{}</seg></tuv></tu>', lines)
    return f"<tmx><header/><body>{units}</body></tmx>".encode()


def xliff(lines: list[str]) -> bytes:
    units = each('<trans-unit id="{n}"><source>{}</source></trans-unit>', lines)
    return f'<xliff><file source-language="en"><body>{units}</body></file></xliff>'.encode()


def tagged(lines: list[str], sentence: str, token: str) -> bytes:
    """The tags are only plausible enough for the format to be recognised."""

    def written(word: str) -> str:
        return token.format(word, _TAGS.get(word, "NN" if word.isalnum() else "."))

    tokens = ("".join(map(written, _TOKEN.findall(line))) for line in lines)
    return "".join(map(sentence.format, tokens)).encode()


def opendocument(kind: str, body: str) -> bytes:
    urn = "urn:oasis:names:tc:opendocument:xmlns"
    prefixes = ("office", "text", "table", "manifest")
    spaces = " ".join(f'xmlns:{name}="{urn}:{name}:1.0"' for name in prefixes)
    body = f"<office:body><office:{kind}>{body}</office:{kind}></office:body>"
    media_type = f"application/vnd.oasis.opendocument.{kind}"
    entry = '<manifest:file-entry manifest:full-path="{}" manifest:media-type="{}"/>'.format
    entries = entry("/", media_type) + entry("content.xml", "text/xml")
    manifest = f"<manifest:manifest {spaces}>{entries}</manifest:manifest>"
    return zipped(
        {
            "mimetype": media_type,
            "META-INF/manifest.xml": manifest,
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )


def odt(lines: list[str]) -> bytes:
    return opendocument("text", each("<text:p>{}</text:p>", lines))


def ods(lines: list[str]) -> bytes:
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = each(f"<table:table-row>{cell}</table:table-row>", ["text", *lines])
    return opendocument("spreadsheet", f'<table:table table:name="a">{rows}</table:table>')


def converted(content: bytes, suffix: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "book").write_bytes(content)
        profile = f"-env:UserInstallation={Path(folder, 'profile').as_uri()}"
        command = ["soffice", profile, "--headless", "--convert-to", suffix, "book"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        return Path(folder, f"book.{suffix}").read_bytes()


def emphasised(line: str, template: str) -> str:
    """The line with markup round the first long word of each sentence."""
    return re.sub(r"(^|\. )([^.]*? )([a-z]{7,})(?= )", rf"\1\2{template}", line)


def rtf(lines: list[str]) -> bytes:
    plain = (re.sub(r"[^ -z]|\\", lambda c: f"\\u{ord(c[0])}?", line) for line in lines)
    body = "".join("\\pard " + emphasised(line, r"{\\i \3}") + "\\par\n" for line in plain)
    return f"{{\\rtf1\\ansi {body}}}".encode()


def latex(lines: list[str]) -> bytes:
    plain = (re.sub(r"[$%&#_{}]", r"\\\g<0>", line) for line in lines)
    return "\n\n".join(emphasised(line, r"\\emph{\3}") for line in plain).encode()


def starred(lines: list[str]) -> list[str]:
    return [emphasised(line, r"*\3*") + "\n\n" for line in lines]


def notebook(lines: list[str]) -> bytes:
    cells = [{"cell_type": "markdown", "source": group} for group in groups(starred(lines), 3)]
    return json.dumps({"cells": cells}).encode()


def catalogue(lines: list[str]) -> polib.POFile:
    messages = polib.POFile()
    for n, line in enumerate(lines):
        messages.append(polib.POEntry(msgctxt=str(n), msgid=line, msgstr=line))
    return messages


def mbox(lines: list[str]) -> bytes:
    head = "From a@example.org Tue May  4 08:10:00 2021\nFrom: a@example.org\nSubject: A book\n"
    bodies = ("\n\n".join(map(textwrap.fill, group)) for group in groups(lines, 4))
    return "".join(f"{head}\n{body}\n\n" for body in bodies).encode()


def page(lines: list[str]) -> bytes:
    row = "<TextLine><TextEquiv><Unicode>{}</Unicode></TextEquiv></TextLine>"
    regions = (f"<TextRegion>{each(row, textwrap.wrap(line))}</TextRegion>" for line in lines)
    return f"<PcGts><Page>{''.join(regions)}</Page></PcGts>".encode()


def alto(lines: list[str]) -> bytes:
    def row(text: str) -> str:
        words = "<SP/>".join(f"<String CONTENT={quoteattr(word)}/>" for word in text.split())
        return f"<TextLine>{words}</TextLine>"

    blocks = (f"<TextBlock>{''.join(map(row, textwrap.wrap(line)))}</TextBlock>" for line in lines)
    return f"<alto><Page><PrintSpace>{''.join(blocks)}</PrintSpace></Page></alto>".encode()


def tbx(terms: list[str]) -> bytes:
    entry = '<termEntry><langSet xml:lang="en"><tig><term>{}</term></tig></langSet></termEntry>'
    return f"<martif><text><body>{each(entry, terms)}</body></text></martif>".encode()


Writer = Callable[[list[str]], bytes]
CORPORA: dict[str, Writer] = {
    "book.txt": lambda lines: "\n".join(lines).encode(),
    "book.pptx": pptx,
    "book.xlsx": xlsx,
    "book.epub": epub,
    "book.srt": lambda lines: subtitles(lines, "", ","),
    "book.vtt": lambda lines: subtitles(lines, "WEBVTT\n\n", "."),
    "book.tmx": tmx,
    "book.xliff": xliff,
    "book.vrt": lambda lines: tagged(lines, "<s>\n{}</s>\n", "{0}\t{1}\t{0}\n"),
    "word_TAG.txt": lambda lines: tagged(lines, "{}\n", "{}_{} "),
    "book.odt": odt,
    "book.ods": ods,
    "book.rtf": rtf,
    "book.tex": latex,
    "book.rst": lambda lines: "".join(starred(lines)).encode(),
    "book.ipynb": notebook,
    "book.po": lambda lines: str(catalogue(lines)).encode(),
    "book.mo": lambda lines: catalogue(lines).to_binary(),
    "book.mbox": mbox,
    "page.xml": page,
    "alto.xml": alto,
}
if shutil.which("soffice"):
    CORPORA["book.doc"] = lambda lines: converted(odt(lines), "doc")
    CORPORA["book.xls"] = lambda lines: converted(xlsx(lines), "xls")
TERMBASES: dict[str, Writer] = {
    "terms.csv": lambda terms: "\n".join(["term", *terms]).encode(),
    "terms.xlsx": lambda terms: xlsx(terms, "term"),
    "terms.tbx": tbx,
}


def usages(lines: list[str], times: int, work: Path) -> Iterator[tuple[str, Usage]]:
    cache = work / "cache"
    for name, write in CORPORA.items():
        (work / name).write_bytes(write(lines * times))
        yield f"`{name}`", measure(program(work / name, cache, "--rebuild", "-c", "stats"))
    book = work / "book.txt"
    yield "a CQL query", measure(program(book, cache, "-c", f"kwic {CQL}"))
    measure(program(book, cache, "-c", "terms"))
    pairs = dict.fromkeys(map(" ".join, pairwise(re.findall("[a-z]{4,}", " ".join(lines)))))
    terms = list(islice(pairs, TERMBASE_ENTRIES * times))
    for name, write in TERMBASES.items():
        (work / name).write_bytes(write(terms))
        decisions = ("--decisions", str(work / f"{name}-{times}.jsonl"))
        command = shlex.join(["import", str(work / name)])
        yield f"`import {name}`", measure(program(book, cache, *decisions, "-c", command))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("book", type=Path)
    lines = list(filter(None, parser.parse_args().book.read_text("utf-8").splitlines()))
    with tempfile.TemporaryDirectory() as work:
        small, large = (dict(usages(lines, times, Path(work))) for times in (1, 10))
    print("| | once | ten times | growth |\n|---|---|---|---|")
    for name, one in small.items():
        ten = large[name]
        both = " | ".join(f"{u.seconds:.1f} s, {u.largest / 1e6:,.0f} MB" for u in (one, ten))
        growth = f"{ten.seconds / one.seconds:.1f}×, {ten.largest / one.largest:.1f}×"
        print(f"| {name} | {both} | {growth} |")


if __name__ == "__main__":
    main()

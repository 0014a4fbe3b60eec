"""The format of a file: by a signature that leaves no doubt, else by its suffix or its opening.

A kind is the name of a reader in `formats`, or a key of `REFUSALS`.
"""

import re
from contextlib import suppress

from engine.errors import CorpusError
from engine.reading import packing

_SUFFIXES = {
    "text": ".txt .text",
    "markdown": ".md .markdown .mdown .mkd .mdx .rmd .qmd",
    "rst": ".rst .rest",
    "latex": ".tex .ltx .latex",
    "notebook": ".ipynb",
    "html": ".html .htm .xhtml .shtml",
    "xml": ".xml .tei .nxml .tmx .xlf .xliff .sdlxliff .mqxliff .mxliff",
    "catalogue": ".po .pot .mo .gmo",
    "pdf": ".pdf",
    "docx": ".docx .docm .dotx",
    "doc": ".doc",
    "rtf": ".rtf",
    "opendocument": ".odt .ott .fodt .odp .otp .fodp",
    "pptx": ".pptx .pptm .ppsx",
    "epub": ".epub",
    "mail": ".eml .mbox .mbx .mht .mhtml",
    "subtitles": ".srt .vtt",
    "tagged": ".vrt .vert",
    "delimited": ".csv .tsv .tab",
    "spreadsheet": ".xlsx .xlsm .xlsb .xls .ods",
    "json_lines": ".jsonl .ndjson .json",
    "conllu": ".conllu .conll",
    "ppt": ".ppt .pps",
    "iwork": ".pages .numbers",
    "outlook": ".msg .pst .ost",
    "print": ".ps .eps .dvi .djvu .xps .oxps",
    "e-book": ".mobi .azw .azw3 .chm .fb2",
    "office": ".wpd .wps .wri .sxw .abw .hwp .one .pub .odg .idml .indd .fods",
    "markup": ".adoc .asciidoc .org .texi .texinfo .lyx .typ .pod .roff .textile .mediawiki",
    "captions": ".ass .ssa .sbv",
    "cards": ".ics .vcf .ris .bib",
    "code": ".css .js .mjs .ts .py .java .cpp .rs .sh .bat .php .sql .svg .yaml .yml .toml .ini "
    ".dtd .xsd .xsl .sty .cls",
}
_RENAME = "Rename it to .txt to read it as text"
REFUSALS = {
    "ppt": "it is an old PowerPoint deck, which is not supported. Save it as PPTX",
    "iwork": "Pages, Numbers and Keynote files are not supported. Export it as DOCX, XLSX or PPTX",
    "outlook": "Outlook's own files are not supported. Save the mail as EML or mbox",
    "print": "PostScript, DVI, DjVu and XPS are not supported. Save it as PDF",
    "e-book": "Kindle, CHM and FictionBook files are not supported. Save it as EPUB",
    "office": "this office format is not supported. Save it as DOCX, XLSX, PPTX or PDF",
    "locked": "it is locked. Save a copy without the password",
    "markup": f"its markup is not supported, and would be counted. Save it as HTML. {_RENAME}",
    "captions": "SubStation and SubViewer subtitles are not supported. Save them as SRT",
    "cards": f"it holds a calendar, addresses or references, not prose. {_RENAME}",
    "code": f"it is code. {_RENAME}",
}
_KINDS = {suffix: kind for kind, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}

_SIGNATURES = {
    "pdf": rb"%PDF-\d",
    "rtf": rb"\s*\{\\rtf",
    "catalogue": rb"\xde\x12\x04\x95|\x95\x04\x12\xde",
    "print": rb"%!PS|AT&TFORM|\xf7\x02\x01\x83",
    "e-book": rb"ITSF\x03|(?s:.{60})BOOKMOBI",
    "office": rb"\xffWPC",
    "outlook": rb"!BDN(?s:.{4})SM",
}
# What an old Office file holds. Any of them may hold another too, as an embedded object.
_STREAMS = {
    "locked": "EncryptedPackage",
    "outlook": "__substg1.0_",
    "ppt": "PowerPoint Document",
    "doc": "WordDocument",
    "spreadsheet": "Workbook",
}
_PARTS = {
    "word/document.xml": "docx",
    "ppt/presentation.xml": "pptx",
    "xl/workbook.xml": "spreadsheet",
    "xl/workbook.bin": "spreadsheet",
    "META-INF/container.xml": "epub",
    "Index/Document.iwa": "iwork",
    "FixedDocumentSequence.fdseq": "print",
    "FixedDocSeq.fdseq": "print",
    "designmap.xml": "office",
}
_MEDIA_TYPES = {
    b"opendocument.text": "opendocument",
    b"opendocument.presentation": "opendocument",
    b"opendocument.spreadsheet": "spreadsheet",
    b"application/vnd.": "office",
}

_PROLOG = rb"\s*+(?:<\?[^>]*+>\s*+|<!--(?s:.*?)-->\s*+|<!DOCTYPE(?:[^>\[]|\[[^\]]*+\])*+>\s*+)*+"
_ROOT = _PROLOG + rb"<(?:[\w.-]+:)?"
# XML that the reader of any schema would get wrong.
_SCHEMAS = {
    "ocr": _ROOT + rb"(PcGts|alto)[\s>]",
    "opendocument": _PROLOG + rb"<office:document(-content)?\s",
    "office": _PROLOG + rb"<(w:wordDocument|pkg:package|(ss:)?Workbook|abiword)\s",
    "e-book": _ROOT + rb"FictionBook\s",
    "code": _ROOT + rb"svg\s",
}
_HEADERS = rb"(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*+)*?"
# A memo may start with From: and To: as well, but only a program writes the other headers.
_MAIL = (
    rb"From \S.* \d\d:\d\d.*\n[!-9;-~]+:|"
    rb"(?=%b(?i:from|received|return-path):)%b(?i:message-id|mime-version|received|content-type):"
) % (_HEADERS, _HEADERS)
# For pipes and other names that say nothing.
_OPENINGS = {
    "html": rb"\s*+(?:<\?[^>]*+>\s*+|<!--(?s:.*?)-->\s*+)*+"
    rb"<(?i:!doctype html|html[\s>]|table[\s>])",
    **_SCHEMAS,
    "xml": rb"\s*<(\?xml|tmx|xliff|rss|feed)\s",
    "subtitles": rb"WEBVTT\s|\s*\d+\s+\d+:\d\d:\d\d[,.]\d+ *-->",
    "notebook": rb'\s*\{\s*"cells"\s*:\s*\[\s*\{(?s:.*)"cell_type"',
    "json_lines": rb'\s*\{\s*"[^"\n]+"\s*:',
    "conllu": rb"(#.*\n)*1(-\d)?(\t[^\t\n]+){9}\n",
    "catalogue": rb'(\s*+#.*\n)*+\s*msg(id|ctxt) "',
    "latex": rb"(\s*+%.*\n)*+\s*\\(documentclass|documentstyle|PassOptionsToPackage)\b",
    "mail": _MAIL,
    "markup": rb"""[.']\\"|\.TH |\\input texinfo|#LyX""",
    "captions": rb"\[Script Info\]",
    "cards": rb"BEGIN:V(CALENDAR|CARD)|TY  - ",
    "code": _SCHEMAS["code"] + rb"|#! ?/|<\?php",
}
# Programs export mail as .txt, and web pages or plain text as .doc and .xls.
_ALSO = {"text": {"mail": _MAIL}, "xml": _SCHEMAS}
_MISNAMED = {".doc": "text", ".xls": "delimited", ".msg": "text"}
_OPENING_BYTES = 8192


def kind_of(name: str, data: bytes) -> str:
    """Empty for an archive, and for text of no known format."""
    suffix = name[name.rfind(".") :].lower()
    # Sphinx publishes the source of each page under such a name.
    named = "rst" if name.endswith(".rst.txt") else _KINDS.get(suffix, "")
    opening = data[:_OPENING_BYTES].removeprefix(b"\xef\xbb\xbf")
    if data.startswith(packing.COMPOUND_FILE):
        return _compound_kind(data, named)
    if data.startswith(b"PK\x03\x04"):
        return "" if suffix == ".zip" else _packaged_kind(data) or named
    if signed := _matching(_SIGNATURES, opening):
        return signed
    if opening.startswith((b"\xff\xfe", b"\xfe\xff")):
        opening = opening.decode("utf-16", "ignore").encode()
    if named and suffix not in _MISNAMED:
        return _matching(_ALSO.get(named, {}), opening) or named
    return _matching(_OPENINGS, opening) or _MISNAMED.get(suffix, "")


def _matching(patterns: dict[str, bytes], opening: bytes) -> str:
    return next((kind for kind, start in patterns.items() if re.match(start, opening)), "")


def _compound_kind(data: bytes, named: str) -> str:
    held = [kind for kind, stream in _STREAMS.items() if stream.encode("utf-16-le") in data]
    if held and named not in held:
        return held[0]
    return named if named in (*_STREAMS, "docx", "pptx") else "office"


def _packaged_kind(data: bytes) -> str:
    """Empty for any other zip archive."""
    with suppress(CorpusError), packing.open_package(data, "", "") as archive:
        names = set(archive.namelist())
        if kind := next((kind for part, kind in _PARTS.items() if part in names), ""):
            return kind
        if "mimetype" in names:
            media_type = packing.zip_member(archive, archive.getinfo("mimetype"))
            return next((kind for part, kind in _MEDIA_TYPES.items() if part in media_type), "")
    return ""

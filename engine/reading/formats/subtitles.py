"""SRT and WebVTT subtitles as running speech."""

import re
from collections.abc import Iterator
from html import unescape
from typing import NamedTuple

from engine.errors import CorpusError
from engine.reading.aside import Reason, set_aside
from engine.reading.documents import Document
from engine.reading.file import File
from engine.reading.repair.hyphens import heal, join_lines

_TIME = r"(?:(\d{1,10}):)?(\d\d?):(\d\d?)(?:[.,:]\d+)?"
_TIMES = rf"[ \t]*+{_TIME}[ \t]*+--?>[ \t]*+{_TIME}.*"
_VTT_CUE = re.compile(rf"\n{_TIMES}")
_SRT_CUE = re.compile(rf"\n(?:[ \t]*+\d++[ \t]*+\n)?{_TIMES}")
_VOICE = re.compile(r"<v(?:\.[^\s<>]*+)?\s++([^<>]*+)>")
_MARKUP = re.compile(r"<rt\b[^<>]*>[^<>]*|</?[A-Za-z\d][^<>]*>|\{\\[^{}]*\}|[♪♫]")
_LINE_BREAK = re.compile(r"<(?i:br) ?/?>|\\[Nh]")
_MAY_HAVE_MARKUP = re.compile(r"[<&\\♪♫]")
_SOUND = re.compile(r"\[[^\[\]]*\]|^\([^()]*\)$|\([A-Z ]{4,}\)")
_NEW_SPEAKER = re.compile(r"(?:[-–—]+|>>+)\s*(?:[A-Z][A-Z\d .']+:\s)?|[A-Z][A-Z\d .']+:(?!\S)")
_LABEL = re.compile(r"[^\W\d_a-z][\w.'’-]*(?: [^\W_a-z][\w.'’-]*){0,3}: ")
_RUNS_ON = re.compile(r"(?:\.\.\.|…)\n(?:\.\.\.|…)\s*")
_PAUSE_SECONDS = 3


class _Cue(NamedTuple):
    """Its times in whole seconds, and each of its lines with the voice that opens it, if any."""

    start: int
    end: int
    lines: list[tuple[str, str]]


def read(file: File) -> list[Document]:
    """A paragraph runs on from cue to cue, until the speaker changes or pauses."""
    if not (cues := list(_cues(file.text()))):
        raise CorpusError("it has no subtitles, with times such as 00:00:01,000 --> 00:00:03,000")
    file.pulse()
    turns = _RUNS_ON.sub("\n", "".join(_speech(cues))).split("\n\n")
    paragraphs = (join_lines(turn.split("\n")) for turn in turns)
    return [Document(file.name, heal("\n".join(filter(None, paragraphs)), file.language))]


def _cues(text: str) -> Iterator[_Cue]:
    """An empty line ends a cue of WebVTT. SRT has no other blocks, so there the next cue does."""
    if text.lstrip().startswith("WEBVTT"):
        pieces = iter(_VTT_CUE.split(text)[1:])
    else:
        pieces = iter(_SRT_CUE.split("\n".join(["", *filter(str.strip, text.split("\n"))]))[1:])
    for hour, minute, second, end_hour, end_minute, end_second, rest in zip(
        *[pieces] * 7, strict=True
    ):
        start = int(hour or 0) * 3600 + int(minute) * 60 + int(second)
        end = int(end_hour or 0) * 3600 + int(end_minute) * 60 + int(end_second)
        yield _Cue(start, end, _lines(rest.partition("\n\n")[0].strip("\n")))


def _speech(cues: list[_Cue]) -> Iterator[str]:
    """The lines that are said, with a blank line before each turn."""
    # Meeting software starts every cue with the name of its speaker.
    is_labelled = sum(bool(_LABEL.match(cue.lines[0][1])) for cue in cues) > max(len(cues) / 2, 1)
    speaker, last_end, last_line = "", 0, ""
    for start, end, shown in cues:
        if (pause := start - last_end) > _PAUSE_SECONDS:
            yield "\n"
        lines = [each for each in shown if each[1]]
        # Rolling captions show the last line again above the new one, or alone for an instant.
        repeats = bool(lines) and lines[0][1] == last_line and pause <= 0
        for voice, line in lines[repeats and (len(shown) > 1 or end == start) :]:
            label = _NEW_SPEAKER.match(line) or (_LABEL.match(line) if is_labelled else None)
            name, said = (label[0].lstrip("-–—> "), line[label.end() :]) if label else ("", line)
            if (name or voice or speaker) != speaker or (label and not name):
                yield "\n" + set_aside(name, Reason.LABEL)
                speaker = name or voice
            yield (_SOUND.sub(_direction, said) if "[" in said or "(" in said else said) + "\n"
        last_end, last_line = end, lines[-1][1] if lines else last_line


def _lines(cue: str) -> list[tuple[str, str]]:
    """Each line without its markup, and the voice that it opens with. A cue may have several."""
    if not _MAY_HAVE_MARKUP.search(cue):
        return [("", " ".join(line.split())) for line in cue.split("\n")]
    lines = []
    for line in cue.split("\n"):
        first, *rest = _VOICE.split(line)
        if first or not rest:
            lines.append(("", _plain(first)))
        lines += zip(rest[::2], map(_plain, rest[1::2]), strict=True)
    return lines


def _plain(line: str) -> str:
    text = unescape(_MARKUP.sub("", _LINE_BREAK.sub(" ", line)))
    return " ".join(text.split())


def _direction(sound: re.Match[str]) -> str:
    return set_aside(sound[0], Reason.DIRECTION)

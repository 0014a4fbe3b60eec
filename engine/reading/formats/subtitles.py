"""SRT and WebVTT subtitles as running speech."""

import re
from collections.abc import Iterator
from html import unescape

import webvtt

from engine.errors import CorpusError
from engine.reading.aside import Reason, set_aside
from engine.reading.documents import Document
from engine.reading.file import File
from engine.reading.repair.hyphens import heal, join_lines

# With a point in its times, and a blank line and no number before each, an SRT cue is WebVTT's.
_TIMES = r"[ \t]*([\d:]{3,12})[.,](\d+)[ \t]*--?>[ \t]*([\d:]{3,12})[.,](\d+).*\n?"
_SRT_NUMBER = r"(?:[ \t]*\d+[ \t]*\n)?"
_VOICE = re.compile(r"<v(?:\.[^\s<>]*+)?\s++([^<>]*+)>")
_MARKUP = re.compile(r"<rt\b[^<>]*>[^<>]*|</?[A-Za-z\d][^<>]*>|\{\\[^{}]*\}|[♪♫]")
_SOUND = re.compile(r"\[[^\[\]]*\]|^\([^()]*\)$|\([A-Z ]{4,}\)")
_NEW_SPEAKER = re.compile(r"(?:[-–—]+|>>+)\s*(?:[A-Z][A-Z\d .']+:\s)?|[A-Z][A-Z\d .']+:(?!\S)")
_LABEL = re.compile(r"[^\W\d_a-z][\w.'’-]*(?: [^\W_a-z][\w.'’-]*){0,3}: ")
_RUNS_ON = re.compile(r"(?:\.\.\.|…)\n(?:\.\.\.|…)\s*")
_PAUSE_SECONDS = 3
# Only an empty line ends a cue, but the library ends one at a line of spaces too.
_BLANK = "<c></c>"


def read(file: File) -> list[Document]:
    """A paragraph runs on from cue to cue, until the speaker changes or pauses."""
    text, number = file.text(), ""
    if not text.startswith("WEBVTT"):
        # SRT has no blocks but its cues, so all that follows a cue's times is its text.
        text, number = re.sub(r"\n\s*\n", "\n", text), _SRT_NUMBER
    text = re.sub(f"(?m)^{number}{_TIMES}", r"\n\1.\2 --> \3.\4\n", text)
    text = re.sub(r"(?m)^[ \t]+$", _BLANK, text)
    captions = webvtt.from_string(f"WEBVTT\n\n{text}").captions
    if not captions:
        raise CorpusError("it has no subtitles, with times such as 00:00:01,000 --> 00:00:03,000")
    turns = _RUNS_ON.sub("\n", "".join(_speech(captions))).split("\n\n")
    paragraphs = (join_lines(turn.split("\n")) for turn in turns)
    return [Document(file.name, heal("\n".join(filter(None, paragraphs)), file.language))]


def _speech(captions: list[webvtt.Caption]) -> Iterator[str]:
    """The lines that are said, with a blank line before each turn."""
    cues = [list(_lines(caption)) for caption in captions]
    # Meeting software starts every cue with the name of its speaker.
    is_labelled = sum(bool(cue and _LABEL.match(cue[0][1])) for cue in cues) > max(len(cues) / 2, 1)
    speaker, last_end, last_line = "", 0, ""
    for caption, cue in zip(captions, cues, strict=True):
        pause = caption.start_in_seconds - last_end
        yield "\n" if pause > _PAUSE_SECONDS else ""
        lines = [(voice, line) for voice, line in cue if line]
        # Rolling captions show the last line again above the new one, or alone for an instant.
        is_instant = caption.end_in_seconds == caption.start_in_seconds
        repeats = bool(lines) and lines[0][1] == last_line and pause <= 0
        for voice, line in lines[repeats and (len(cue) > 1 or is_instant) :]:
            label = _NEW_SPEAKER.match(line) or (_LABEL.match(line) if is_labelled else None)
            name = label[0].lstrip("-–—> ") if label else ""
            is_new = (name or voice or speaker) != speaker or (label and not name)
            said = _SOUND.sub(_direction, line[label.end() if label else 0 :])
            yield ("\n" if is_new else "") + (set_aside(name, Reason.LABEL) if is_new else "")
            yield f"{said}\n"
            speaker = name or voice or ("" if is_new else speaker)
        last_end, last_line = caption.end_in_seconds, lines[-1][1] if lines else last_line


def _lines(caption: webvtt.Caption) -> Iterator[tuple[str, str]]:
    """Each line without its markup, and the voice that it opens with. A cue may have several."""
    for line in caption.lines:
        first, *rest = _VOICE.split(line)
        if first or not rest:
            yield "", _plain(first)
        yield from zip(rest[::2], map(_plain, rest[1::2]), strict=True)


def _plain(line: str) -> str:
    text = unescape(_MARKUP.sub("", line)).replace("\\N", " ").replace("\\h", " ")
    return " ".join(text.split())


def _direction(sound: re.Match[str]) -> str:
    return set_aside(sound[0], Reason.DIRECTION)

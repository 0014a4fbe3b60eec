"""SRT and WebVTT subtitles as running speech."""

import re
from collections.abc import Iterator
from html import unescape

import webvtt

from engine.errors import CorpusError
from engine.reading.documents import Document
from engine.reading.file import File
from engine.reading.repair.hyphens import heal, join_lines

# With a point in its times, and a blank line and no number before each, an SRT cue is WebVTT's.
_TIMES = re.compile(
    r"^(?:[ \t]*\d+[ \t]*\n+)?[ \t]*([\d:]{3,12})[.,](\d+) *--?> *([\d:]{3,12})[.,](\d+).*\n*", re.M
)
_MARKUP = re.compile(r"<rt>[^<>]*</rt>|</?[A-Za-z\d][^<>]*>|\{\\[^{}]*\}|[♪♫]")
_SOUND = re.compile(r"\[[^\[\]]*\]|^\([^()]*\)$|\([A-Z ]{4,}\)")
_NEW_SPEAKER = re.compile(r"(?:[-–—]+|>>+)\s*(?:[A-Z][A-Z\d .']+:\s)?|[A-Z][A-Z\d .']+:(?!\S)")
_LABEL = re.compile(r"[^\W\d_a-z][\w.'’-]*(?: [^\W_a-z][\w.'’-]*){0,3}: ")
_RUNS_ON = re.compile(r"(?:\.\.\.|…)\n(?:\.\.\.|…)\s*")
_PAUSE_SECONDS = 3


def read(file: File) -> list[Document]:
    """A paragraph runs on from cue to cue, until the speaker changes or pauses."""
    text = _TIMES.sub(r"\n\1.\2 --> \3.\4\n", file.text())
    captions = webvtt.from_string(f"WEBVTT\n\n{text}").captions
    if not captions:
        raise CorpusError("it has no subtitles, with times such as 00:00:01,000 --> 00:00:03,000")
    turns = _RUNS_ON.sub("\n", "".join(_speech(captions))).split("\n\n")
    paragraphs = (join_lines(turn.split("\n")) for turn in turns)
    return [Document(file.name, heal("\n".join(filter(None, paragraphs)), file.language))]


def _speech(captions: list[webvtt.Caption]) -> Iterator[str]:
    """The lines that are said, with a blank line before each turn."""
    cues = [[_plain(line) for line in caption.lines] for caption in captions]
    # Meeting software starts every cue with the name of its speaker.
    is_labelled = sum(bool(cue and _LABEL.match(cue[0])) for cue in cues) > max(len(cues) / 2, 1)
    speaker, last_end, last_line = None, 0, ""
    for caption, cue in zip(captions, cues, strict=True):
        voice = caption.voice or speaker
        if is_labelled and cue and (label := _LABEL.match(cue[0])):
            voice, cue[0] = label[0], cue[0][label.end() :]
        pause = caption.start_in_seconds - last_end
        if voice != speaker or pause > _PAUSE_SECONDS:
            yield "\n"
        lines = list(filter(None, cue))
        # Rolling captions show the last line again above the new one, or alone for an instant.
        is_instant = caption.end_in_seconds == caption.start_in_seconds
        repeats = lines[:1] == [last_line] and pause <= 0 and (len(cue) > 1 or is_instant)
        for line in lines[repeats:]:
            turn = _NEW_SPEAKER.match(line)
            yield f"\n{line[turn.end() :]}\n" if turn else f"{line}\n"
        speaker, last_end = voice, caption.end_in_seconds
        last_line = lines[-1] if lines else last_line


def _plain(line: str) -> str:
    text = unescape(_MARKUP.sub("", line)).replace("\\N", " ").replace("\\h", " ")
    return " ".join(_SOUND.sub("", text.strip()).split())

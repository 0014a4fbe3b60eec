"""Reading a user's small files, such as a lesson or a stop list, as a corpus would be read."""

import os
import re

_TERMBASE_ENDINGS = (".csv", ".tsv", ".xlsx", ".tbx", ".xml")
_COMMENT = re.compile(r"(?<!\b\w)#.*")  # The sign of C# starts none.
_ENTRY = re.compile(r'"[^"]*"|[^",;\t]+')
_ENTRY_OF_ONE_LINE = re.compile(r'"[^"]*"|[^",;\s]+')


def read_text(path: str | os.PathLike[str]) -> str:
    """The text of a file, in whichever encoding it was saved."""
    from engine.reading import reader as reading  # A warm start has no need of the readers.

    return reading.read_text(path)


def read_stop_words(path: str | os.PathLike[str]) -> frozenset[str]:
    """Every word of a list. Similarity drops single words, so spaces always part them."""
    return frozenset(word for entry in _entries(read_text(path)) for word in entry.split())


def read_stop_list(path: str | os.PathLike[str], language: str) -> frozenset[str]:
    """Each whole term of a termbase, a table or a list."""
    from engine.glossary.termbases.reading import listed_terms
    from engine.languages.language import language_named

    if os.fspath(path).lower().endswith(_TERMBASE_ENDINGS):
        return listed_terms(path, language_named(language))
    return _entries(read_text(path))


def _entries(text: str) -> frozenset[str]:
    """Lines, commas, semicolons and tabs part them, and so do spaces in a list of one line."""
    lines = [kept for line in text.splitlines() if (kept := _COMMENT.sub("", line).strip())]
    entry = _ENTRY_OF_ONE_LINE if len(lines) == 1 else _ENTRY
    found = (text.strip('"').split() for line in lines for text in entry.findall(line))
    return frozenset(" ".join(words) for words in found if words)

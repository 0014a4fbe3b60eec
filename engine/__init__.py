"""Corpus statistics that show their working.

The public API is what is named here, and the methods and result fields that docs/python.md lists.
Later releases keep it working. Every other module is internal.
"""

from engine.corpus import SAMPLE, Corpus
from engine.errors import (
    Cancelled,
    CorpusError,
    ExportError,
    FileExistsRefusal,
    QueryError,
    SettingError,
    SocpmiError,
    UnknownWordError,
)
from engine.export.saving import save_file
from engine.glossary.side_files import read_stop_list, read_stop_words, read_text
from engine.languages.language import LANGUAGES, language_named
from engine.progress import Progress, Warn
from engine.results.base import Result
from engine.settings import Settings

__all__ = [
    "LANGUAGES",
    "SAMPLE",
    "Cancelled",
    "Corpus",
    "CorpusError",
    "ExportError",
    "FileExistsRefusal",
    "Progress",
    "QueryError",
    "Result",
    "SettingError",
    "Settings",
    "SocpmiError",
    "UnknownWordError",
    "Warn",
    "language_named",
    "read_stop_list",
    "read_stop_words",
    "read_text",
    "save_file",
]

"""The languages that can be chosen."""

import re
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path

from engine.errors import SettingError
from engine.languages.facts import Language
from engine.languages.further import FURTHER_LANGUAGES

__all__ = ["DEFAULT_LANGUAGE", "LANGUAGES", "NO_LANGUAGE", "Language", "language_named"]


def _languages_with_folders() -> list[Language]:
    codes = (path.parent.name for path in Path(__file__).parent.glob("*/facts.py"))
    found = (import_module(f"engine.languages.{code}.facts").LANGUAGE for code in codes)
    return sorted(found, key=lambda language: (language.place, language.code))


NO_LANGUAGE = Language("none", "text in no set language")
LANGUAGES = {each.code: each for each in _languages_with_folders()}
DEFAULT_LANGUAGE = LANGUAGES["en"]
"""That of a text that is too short to tell."""
# A folder takes the place of the further language with its code.
LANGUAGES |= {x.code: x for x in (*FURTHER_LANGUAGES, NO_LANGUAGE) if x.code not in LANGUAGES}

_UNSPACED = ("th", "lo", "km", "my")

UNSPACED_ADVICE = (
    "Put spaces between its words with a word segmenter, and open that with --language none."
)


def language_named(name: str) -> Language:
    """The language with this code, or this name in any language. A region makes no difference."""
    typed = name.strip().lower()
    code = typed if typed in LANGUAGES else _standard_code(typed)
    for language in LANGUAGES.values():
        if code == language.code or code in language.other_codes:
            return language
    if code in _UNSPACED:
        raise SettingError(f"The language “{name}” is written without spaces. {UNSPACED_ADVICE}")
    raise SettingError(f"Unknown language “{name}”. Choose from {', '.join(LANGUAGES)}.")


def _standard_code(typed: str) -> str | None:
    """*fr* for *fr_CA*, *fre*, *French* or *français*."""
    import langcodes

    tag = re.match("[a-z]{2,3}(?=$|[-_])", typed)
    with suppress(LookupError, ValueError):
        code = tag[0] if tag else langcodes.find(typed).to_tag()
        return langcodes.get(code).prefer_macrolanguage().language
    return None


@cache
def code_of(label: str) -> str:
    """The code for a file's label of a language, which need not be one that can be chosen."""
    with suppress(SettingError):
        return language_named(label).code
    return re.split("[-_@]", label.lower())[0]

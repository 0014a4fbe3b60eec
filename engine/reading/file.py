"""What the reader of a format is given."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.languages.language import Language, language_named
from engine.reading.decoding import decode
from engine.reading.documents import ReadOptions


@dataclass(frozen=True, slots=True)
class File:
    """An unpacked file. `pulse` is to be called now and then during long work.

    `doubt` takes the reason for a warning, such as that the encoding is a guess.
    """

    name: str
    data: bytes
    options: ReadOptions
    pulse: Callable[[], None]
    doubt: Callable[[str], None]

    @property
    def language(self) -> Language:
        return language_named(self.options.language)

    def text(self) -> str:
        return decode(self.data, self.options.encoding, self.doubt)

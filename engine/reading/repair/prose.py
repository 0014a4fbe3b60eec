"""The repairs that the text of every format gets, once it has a paragraph to a line."""

import re

from engine.languages.language import Language
from engine.reading.aside import END, Reason
from engine.reading.repair.gutenberg import with_wrapper_aside
from engine.reading.repair.hyphens import mend
from engine.reading.repair.labels import with_labels_aside

# The later bytes of a character of UTF-8, as Latin-1 and Windows-1252 show them.
_LATER = "[\x80-\xbf{}]".format(bytes(range(0x80, 0xA0)).decode("cp1252", "ignore"))
_GARBLED = re.compile(f"[Â-ô](?:(?<=[Â-ß]){_LATER}|{_LATER}{{2}}|(?<=Ã) )")
_CODE_WITH_ENDING = re.compile(f"({Reason.CODE.mark}[^{END}\n]*+){END}(['’-]?[a-z]+)")


def repaired(text: str, language: Language) -> str:
    if not text.isascii() and _GARBLED.search(text):
        text = "\n".join(map(_decoded_again, text.split("\n")))
    if END in text:
        text = _CODE_WITH_ENDING.sub(rf"\1\2{END}", text)
    return mend(with_labels_aside(with_wrapper_aside(text)), language)


def _decoded_again(line: str) -> str:
    """UTF-8 that was once read as another encoding, and saved so: *crÃ¨che*."""
    if line.isascii() or not _GARBLED.search(line):
        return line
    from ftfy import fix_encoding

    return fix_encoding(line)

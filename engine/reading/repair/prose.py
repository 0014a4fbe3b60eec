"""The repairs that the text of every format gets, once it has a paragraph to a line."""

from engine.languages.language import Language
from engine.reading.aside import END, Reason
from engine.reading.patterns import lazy
from engine.reading.repair.gutenberg import with_wrapper_aside
from engine.reading.repair.hyphens import mend
from engine.reading.repair.labels import with_labels_aside
from engine.reading.term_marks import keeping_terms

# The later bytes of a character of UTF-8, as Latin-1 and Windows-1252 show them.
_LATER = rb"(?:\xc2[\x80-\xbf]|%b)" % b"|".join(
    map(str.encode, bytes(range(0x80, 0xA0)).decode("cp1252", "ignore"))
)
# One of those after Â to ß, two after à to ô, or a space after Ã. In UTF-8 all of these start with
# one byte, which is far quicker to look for than a range of characters.
_GARBLED = lazy(rb"\xc3(?:[\x82-\x9f]%b|[\xa0-\xb4]%b{2}|\x83 )" % (_LATER, _LATER))
# No character has so many, and ftfy would go over the line again for each.
_ENDLESS = lazy(rb"%b{30}" % _LATER)
_CODE_WITH_ENDING = lazy(f"({Reason.CODE.mark}[^{Reason.CODE.mark}{END}\n]*+){END}(['’-]?[a-z]+)")


@keeping_terms
def repaired(text: str, language: Language, *, has_labels: bool = True) -> str:
    """A translation memory has no labels: what opens its segments was translated with them."""
    if _is_garbled(text):
        text = "\n".join(map(_decoded_again, text.split("\n")))
    if END in text:
        text = _CODE_WITH_ENDING.sub(rf"\1\2{END}", text)
    text = with_wrapper_aside(text)
    return mend(with_labels_aside(text) if has_labels else text, language)


def _is_garbled(text: str) -> bool:
    return not text.isascii() and _GARBLED.search(text.encode(errors="replace")) is not None


def _decoded_again(line: str) -> str:
    """UTF-8 that was once read as another encoding, and saved so: *crÃ¨che*."""
    if not _is_garbled(line) or _ENDLESS.search(line.encode(errors="replace")):
        return line
    from ftfy import fix_encoding

    return fix_encoding(line)

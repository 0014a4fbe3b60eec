"""Hard-wrapped Chinese or Japanese, whose lines break inside words, with no capitals to go by."""

from itertools import pairwise

from engine.languages.segmenting import has_unspaced_letter
from engine.reading.patterns import lazy

_NARROWEST, _WIDEST = 30, 200
_RAGGEDNESS = 0.1
_WRAPPED_SHARE, _STOPPED_SHARE = 1 / 4, 1 / 10
_ENDS = tuple("。！？：.!?:")
_ITEM = lazy(r"[-*+•●■・] |[•●■・]|\d+(?:\.\d+)*\.\s")
_FIRST_WIDE = "\u2e80"


def unwrapped(lines: list[str]) -> str | None:
    """The text with a paragraph to a line, or None if it is spaced or is not wrapped.

    It is wrapped if much of it is in lines that end at one margin, in the middle of a sentence.
    """
    # Headlines may be of one length too, but they have no full stops.
    if sum("。" in line for line in lines) <= _STOPPED_SHARE * sum(map(bool, lines)):
        return None
    widths = [len(line) + sum(c >= _FIRST_WIDE for c in line) for line in map(str.rstrip, lines)]
    own = sorted(w for w, line in zip(widths, lines, strict=True) if has_unspaced_letter(line))
    margin, texts = own[len(own) * 17 // 20] if own else 0, list(map(str.strip, lines))
    continued = {
        place
        for place, (text, following) in enumerate(pairwise(texts))
        if abs(widths[place] - margin) <= _RAGGEDNESS * margin
        and following
        and not (text.endswith(_ENDS) or _ITEM.match(following))
    }
    wrapped = sum(widths[place] for place in continued if has_unspaced_letter(texts[place]))
    is_wrapped = len(continued) > 1 and wrapped > _WRAPPED_SHARE * sum(own)
    if not (is_wrapped and _NARROWEST <= margin <= _WIDEST):
        return None
    return "".join(
        text + (_joint(text, texts[place + 1]) if place in continued else "\n")
        for place, text in enumerate(texts)
    )[:-1]


def _joint(text: str, following: str) -> str:
    return "" if min(text[-1], following[0]) >= _FIRST_WIDE or text[-1] in "-\xad" else " "

"""Chinese words and their classes, from rjieba. It is imported on use."""

from collections.abc import Iterator

from engine.languages.segmenting import CutWord
from engine.languages.tags import UPOS

# jieba's tags, by the whole tag or else by its first letter. A word that it does not know is an x.
_CLASSES = {
    UPOS.NOUN: "n vn an j l s t x g k",
    UPOS.PROPN: "nr nrt nrfg ns nt nz",
    UPOS.VERB: "v i",
    UPOS.ADJ: "a b z h",
    UPOS.ADV: "d ad vd zg",
    UPOS.ADP: "p f",
    UPOS.CCONJ: "c",
    UPOS.PRON: "r",
    UPOS.NUM: "m q",
    UPOS.PART: "u y",
    UPOS.INTJ: "e o",
}
_UPOS = {tag: upos for upos, tags in _CLASSES.items() for tag in tags.split()}
_AUXILIARIES = frozenset(
    "是 会 能 要 可 可以 能够 不能 不会 应 应该 应当 必须 被 會 應該 必須".split()
)
_BEFORE_VERBS = _AUXILIARIES - {"是"} | frozenset("来 去 请 想 如何 所 來 請".split())
_AFTER_VERBS = frozenset("了 着 过 著 過".split())


def segments(text: str) -> Iterator[CutWord]:
    """jieba gives a word one tag wherever it stands, so its neighbours tell a verb from a noun."""
    import rjieba

    tagged = [("", "w"), *rjieba.tag(text), ("", "w")]
    for (before, before_tag), (word, tag), (after, after_tag) in zip(
        tagged, tagged[1:], tagged[2:], strict=False
    ):
        upos = _UPOS.get(tag) or _UPOS.get(tag[0], UPOS.X)
        if word in _AUXILIARIES:
            upos = UPOS.AUX
        elif tag == "vn" and (
            before in _BEFORE_VERBS or before_tag == "d" or after in _AFTER_VERBS
        ):
            upos = UPOS.VERB
        elif tag == "v" and before == "的" and len(word) > 1 and after_tag != "v":
            upos = UPOS.NOUN
        elif upos == UPOS.ADJ and after == "地":
            upos = UPOS.ADV
        yield CutWord(word, word, upos, tag)


def parts(word: str) -> list[str]:
    """The longest listed word that a compound starts or ends with, and the rest: 软件 + 包."""
    import rjieba

    for size in range(len(word) - 1, 1, -1):
        for cut, listed in ((size, word[:size]), (-size, word[-size:])):
            if rjieba.has_word(listed):
                return [*parts(word[:cut]), *parts(word[cut:])]
    return [word]

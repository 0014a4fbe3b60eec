"""Japanese words, lemmas and classes, from SudachiPy. It is an extra, and is imported on use."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from engine.errors import CorpusError
from engine.languages.segmenting import CutWord, has_unspaced_letter
from engine.languages.tags import UPOS

_PIECES = re.compile(r"(?s).{1,1000}(?:\Z|(?<=[。、！？]))|.{1,1000}")
"""Sudachi refuses 48 kB, and one character may stand for 33 bytes once it is normalised."""
_PREFIX, _SUFFIX = "接頭辞", "接尾辞"
_NOUNS = (UPOS.NOUN, UPOS.PROPN)

# UniDic's classes. The finest that is listed holds.
_UPOS = {
    "名詞": UPOS.NOUN, "固有名詞": UPOS.PROPN, "数詞": UPOS.NUM, "助数詞": UPOS.NUM,
    "代名詞": UPOS.PRON, "動詞": UPOS.VERB, "動詞的": UPOS.VERB, "助動詞": UPOS.AUX,
    "助動詞語幹": UPOS.AUX, "形容詞": UPOS.ADJ, "形容詞的": UPOS.ADJ, "形状詞": UPOS.ADJ,
    "形状詞的": UPOS.ADJ, "名詞的": UPOS.NOUN, "連体詞": UPOS.DET, "副詞": UPOS.ADV,
    "助詞": UPOS.ADP, "接続助詞": UPOS.SCONJ, "準体助詞": UPOS.SCONJ, "終助詞": UPOS.PART,
    "接続詞": UPOS.CCONJ, "感動詞": UPOS.INTJ, "接頭辞": UPOS.NOUN,
}  # fmt: skip


def segments(text: str) -> Iterator[CutWord]:
    """An affix stays with its word (再起動, 暗号化), and a noun before する is a verb."""
    found: list[CutWord] = []
    for unit in _units(text):
        last = found[-1] if found and has_unspaced_letter(found[-1].form) else None
        if last and _belong_together(last, unit):
            found[-1] = unit._replace(form=last.form + unit.form, lemma=last.form + unit.lemma)
        elif last and "サ変" in last.tag and unit.lemma in ("する", "できる", "出来る"):
            found[-1:] = last._replace(upos=UPOS.VERB), unit._replace(upos=UPOS.AUX)
        else:
            found.append(unit)
    return iter(found)


def parts(word: str) -> list[str]:
    return [unit.form for unit in _units(word)]


def _belong_together(first: CutWord, second: CutWord) -> bool:
    if first.tag.startswith(_PREFIX):
        return second.upos in (*_NOUNS, UPOS.ADJ) and bool(has_unspaced_letter(second.form))
    is_suffix = second.tag.startswith(_SUFFIX) and second.upos in (UPOS.NOUN, UPOS.ADJ)
    return is_suffix and "副詞可能" not in second.tag and first.upos in (*_NOUNS, UPOS.ADJ)


def _units(text: str) -> Iterator[CutWord]:
    tokenizer = _dictionary().tokenizer()  # Threads cannot share one.
    for piece in _PIECES.findall(text):
        for unit in tokenizer.tokenize(piece):
            classes = [name for name in unit.part_of_speech()[:4] if name != "*"]
            upos = next((_UPOS[name] for name in reversed(classes) if name in _UPOS), UPOS.X)
            if classes[0] == _SUFFIX and classes[-1] == "副詞可能":
                upos = UPOS.ADP  # 起動 + 中
            if form := unit.surface():
                yield CutWord(form, _lemma(unit, upos), upos, "-".join(classes))


def _lemma(unit: Any, upos: UPOS) -> str:
    """A loan is spelt with a final long vowel or without it: サーバー, サーバ."""
    if upos in (UPOS.VERB, UPOS.AUX, UPOS.ADJ):
        return str(unit.dictionary_form())
    form, usual = unit.surface(), unit.normalized_form()
    return str(usual if usual.rstrip("ー") == form.rstrip("ー") else form)


@cache
def _dictionary() -> Any:
    try:
        from sudachipy import Dictionary

        return Dictionary(dict="small")
    except ImportError:
        raise CorpusError(
            'Japanese needs a dictionary. In the source folder: pip install ".[ja]"'
        ) from None

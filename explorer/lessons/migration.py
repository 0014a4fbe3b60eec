"""Brings the text of a lesson that was written for an earlier release up to today's keys."""

import re

_LAST_KEY = r"(?<=[:.])(\s*)({})(?=\s*\}})"
_OLD_PMI = re.compile(_LAST_KEY.format("plain_pmi|plain"))
_OLD_WEIGHT = re.compile(_LAST_KEY.format("pmi|other_pmi"))
_SHARES = re.compile(_LAST_KEY.format("pmi_[ab]"))


def migrated(text: str) -> str:
    """`plain` and `plain_pmi` were the PMI, and in a lesson that knows them `pmi` is the weight."""

    def as_weight(key: re.Match[str]) -> str:
        return key[0].replace("pmi", "weight")

    if _OLD_PMI.search(text):
        text = _OLD_PMI.sub(r"\1pmi", _OLD_WEIGHT.sub(as_weight, text))
    return _SHARES.sub(as_weight, text)

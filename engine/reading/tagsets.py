"""The universal part of speech that a tag of a common tagset stands for.

The tagsets are those of Universal Dependencies, the Penn Treebank, the Brown corpus, CLAWS, STTS,
and TreeTagger's English and French.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from engine.reading.patterns import lazy

# The first that matches a whole tag, in capitals, is taken.
_PATTERNS = {
    "PUNCT": r"PUNCT|PUN|PU[LRQ]|SENT|\$[.,(]|-[LR][RSC]B-|HYPH|Y[A-Z]{2,3}|[.,:;!?()\"'`-]+",
    "SYM": r"SYM|[$#%]",
    "PROPN": r"PROPN|NNPS?|NP[DM]?[S$\d]{0,2}|NE|NAM",
    "NOUN": r"NOUN|NOM|NN[A-Z]?[S$\d]{0,2}|NRS?\$?|ND1",
    "AUX": r"AUX|MD|VM[0K]?|V[AM](?:FIN|INF|IMP|PP)|BE[DGMNRZ]{0,2}|HV[DGNZ]?|DO[DZ]?",
    "VERB": r"VERB?|V[BDHV][0BDGIKMNPRZ]{0,2}|VV(?:FIN|INF|IMP|IZU)",
    "ADJ": r"ADJ[AD]?|JJ[RST]?|JK|AJ[0CS]|ORD|OD",
    "ADV": r"ADV|RB[RST]?|WRB|R[RGLT][QRT]?V?|R[AN]|REX|AV[0Q]|W?QLP?|PWAV|PR?O?AV",
    "DET": r"DET|[PW]?DT[0IQS]?|AT[01]?|ART|DTX|D[ABD][12QRT]?(?:GE|V)?|DPS|APPGE"
    r"|P(?:POS|D|ID?|W|REL)AT|AP|AB[LNX]",
    "ADP": r"ADP|IN|I[IOFW]|APPR(?:ART)?|APPO|APZR|PREP|PRF|RPK?|AVP",
    "PRON": r"PRON?|PRP\$?|PP[A-Z$\d]{0,4}|WP[SO$]?|PN[IPQX1$]?[OSV1]?|P(?:REL|D|I|W)S|EX0?",
    "CCONJ": r"CCONJ|CONJ|CCB?|CJC|KON",
    "SCONJ": r"SCONJ|CS[ANTW]?|CJ[ST]|KOU[IS]|KOKOM",
    "NUM": r"NUM|CD|CRD|CARD|MC(?:[12]|MC|GE)?|MF",
    "PART": r"PART|PRT|TO0?|POS|GE|XX0?|PTK[A-Z]{1,3}",
    "INTJ": r"INTJ?|UH|ITJ",
    "X": r"X|FW|FM|UNC|LS|XY|F[OU]|ZZ[012]|TRUNC",
}
_TAG = lazy("|".join(f"(?P<{upos}>{pattern})" for upos, pattern in _PATTERNS.items()))
# What follows these marks refines a tag: NN-TL, VER:pres, IN/that.
# CLAWS numbers the words of a phrase that it tags as one: II31 II32 II33.
_REFINEMENT = lazy(r"(?<=[\w$])[-:+/|*].*|[2-9][1-9]$")
# Tags that only one tagset has, and then what it means by tags that others have too.
_OWN_MEANINGS = (
    (r"[A-Z]{2,4}[012]|II|RR|VM|VVI", {"MD": "ADJ", "PRP": "ADP"}),  # CLAWS
    (r"NOM|NAM|VER:.*", {"PRP": "ADP"}),  # TreeTagger's French
    (r"V[AMV]FIN|ADJ[AD]|APPR|PPER|\$[.,(]", {"PRF": "PRON"}),  # STTS
)


@lru_cache(4096)
def universal(tag: str) -> str:
    """Empty for a tag that is not known."""
    found = _TAG.fullmatch(tag.upper()) or _TAG.fullmatch(_REFINEMENT.sub("", tag.upper()))
    return (found and found.lastgroup) or ""


def universal_tags(tags: Iterable[str]) -> dict[str, str]:
    """`universal` for all the tags of one file, which between them show their tagset."""
    found = {tag: universal(tag) for tag in tags}
    for own_tag, meanings in _OWN_MEANINGS:
        if any(upos and re.fullmatch(own_tag, tag.upper()) for tag, upos in found.items()):
            stems = {tag: _REFINEMENT.sub("", tag.upper()) for tag in found}
            found |= {tag: meanings[stem] for tag, stem in stems.items() if stem in meanings}
    return found


def are_tags(strings: list[str]) -> bool:
    """Whether most are known tags, and of more than one class of words."""
    classes = [upos for string in strings if (upos := universal(string))]
    return len(classes) >= 0.6 * len(strings) and len({*classes} - {"PUNCT"}) > 1

"""The parts of speech that each Penn Treebank tag may stand for."""

from engine.languages.tags import UPOS, upos_set

PENN_TAGS = {
    tag: upos_set(UPOS[name] for name in names.split())
    for tags, names in {
        "NN NNS": "NOUN", "NNP NNPS NP NPS": "PROPN", "JJ JJR JJS": "ADJ", "MD": "AUX",
        "VB VBD VBG VBN VBP VBZ": "VERB AUX", "VV VVD VVG VVN VVP VVZ": "VERB", "CD": "NUM",
        "RB RBR RBS WRB": "ADV PART", "DT PDT WDT": "DET PRON", "EX PRP PRP$ WP WP$": "PRON",
        "IN": "ADP SCONJ", "TO": "PART ADP", "RP": "ADP", "POS": "PART", "CC": "CCONJ",
        "UH": "INTJ", "FW": "X NOUN",
    }.items()
    for tag in tags.split()
}  # fmt: skip

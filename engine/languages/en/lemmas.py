"""English lemmas: simplemma proposes, and the tagger's lexicon checks.

On its own simplemma gives *thinke*, *playe* and *wive*, and turns *weed* into *wee*.
"""

from collections.abc import Container, Iterator

from engine.languages.dictionary import Dictionary
from engine.languages.en.lexicon import english_lexicon
from engine.languages.tags import CLOSED_CLASSES, UPOS

_ENDINGS = ("s", "ed", "ing", "er", "est")
_NOT_PLURAL = ("ss", "us", "is", "ics")
_CLASSES = {
    "NNS": UPOS.NOUN, "NNPS": UPOS.NOUN, "VBZ": UPOS.VERB, "VBG": UPOS.VERB, "VBD": UPOS.VERB,
    "VBN": UPOS.VERB, "JJR": UPOS.ADJ, "JJS": UPOS.ADJ,
}  # fmt: skip

# Where both sources are wrong, or list only the reading of another part of speech.
_NOUNS = {
    **{
        word: word
        for word in """antics blues capita clothes crossroads data gemini goods kudos means measles
        media memorabilia outskirts pants people statistics trivia wales""".split()
    },
    "axes": "axis", "bases": "base", "leaves": "leaf",
}  # fmt: skip
_VERBS = dict(
    pair.split(":")
    for pair in """bent:bend bit:bite bore:bear bound:bind broke:break dying:die fell:fall felt:feel
    found:find gone:go ground:grind labelling:label lay:lay left:leave lit:light lying:lie
    modelling:model panicked:panic panicking:panic rose:rise saw:see shook:shake shot:shoot
    spoke:speak stole:steal swore:swear thought:think tying:tie won:win wound:wind""".split()
)
_ADJECTIVES = {"best": "good", "better": "good", "worse": "bad", "worst": "bad"}


class EnglishLemmatiser:
    """Lemmas of lower-case words. `vocabulary` vouches for the stems of unlisted words."""

    def __init__(self, dictionary: Dictionary, vocabulary: Container[str]) -> None:
        self._proposals = dictionary
        self._tags = english_lexicon()
        self._vocabulary = vocabulary

    def __call__(self, word: str, upos: UPOS) -> str:
        """A word without a tag is taken in its commonest use."""
        match upos or _CLASSES.get(self._tags.get(word, ""), UPOS.NONE):
            case UPOS.NOUN:
                return self._noun(word)
            case UPOS.PROPN:
                return self._name(word)
            case UPOS.VERB | UPOS.AUX:
                return self._verb(word)
            case UPOS.ADJ | UPOS.ADV if word in _ADJECTIVES:
                return _ADJECTIVES[word]
            case UPOS.ADJ | UPOS.ADV if self._tags.get(word) in ("JJR", "JJS", "RBR"):
                return self._listed(word, "JJ")
            # A slip of the tagger should not make a lemma of a plural.
            case _ if self._tags.get(word) == "NNS" and upos not in CLOSED_CLASSES:
                return self._noun(word)
            case UPOS.NONE:
                return self._noun(word) if word in self._tags else self._unlisted(word)
        return word

    def _noun(self, word: str) -> str:
        if word in _NOUNS:
            return _NOUNS[word]
        if "-" in word:
            head, _, last = word.rpartition("-")
            return f"{head}-{self._noun(last)}" if _plural(last) or last.endswith("men") else word
        # The text knows best which of two singulars it means: *annex* or *annexe*.
        known = self._vocabulary
        if word.endswith("xes") and word[:-2] in known and word[:-1] not in known:
            return word[:-2]
        tag = self._tags.get(word)
        if tag in ("NNS", "NNPS", "VBZ"):
            return self._listed(word, "NN")
        if tag is None:
            return self._unlisted(word) if word.endswith(("s", "a", "ae", "i", "men")) else word
        # The lexicon mistakes a few plurals for singulars.
        return word[:-1] if self._proposals.get(word) == word[:-1] and _plural(word) else word

    def _name(self, word: str) -> str:
        """*Americans* is a plural. *Mars* is none, nor is *Ceres* unless the text has a *cere*."""
        if not word.endswith(("s", "men")) or self._is_name(word):
            return word
        lemma = self._noun(word)
        return lemma if self._is_known(lemma) else word

    def _verb(self, word: str) -> str:
        if word in _VERBS:
            return _VERBS[word]
        prefix, hyphen, last = word.rpartition("-")
        if hyphen:
            return f"{prefix}-{self._verb(last)}"
        proposal = self._proposals.get(word)
        # *Need* and *bring* only look inflected.
        if self._proposals.get(f"{word}ing") == word or self._tags.get(word) in ("VB", "VBP"):
            return word
        if proposal or word in self._tags:
            return self._listed(word, "VB")
        stems = list(_stems(word))
        if (known := next(filter(self._is_known, stems), None)) or not stems:
            return known or word
        # An unlisted verb inflects as its listed end does: *upregulated*.
        head = self._proposals.head(word)
        return word.removesuffix(head) + self._verb(head) if head != word else word

    def _is_name(self, word: str) -> bool:
        """*Cars* is listed as a name too, but far more often it just starts a sentence."""
        return self._tags.get(word.capitalize()) == "NNP" and self._tags.get(word) in (None, "VBZ")

    def _is_known(self, word: str) -> bool:
        return word in self._vocabulary or word in self._tags or word.capitalize() in self._tags

    def _listed(self, word: str, tag: str) -> str:
        """`tag` is that of the lemma which is wanted: NN, VB or JJ."""
        proposal = (self._proposals.get(word) or word).lower()
        stems = [stem for stem in _stems(word) if self._is_base(stem)]
        if tag == "NN":
            stems = [stem for stem in stems if self._tags[stem] == "NN"] or (
                # *Savings* and *earnings* are no plurals of *saving* and *earning*.
                [] if proposal == word and self._tags.get(word) != "VBZ" else stems
            )
        # *Lives* is a form of the verb *live*, and not of *life*.
        if tag == "VB" and word.endswith("ves") and word[:-1] in stems:
            return word[:-1]
        # *Singe* has *singeing*, so *singing* belongs to *sing*.
        if word.endswith("ing") and proposal.endswith("e") and f"{proposal}ing" in self._proposals:
            stems = [stem for stem in stems if stem != proposal] or stems
        if proposal in stems or (proposal == word and word.endswith("ics")):
            return proposal
        return stems[0] if stems else proposal

    def _unlisted(self, word: str) -> str:
        if not word.endswith((*_ENDINGS, "a", "ae", "i", "men")):
            return word
        proposal = self._proposals.get(word)
        if self._is_name(word):
            return proposal if proposal == word[:-1] and self._is_base(word[:-1]) else word
        if self._tags.get(word.capitalize()) == "NNPS" and word[:-1].capitalize() in self._tags:
            return word[:-1] if _plural(word) else word
        if proposal is not None:
            return proposal.lower() if proposal[:2].lower() == word[:2] else word
        if _plural(word) and word[:-1] in self._vocabulary:
            return word[:-1]
        return word

    def _is_base(self, word: str) -> bool:
        """Past forms pass, since *set* and *shut* are listed as such."""
        tag = self._tags.get(word, "")
        # The lexicon lists old spellings too, such as *heade*, but not their plurals.
        twin = word.endswith("e") and len(word) > 4 and word[:-1] in self._tags
        archaic = twin and tag not in ("VB", "JJ") and f"{word}s" not in self._tags
        return tag[:2] in ("NN", "VB", "JJ") and tag != "NNS" and not archaic


def _plural(word: str) -> bool:
    return len(word) > 3 and word.endswith("s") and not word.endswith(_NOT_PLURAL)


def _stems(word: str) -> Iterator[str]:
    """The words that `word` could be a regular inflection of, likeliest first."""
    ending = next((ending for ending in _ENDINGS if word.endswith(ending)), "")
    stem = word.removesuffix(ending)
    if not ending or len(stem) < 2 or word.endswith("ss"):
        return
    if ending == "s":
        yield stem
        if stem.endswith("ie"):
            yield f"{stem[:-2]}y"
        if stem.endswith("ve"):
            yield from (f"{stem[:-2]}f", f"{stem[:-2]}fe")
        if stem.endswith(("se", "xe", "ze", "he", "oe")):
            yield stem[:-1]
        return
    if stem.endswith("i"):
        yield f"{stem[:-1]}y"
    if stem[-1] == stem[-2]:
        yield from (stem, stem[:-1])
    # A short stem such as *cop* would have doubled its consonant, so *coping* is *cope*.
    elif len(stem) <= 4 and stem[-2] in "aeiou" and stem[-1] not in "aeiouwxy":
        yield from (f"{stem}e", stem)
    else:
        yield from (stem, f"{stem}e")

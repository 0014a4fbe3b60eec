"""The words by which termbases give a status, a part of speech and a term's type."""

from functools import lru_cache
from typing import TypeVar
from unicodedata import normalize

from engine.glossary.model import TERM_TYPES, PartOfSpeech, TermType

T = TypeVar("T", bound=str)


@lru_cache(1024)
def label_key(label: str) -> str:
    """A label's letters and digits, without case or accents: `Défini-tion` is `definition`."""
    return "".join(filter(str.isalnum, normalize("NFKD", label.casefold())))


def vocabulary(labels: dict[T, str]) -> dict[str, T]:
    """From the `label_key` of each label, given with spaces between them, to what it means."""
    return {label: meaning for meaning, text in labels.items() for label in text.split()}


_STATUSES = vocabulary(
    {
        "accepted": """accepted approved preferred standardized standardised standard legal
            regulated recommended validated valid verified confirmed final finalized active ok yes
            true x 1 accepte approuve valide privilegie prefere recommande oui bevorzugt
            vorzugsbenennung freigegeben genehmigt ja aprobado preferido preferente si voorkeur
            goedgekeurd""",
        "admitted": """admitted allowed permitted acceptable synonym alternative variant admis
            autorise tolere erlaubt zugelassen zulassig admitido permitido toegestaan""",
        "deprecated": """deprecated superseded notrecommended obsolete forbidden prohibited banned
            donotuse dontuse avoid outdated blacklisted notallowed deconseille interdit proscrit
            aeviter desuet verboten veraltet nichtverwenden prohibido obsoleto desaconsejado
            verboden verouderd afgeraden""",
        "rejected": """rejected notaterm nonterm notapproved no false 0 rejete refuse non abgelehnt
            nein rechazado afgewezen nee""",
        "undecided": """undecided new proposed pending draft candidate suggested unprocessed
            provisional unapproved inreview underreview toreview tbd propose enattente brouillon
            vorgeschlagen entwurf neu propuesto pendiente voorgesteld""",
    }
)
_PARTS_OF_SPEECH: dict[str, PartOfSpeech] = vocabulary(
    {
        "noun": "noun n nn nounphrase np nom nm nf substantif substantiv sustantivo znw",
        "verb": "verb v vb verbe verbo werkwoord ww",
        "adjective": "adjective adj adjectif adjektiv adjetivo bnw",
        "adverb": "adverb adv adverbe adverbio bijwoord",
        "properNoun": "propernoun propn propername name nompropre eigenname nombrepropio eigennaam",
    }
)
_TERM_TYPES: dict[str, TermType] = {
    **{label_key(name): name for name in TERM_TYPES},
    "initialism": "acronym",
    "abbr": "abbreviation",
    "synonym": "variant",
}


@lru_cache(1024)
def status_named(label: str) -> str | None:
    """`admitted`, `undecided` or a `Status`. None for a label that is not known."""
    key = label_key(label)
    return _STATUSES.get(key.removesuffix("admnsts").removesuffix("term")) or _STATUSES.get(key)


def part_of_speech_named(label: str) -> PartOfSpeech:
    return _PARTS_OF_SPEECH.get(label_key(label), "other") if label else ""


def term_type_named(label: str) -> TermType:
    return _TERM_TYPES.get(label_key(label), "")

"""All that a guest may do. Whatever is not named here is refused, including whatever is added."""

_QUESTIONS = """
    sim neighbours similar synonyms choose compare contrast opposed pmi sweep outlier textsim
    thesaurus clusters
    bracket ambiguous terms why term units funnel wordlist
    kwic collocates sketch tally ngrams keywords trend shift stats documents equivalents
    lesson explain exercises help
"""
# These change only the visit's own glossary and settings.
_DECISIONS = """
    accept reject undecide note define rename merge split deprecate stop undo glossary check
    translate
"""
_SETTINGS = """
    set method overlap alpha delta gamma fco_factor fcco_factor ficco_factor where against dates
    target
"""
_APP_ACTIONS = """
    help open_view next_view move settings command_palette next_theme focus_next focus_previous
    cancel quit language explore
"""

ALLOWED = frozenset(f"{_QUESTIONS} {_DECISIONS} {_SETTINGS} {_APP_ACTIONS}".split())

FILES = "the server's files"
"""The right to name a file, or to learn whether there is one. No guest has it."""

"""`report`, with every layout registered."""

from explorer.reports import (
    concordance,
    evaluation,
    lessons,
    phrases,
    program,
    similarity,
    sweep,
    terms,
    words,
)
from explorer.reports.report import report

__all__ = [
    "concordance",
    "evaluation",
    "lessons",
    "phrases",
    "program",
    "report",
    "similarity",
    "sweep",
    "terms",
    "words",
]

"""`report`, with every layout registered."""

from explorer.reports import concordance, phrases, program, similarity, terms
from explorer.reports.report import report

__all__ = ["concordance", "phrases", "program", "report", "similarity", "terms"]

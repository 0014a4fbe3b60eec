"""`report`, for a result of any kind. Layouts are imported on use, which keeps the start quick."""

from importlib import import_module

from engine.results.base import Result
from explorer.reports.report import Report
from explorer.reports.report import report as registered_report

_LAYOUTS = """
    bracketing company concordance documents evaluation glossary parts program shift similarity
    terms translations words
""".split()


def report(result: Result) -> Report:
    # A lesson is made of reports, so its own layout is imported only once there is one to show.
    lesson = type(result).__module__.startswith("explorer.lessons")
    for name in ["lessons"] if lesson else _LAYOUTS:
        import_module(f"explorer.reports.{name}")
    return registered_report(result)

"""`report`, for a result of any kind. Layouts are imported on use, which keeps the start quick."""

from importlib import import_module

from engine.results.base import Result
from explorer.reports.report import Report
from explorer.reports.report import report as registered_report

_LAYOUTS = """
    bracketing company concordance documents evaluation glossary parts program shift similarity
    sweep terms translations words
""".split()


def report(result: Result) -> Report:
    """The layouts that are named after the result's feature are tried before the rest.

    A lesson is made of reports, so its own layout is imported only once there is one to show.
    """
    feature = type(result).__module__.partition(".")[2].partition(".")[0]
    for name in [feature] if feature == "lessons" else sorted(_LAYOUTS, key=feature.__ne__):
        if type(result) not in registered_report.registry:
            import_module(f"explorer.reports.{name}")
    return registered_report(result)

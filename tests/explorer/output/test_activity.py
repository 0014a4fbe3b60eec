import io

from engine.progress import PlannedStage
from explorer.output.activity import Activity
from explorer.output.printer import Printer


def after(*reports):
    activity = None
    for report in reports:
        activity = Activity.after(activity, *report)
    return activity


def test_the_time_left_follows_the_pace_once_the_stage_has_got_going():
    activity = after(("Reading", 0.0, 0), ("Reading", 0.1, 60), ("Reading", 0.2, 62))
    assert activity.described(62) == "Reading 20% · about 16 s left in this step"
    assert activity.described(70) == "Reading 20% · about 8 s left in this step"
    assert activity.described(80) == "Reading 20%"


def test_no_time_is_given_for_a_stage_that_has_only_begun_or_begun_again():
    assert after(("Reading", 0.0, 0)).described(9) == "Reading…"
    slow = ("Reading", 0.1, 0), ("Reading", 0.9, 80)
    assert after(*slow, ("Reading", 0.2, 81)).described(81) == "Reading 20%"
    assert after(*slow, ("Tagging", 0.95, 81)).described(81) == "Tagging 95%"


def test_a_build_gives_the_time_of_all_its_stages():
    reading = (
        (PlannedStage("Reading", None, 70), 0.1, 0),
        (PlannedStage("Reading", None, 90), 0.2, 2),
    )
    assert after(reading[0]).described(1) == "Reading 10%"
    assert after(*reading).described(2) == "Reading 20% · about 2 min left"
    listing = after(*reading, (PlannedStage("Listing", 10, 30), 0.0, 20))
    assert listing.described(24) == "Listing… · about 36 s left"
    assert listing.described(99) == "Listing… · about 30 s left"
    assert after((PlannedStage("Indexing", 0.2, 0), 0.0, 0)).described(0) == "Indexing…"


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_a_script_on_a_terminal_shows_the_same_and_wipes_it(monkeypatch):
    monkeypatch.setattr("sys.stderr", terminal := Terminal())
    monkeypatch.setenv("COLUMNS", "80")
    printer = Printer("table")
    for now, fraction in ((0, 0.25), (10, 0.5)):
        monkeypatch.setattr("explorer.output.printer.monotonic", lambda now=now: now)
        printer.progress("Reading", fraction)
    printer.finish()
    line = "Reading 50% · about 20 s left in this step"
    assert terminal.getvalue().split("\r") == ["", "Reading 25%", line, " " * len(line), ""]

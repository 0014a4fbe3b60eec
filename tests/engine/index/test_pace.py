import pickle

import pytest

from engine import Corpus
from engine.index import pace
from engine.index.pace import Pace


def foreseen(stage):
    return (stage.seconds or 0) + stage.seconds_after


def test_the_rest_follows_the_tokens_read_and_then_the_time_really_taken(monkeypatch):
    stages, clock = [], [0.0]
    monkeypatch.setattr(pace, "monotonic", lambda: clock[0])
    report = Pace(lambda stage, fraction: stages.append(stage), "builtin")
    report.tokens = 25_000_000
    report("Reading", 0.25)
    clock[0], report.tokens = 900.0, 100_000_000  # A slow format says nothing of what follows.
    report("Listing the words", 0.0)
    reading, listing = stages
    assert reading.seconds is None
    assert reading.seconds_after == pytest.approx(foreseen(listing))
    clock[0] += 3 * listing.seconds
    report("Looking up words", 0.0)
    assert foreseen(stages[-1]) == pytest.approx(3 * listing.seconds_after)


def test_every_stage_of_a_build_is_planned_in_its_order(tmp_path):
    (path := tmp_path / "a.txt").write_text("The red cars stop here. " * 50)
    stages = []
    Corpus(path, progress=lambda stage, fraction: stages.append(stage))
    planned = [stage for stage in stages if hasattr(stage, "seconds_after")]
    assert list(dict.fromkeys(planned)) == list(pace._USUAL)
    assert planned[-1].seconds_after == 0
    assert pickle.loads(pickle.dumps(planned[-1])) == "Indexing"

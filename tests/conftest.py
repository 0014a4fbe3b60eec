import gc
import itertools
import os

import pytest
from hypothesis import HealthCheck, settings

from engine.cache.store import Store
from engine.index.opening import open_index
from engine.languages.language import language_named
from engine.progress import no_progress
from engine.reading.documents import ReadOptions

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=30,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure():
    """The two settings by which `explorer.__main__` saves time. Workers inherit the environment."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(250_000)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test may touch the real user's cache, settings or decisions."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("SOCPMI_CACHE_DIR", str(folder / "cache"))
    monkeypatch.setenv("SOCPMI_CONFIG_DIR", str(folder / "config"))
    return folder


@pytest.fixture(scope="session")
def index_of(tmp_path_factory):
    """Index one or more texts, each as a document."""
    root = tmp_path_factory.mktemp("corpora")
    numbers = itertools.count()

    def index_of(*texts, preprocessed=False, language="en", suffix=".txt", tagger="builtin"):
        folder = root / str(next(numbers))
        folder.mkdir()
        for number, text in enumerate(texts):
            (folder / f"{number}{suffix}").write_text(text, "utf-8")
        options = ReadOptions(preprocessed=preprocessed)
        store = Store(root / "cache", pytest.fail)
        return open_index(
            [folder], options, language_named(language), store, False, no_progress, print, tagger
        )

    return index_of

import os
import subprocess
import sys
from pathlib import Path

import pytest

from engine.errors import CorpusError

# NLTK keeps each corpus that it has loaded, so a fresh process looks in the folder made here.
SCRIPT = """
from engine.errors import CorpusError
from engine.reading.reader import ReadOptions, read_documents
from engine.reading.sources import find_sources
import nltk
nltk.data.path[1:] = []
for name in ("nltk:brown", "nltk:gutenberg", "nltk:reuters"):
    try:
        for d in read_documents(find_sources([name], print), ReadOptions(), print, lambda *_: 0):
            print(d.name, d.text.strip())
    except CorpusError as error:
        print(error)
"""


def test_installed_corpora_are_running_text_and_a_missing_one_says_how(write, zipped, tmp_path):
    write("corpora/brown/ca01", "\t``/`` The/at car/nn stopped/vbd ''/'' ,/, I/ppss said/vbd ./.\n")
    write("corpora/brown/cats.txt", "ca01 news\n")
    story = "It was a long road, and the old car\nwas slow to climb it.\n"
    write("corpora/gutenberg.zip", zipped({"gutenberg/": "", "gutenberg/road.txt": story}))
    environment = {**os.environ, "NLTK_DATA": str(tmp_path), "PYTHONUTF8": "1"}
    root = Path(__file__).parents[3]
    output = subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=root, env=environment)
    brown, gutenberg, missing = output.decode().splitlines()
    assert brown == "brown/ca01 “The car stopped”, I said."
    assert (
        gutenberg == "gutenberg/road.txt It was a long road, and the old car was slow to climb it."
    )
    assert "python -m nltk.downloader reuters" in missing


@pytest.mark.parametrize("name", ["nonesuch", "", "../brown", "re"])
def test_an_unknown_corpus_is_refused(documents, name):
    with pytest.raises(CorpusError, match="no corpus of that name"):
        documents(f"nltk:{name}")

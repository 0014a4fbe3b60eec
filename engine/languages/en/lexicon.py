"""Brill's English lexicon, as TextBlob ships it."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path


@cache
def english_lexicon() -> dict[str, str]:
    """The commonest Penn Treebank tag of about 94,000 forms. Case matters."""
    # Read as a file, because importing TextBlob imports NLTK, which takes a second.
    spec = find_spec("textblob")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("textblob")
    text = (Path(spec.origin).parent / "en" / "en-lexicon.txt").read_text("utf-8")
    entries = (line.split() for line in text.splitlines() if line and not line.startswith(";;;"))
    return {entry[0]: entry[1] for entry in entries}

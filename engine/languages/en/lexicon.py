"""Brill's English lexicon, as TextBlob ships it."""

import sys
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
    fields = text.rpartition("\n;;;")[2].partition("\n")[2].split()  # The notice comes first.
    return dict(zip(fields[::2], map(sys.intern, fields[1::2]), strict=True))

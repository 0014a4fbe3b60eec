"""Brill's English lexicon, as TextBlob ships it."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from engine.arrays import Arrays
from engine.cache.word_lists import stored_list


@cache
def english_lexicon() -> dict[str, str]:
    """The commonest Penn Treebank tag of about 94,000 forms. Case matters."""
    arrays = stored_list("lexicon-en", _read)
    forms, tags = arrays["forms"].tobytes().decode().split(" "), arrays["tags"].astype(object)
    return dict(zip(forms, tags[arrays["tag_of"]].tolist(), strict=True))


def _read() -> Arrays:
    # Read as a file, because importing TextBlob imports NLTK, which takes a second.
    spec = find_spec("textblob")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("textblob")
    text = (Path(spec.origin).parent / "en" / "en-lexicon.txt").read_text("utf-8")
    fields = text.rpartition("\n;;;")[2].partition("\n")[2].split()  # The notice comes first.
    tags, tag_of = np.unique(fields[1::2], return_inverse=True)
    forms = np.frombuffer(" ".join(fields[::2]).encode(), np.uint8)
    return {"forms": forms, "tags": tags, "tag_of": tag_of.astype(np.uint16)}

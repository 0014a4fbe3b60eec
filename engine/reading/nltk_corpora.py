"""The corpora that NLTK has installed, as running text."""

from collections.abc import Iterator
from importlib import import_module
from typing import Any

from engine.errors import CorpusError
from engine.reading.documents import Document, ReadOptions
from engine.reading.patterns import lazy

PREFIX = "nltk:"
_TOKEN_GAP = lazy(
    r" (?=[.,;:!?%)\]](?!\w)|''|(?:n't|'s|'re|'ve|'ll|'d|'m)\b)|(?<=[(\[$]) |(?<=``) "
)


def locate(name: str) -> str:
    """The folder or the archive that holds the corpus."""
    root = _reader(name).root
    return str(root.zipfile.filename if hasattr(root, "zipfile") else root.path)


def read(name: str, options: ReadOptions) -> Iterator[tuple[Document, float]]:
    """A document for each file of the corpus, with the share of the files that came before it."""
    reader = _reader(name)
    files = reader.fileids()
    for done, file in enumerate(files):
        try:
            text = _running_text(reader, file, options)
        except Exception:  # NLTK's many readers have no error in common.
            raise CorpusError(f"NLTK cannot give {file} as running text") from None
        if text.strip():
            yield (
                Document(f"{name}/{file}", text, fields={"file": f"{name}/{file}"}),
                done / len(files),
            )


def _reader(name: str) -> Any:
    corpora = import_module("nltk.corpus")
    reader: Any = vars(corpora).get(name)
    # isinstance would make a lazy loader load.
    if not issubclass(type(reader), corpora.LazyCorpusLoader | corpora.CorpusReader):
        raise CorpusError("NLTK has no corpus of that name. Try brown, gutenberg or reuters")
    try:
        reader.ensure_loaded()
    except LookupError:
        raise CorpusError(
            f"it is not installed. Get it with “python -m nltk.downloader {name}”, "
            "or set NLTK_DATA to the folder that has it"
        ) from None
    except Exception:  # As above.
        raise CorpusError("NLTK cannot open it. Download it again") from None
    return reader


def _running_text(reader: Any, file: str, options: ReadOptions) -> str:
    from engine.reading.repair.unwrapping import tidy  # A warm start repairs nothing.

    # A plain text reader's sentences need a further download, and its raw text does not.
    if isinstance(reader, import_module("nltk.corpus").PlaintextCorpusReader):
        return tidy(reader.raw(file), options)
    if hasattr(reader, "strings"):
        return "\n".join(tidy(post, options) for post in reader.strings(file))
    sentences = reader.posts(file) if hasattr(reader, "posts") else reader.sents(file)
    # Treebanks write the gaps of their syntax as words, such as *T*-1.
    text = "\n".join(" ".join(w for w in words if not w.startswith("*")) for words in sentences)
    if options.preprocessed:
        return text
    # NLTK's own detokeniser takes ten times as long as reading the corpus.
    return _TOKEN_GAP.sub("", text).replace("``", "“").replace("''", "”")

"""The corpora that NLTK has installed, as running text."""

from collections.abc import Iterator
from typing import Any

from engine.errors import CorpusError
from engine.input.documents import Document, ReadOptions
from engine.input.unwrapping import tidy

PREFIX = "nltk:"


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
            yield Document(f"{name}/{file}", text), done / len(files)


def _reader(name: str) -> Any:
    import nltk.corpus

    reader = vars(nltk.corpus).get(name)
    if not issubclass(type(reader), nltk.corpus.LazyCorpusLoader | nltk.corpus.CorpusReader):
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
    from nltk.corpus.reader import PlaintextCorpusReader
    from nltk.tokenize.treebank import TreebankWordDetokenizer

    # A plain text reader's sentences need a further download, and its raw text does not.
    if isinstance(reader, PlaintextCorpusReader):
        return tidy(reader.raw(file), options)
    if hasattr(reader, "strings"):
        return tidy("\n".join(reader.strings(file)), options)
    join = " ".join if options.preprocessed else TreebankWordDetokenizer().detokenize
    sentences = reader.sents(file) if hasattr(reader, "sents") else [reader.words(file)]
    return "\n".join(join([word for word in words if not _is_trace(word)]) for words in sentences)


def _is_trace(word: str) -> bool:
    """Treebanks write the gaps of their syntax as words, such as *T*-1."""
    return word.startswith("*")

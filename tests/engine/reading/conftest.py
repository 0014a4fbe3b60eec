import io
import zipfile

import pytest

from engine.errors import CorpusError
from engine.progress import no_progress
from engine.reading.aside import END, MARKS, counted_text
from engine.reading.documents import ReadOptions
from engine.reading.reader import read_documents
from engine.reading.sources import find_sources
from engine.reading.term_marks import TERM


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def documents(warnings):
    def documents(*names, **options):
        sources = find_sources(names, warnings.append)
        return list(read_documents(sources, ReadOptions(**options), warnings.append, no_progress))

    return documents


@pytest.fixture
def lines(write, documents):
    """The lines that a file of this name and content gives, less what is blank or set aside."""

    def lines(name, content, **options):
        text = "\n".join(each.text for each in documents(write(name, content), **options))
        return [" ".join(line.split()) for line in counted_text(text).split("\n") if line.strip()]

    return lines


@pytest.fixture
def marked(write, documents):
    """All of its lines, with what is set aside in ⟦⟧."""

    def marked(name, content, **options):
        text = "\n".join(each.text for each in documents(write(name, content), **options))
        text = MARKS.sub("⟦", text.replace(END, "⟧")).replace(TERM, "")
        return [" ".join(line.split()) for line in text.split("\n") if line.strip()]

    return marked


@pytest.fixture
def secret(write):
    """A file that no reader may open."""
    return write("secret.txt", "Swordfish is the password.")


@pytest.fixture
def refusal(write, documents):
    """The error for a file of this name and content, which must be one line that names it."""

    def refusal(name, content, **options):
        with pytest.raises(CorpusError) as error:
            documents(write(name, content), **options)
        assert name in str(error.value)
        assert "\n" not in str(error.value)
        return str(error.value)

    return refusal


@pytest.fixture
def zipped():
    def zipped(files):
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        return packed.getvalue()

    return zipped

"""Plain text, which may prove to be a tagger's output."""

from engine.reading.documents import Document
from engine.reading.file import File
from engine.reading.formats import tagged
from engine.reading.repair.unwrapping import tidy


def read(file: File) -> list[Document]:
    text = file.text()
    if not file.options.preprocessed and (documents := tagged.documents(file, text)):
        return documents
    return [Document(file.name, tidy(text, file.options, file.pulse))]

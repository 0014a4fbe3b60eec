"""A CSV or TSV file, with a document in each row."""

from engine.reading.documents import Document
from engine.reading.file import File
from engine.reading.formats import records
from engine.reading.tables.delimited import split_rows
from engine.reading.tables.table import FileTable


def read(file: File) -> list[Document]:
    separator, rows = split_rows(file.text(), prose=True)
    return records.documents(FileTable(file.name, separator, tuple(rows)), file)

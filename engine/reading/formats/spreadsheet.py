"""A workbook of Excel or OpenDocument, with a document in each row."""

from dataclasses import replace

from engine.errors import CorpusError
from engine.reading.documents import Document
from engine.reading.file import File
from engine.reading.formats import records
from engine.reading.tables import workbook
from engine.reading.tables.table import FileTable


def read(file: File) -> list[Document]:
    """Among several sheets, one that has no text column is left out, and `sheet` is a field."""
    sheets = workbook.sheets(file.data, file.pulse)
    if len(sheets) == 1:
        return records.documents(FileTable(file.name, "", tuple(*sheets.values())), file)
    found, faults = [], {}
    for title, rows in sheets.items():
        try:
            documents = records.documents(FileTable(f"{file.name}:{title}", "", tuple(rows)), file)
        except CorpusError as error:
            faults[title] = error
        else:
            found += [replace(each, fields={"sheet": title, **each.fields}) for each in documents]
    for title, fault in faults.items():
        if not found:
            raise fault
        file.doubt(f"the sheet “{title}” was left out, as {fault}")
    return found

"""A workbook of Excel or OpenDocument, with a document in each row."""

from dataclasses import replace

from engine.errors import CorpusError
from engine.reading import packing
from engine.reading.documents import Document
from engine.reading.file import File
from engine.reading.formats import records
from engine.reading.tables import workbook
from engine.reading.tables.table import FileTable


def read(file: File) -> list[Document]:
    found = _documents(file)
    # LibreOffice may write 0 as the value of such a formula, and then its text is not in the file.
    zero = next((each for each in found if each.text == "0"), None)
    if zero and file.data.startswith(packing.COMPOUND_FILE):
        file.doubt(
            f"the text of {zero.name} is 0, as LibreOffice may save a formula that gives text in "
            "an .xls file. Save it as XLSX"
        )
    return found


def _documents(file: File) -> list[Document]:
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

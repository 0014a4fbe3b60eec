"""A document of Word 97 to 2003. It is read as the DOCX file that doc2docx makes of it."""

import tempfile
from dataclasses import replace
from pathlib import Path

import doc2docx
from doc2docx.errors import EncryptedDocumentError

from engine.errors import CorpusError
from engine.reading.documents import Document
from engine.reading.file import File
from engine.reading.formats import docx


def read(file: File) -> list[Document]:
    # doc2docx takes only paths. No other user can open this folder.
    with tempfile.TemporaryDirectory() as folder:
        old, new = Path(folder, "old.doc"), Path(folder, "new.docx")
        old.write_bytes(file.data)
        try:
            doc2docx.convert(old, new)
        except EncryptedDocumentError:
            raise CorpusError("it is locked. Save a copy without the password") from None
        except (MemoryError, OSError):
            raise
        except Exception:  # Damage may show in any layer of the converter.
            raise CorpusError(
                "it is damaged, older than Word 97, or holds something that cannot be converted. "
                "Save it as DOCX"
            ) from None
        converted = new.read_bytes()
    return docx.read(replace(file, data=converted))

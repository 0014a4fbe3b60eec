from unittest.mock import patch

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.index import documents as module
from engine.index.documents import DocumentFacts, DocumentRecorder
from engine.index.scanner import Scanner
from engine.index.strings import Strings
from engine.reading.documents import Document, TaggedToken


def recorded(documents):
    scanner = Scanner(False)
    recorder = DocumentRecorder(scanner)
    for batch in recorder.batches(documents):
        list(scanner.scan(batch))
    return recorder.arrays(), scanner


PAGES = st.lists(st.lists(st.sampled_from(["pump", "valve", "seal"]), max_size=4), min_size=1)
KINDS = st.sampled_from(["paged", "plain", "tagged"])


def document(number, kind, pages):
    if kind == "tagged":
        words = tuple(TaggedToken(word, "", "", "", True) for page in pages for word in page)
        return Document(str(number), sentences=(words,) if words else ())
    return Document(str(number), " \f".join(map(" ".join, pages)), paged=kind == "paged")


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.tuples(KINDS, PAGES), min_size=1, max_size=6), st.sampled_from([20, 1000]))
def test_every_word_keeps_its_document_and_page_however_they_are_batched(specs, batch_length):
    with patch.object(module, "_BATCH_CHARACTERS", batch_length):
        arrays, scanner = recorded([document(n, *spec) for n, spec in enumerate(specs)])
    lengths = [sum(map(len, pages)) for _, pages in specs]
    assert arrays["document_starts"].tolist() == [0, *np.cumsum(lengths)]
    assert Strings(arrays, "documents").tolist() == [str(n) for n in range(len(specs))]
    assert list(map(DocumentFacts(arrays).page_at, range(len(scanner)))) == [
        number if kind == "paged" else None
        for kind, pages in specs
        for number, page in enumerate(pages, 1)
        for _ in page
    ]


def test_fields_are_found_by_document_and_by_name():
    fields = [{"year": "1990", "by": "Ann"}, {}, {"by": "Bo"}, {"by": "Ann", "year": "Ann"}]
    facts = DocumentFacts(recorded([Document("a", "pump", fields=each) for each in fields])[0])
    assert [facts.fields(n) for n in range(4)] == fields
    assert facts.field_names == ("year", "by")
    values, places = facts.column("by")
    assert (values, places.tolist()) == (["Ann", "Bo"], [0, -1, 1, 0])
    assert facts.column("absent")[1].tolist() == [-1] * 4

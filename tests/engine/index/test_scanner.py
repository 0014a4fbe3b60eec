from engine.index.scanner import Scanner
from engine.reading.documents import Document


def test_a_document_and_each_form_feed_mark_the_next_token():
    scanner = Scanner(preprocessed=False)
    list(scanner.scan(Document("d", "\fone, two\f\fthree\n\ffour\f")))
    assert scanner.marks == [0, 0, 3, 3, 4, 5]

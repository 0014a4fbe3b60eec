"""Reads the sources into the arrays of an `Index`."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from engine.arrays import Arrays, Ints, blocks, count_keys, trim_heap
from engine.errors import CorpusError
from engine.index.aside import aside_warnings
from engine.index.documents import DocumentFacts, DocumentRecorder
from engine.index.flags import Flag
from engine.index.language_check import Sieve, set_aside_foreign, unspaced_warning
from engine.index.pace import Pace
from engine.index.postings import pack_postings
from engine.index.scanner import Scanner
from engine.index.sentences import mark_sentences
from engine.index.strings import Strings, pack_strings
from engine.index.translated import Translated, pack_translations
from engine.index.vocabulary import Vocabulary
from engine.index.workers import start_workers
from engine.languages.identify import is_identifiable
from engine.languages.language import DEFAULT_LANGUAGE, Language
from engine.languages.tagger.external import spacy_models
from engine.languages.tokens import Shape
from engine.progress import Progress, cores
from engine.reading.documents import Document, ReadOptions
from engine.reading.reader import read_documents
from engine.reading.sources import Source

# With fewer bytes than this a further process costs more to start than it saves, and each later
# one needs three times as many to its share.
_WORKER_BYTES = 1_000_000
# Each holds all the words, and the process that reads the text cannot keep more of them busy.
_MOST_WORKERS = 4


def build_index(
    sources: Sequence[Source],
    options: ReadOptions,
    language: Language | None,
    tagger: str,
    progress: Progress,
) -> Arrays:
    """With no `language`, it is the one that most of the text is in.

    Reading depends on the language, so a text that proves to be in another is read again.
    """
    is_guess, language = language is None, language or DEFAULT_LANGUAGE
    sieve = None
    if is_identifiable(language) and not options.preprocessed:
        sieve = Sieve(language, is_guess=is_guess, is_first=is_guess)
    while isinstance(built := _attempt(sources, options, language, sieve, tagger, progress), Sieve):
        sieve, language = built, built.language
    return built


def index_of_texts(texts: Sequence[str], language: Language, progress: Progress) -> Arrays:
    """A document for each of some texts that have been read already."""
    source = Source("the translations", sum(map(len, texts)))
    given = [Document("", text) for text in texts]
    built = _attempt([source], ReadOptions(), language, None, "builtin", progress, given)
    assert not isinstance(built, Sieve)
    return built


def _attempt(
    sources: Sequence[Source],
    options: ReadOptions,
    language: Language,
    sieve: Sieve | None,
    tagger: str,
    progress: Progress,
    given: Sequence[Document] = (),
) -> Arrays | Sieve:
    """Warnings are stored with the arrays, so that a warm start repeats them."""
    warnings: list[str] = []
    models = spacy_models(tagger, language)
    progress = Pace(progress, "spacy" if models else tagger)
    # A segmenter's errors must reach the user, and no tagger looks its words up.
    size = 0 if language.segmenter else sum(source.size for source in sources)
    number = min((size // _WORKER_BYTES + 2) // 3, cores() - 1, _MOST_WORKERS)
    with start_workers(language, number) as workers:
        scanner = Scanner(options.preprocessed, workers, language)
        options = replace(
            options, language=language.code, reads_source=bool(sieve and sieve.is_first)
        )
        documents, scanned = _scan(scanner, sources, options, sieve, warnings, progress, given)
        if sieve and (successor := sieve.successor()):
            return successor
        forms, tokens, flags = scanner.finish()
        del scanner
        progress.tokens = len(tokens)
        progress("Listing the words", 0.0)
        vocabulary = Vocabulary(
            forms, count_keys(tokens, len(forms)), options.preprocessed, language
        )
        del forms
        if not (len(tokens) if options.preprocessed else (vocabulary.shapes < Shape.NUMBER).any()):
            raise CorpusError(f"There are no words in {sources[0].name}.")
        paragraph_starts = _flagged(flags, Flag.PARAGRAPH)
        if sieve:
            warnings += sieve.warnings()
            set_aside_foreign(tokens, flags, paragraph_starts, vocabulary.arrays, language)
        elif not options.preprocessed:
            warnings += unspaced_warning(" ".join(Strings(vocabulary.arrays, "forms").tolist()))
        vocabulary.set_aside(tokens, flags)
        tagging = vocabulary.begin_tagging(tokens, language, workers)
        if not options.preprocessed:
            mark_sentences(tokens, flags, vocabulary.arrays, language)
        sentence_starts = _flagged(flags, Flag.SENTENCE)
        arrays = vocabulary.tagged(tagging(sentence_starts), workers, tagger, progress)
    del vocabulary, tagging, workers
    warnings += aside_warnings(tokens, arrays)
    trim_heap(tokens.nbytes)
    progress("Indexing", 0.0)
    sizes = sieve.found() if sieve else {language.code: scanned}
    return {
        **arrays,
        **_postings(tokens, arrays, options.preprocessed),
        **documents,
        **pack_strings("warnings", [json.dumps(warning) for warning in warnings]),
        **pack_strings("models", models),
        **pack_strings("languages", [language.code, json.dumps(sizes)]),
        "tokens": tokens,
        "flags": flags,
        "sentence_starts": sentence_starts,
        "paragraph_starts": paragraph_starts,
    }


def _postings(tokens: Ints, vocabulary: Arrays, preprocessed: bool) -> Arrays:
    searchable = (vocabulary["form_shape"] != Shape.OTHER) | preprocessed
    lemmas, size = vocabulary["form_lemma"], len(Strings(vocabulary, "lemmas"))
    counts = np.bincount(lemmas, vocabulary["form_counts"] * searchable, size).astype(np.int64)
    return pack_postings(tokens, np.where(searchable, lemmas, -1), counts)


def _scan(
    scanner: Scanner,
    sources: Sequence[Source],
    options: ReadOptions,
    sieve: Sieve | None,
    warnings: list[str],
    progress: Pace,
    given: Sequence[Document],
) -> tuple[Arrays, int]:
    """Feed the scanner. Returns the documents' names, starts, fields and pages, and their size."""
    recorder, length = DocumentRecorder(scanner), 0
    done = 0.0

    def reading(stage: str, fraction: float) -> None:
        nonlocal done
        done, progress.tokens = fraction, scanner.finished
        progress(stage, fraction)

    total = max(sum(source.size for source in sources), 1)
    documents = given or read_documents(sources, options, warnings.append, reading)
    for document in recorder.batches(sieve(documents) if sieve else documents):
        length += len(document.text)
        share = min(len(document.text) / total, 1 - done)
        for fraction in scanner.scan(document):
            progress.tokens = scanner.finished
            progress("Reading", done + share * fraction)
        del document  # Or a large one would stay in memory while the next is read.
    arrays = recorder.arrays()
    files = _translated_files(arrays, sieve) if sieve else ()
    return {**arrays, **pack_translations([*recorder.translations(), *files])}, length


def _translated_files(documents: Arrays, sieve: Sieve) -> Iterator[Translated]:
    files, file_of = DocumentFacts(documents).column("file")
    starts = documents["document_starts"]
    for original, code, text, name in sieve.translations(files):
        own = np.flatnonzero(file_of == files.index(original))
        yield Translated(int(starts[own[0]]), int(starts[own[-1] + 1]), code, text, name)


def _flagged(flags: Ints, flag: Flag) -> Ints:
    """The positions that have a flag, then the end of the corpus."""
    parts = [np.flatnonzero(flags[block] & int(flag)) + block.start for block in blocks(len(flags))]
    return np.concatenate([*parts, [len(flags)]]).astype(np.int32)

"""Reads the sources into the arrays of an `Index`."""

import json
import os
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from itertools import pairwise

import numpy as np

from engine.arrays import Arrays, Ints, blocks, count_keys, trim_heap
from engine.errors import CorpusError
from engine.index.aside import aside_warnings
from engine.index.blocks import Flag
from engine.index.documents import DocumentFacts, DocumentRecorder
from engine.index.language_check import language_warnings
from engine.index.postings import pack_postings
from engine.index.scanner import Scanner
from engine.index.sentences import mark_sentences
from engine.index.strings import Strings, pack_strings
from engine.index.vocabulary import Vocabulary
from engine.index.worker import start_worker
from engine.languages.language import Language
from engine.languages.tokens import Shape
from engine.progress import Progress
from engine.reading.documents import ReadOptions
from engine.reading.reader import read_documents
from engine.reading.sources import Source

# Below this many bytes, a second process costs more to start than it saves.
_WORKER_BYTES = 3_000_000


def build_index(
    sources: Sequence[Source],
    options: ReadOptions,
    language: Language,
    tagger: str,
    progress: Progress,
) -> Arrays:
    """Warnings are stored with the arrays, so that a warm start repeats them."""
    large = sum(source.size for source in sources) > _WORKER_BYTES and (os.cpu_count() or 1) > 1
    warnings: list[str] = []
    with start_worker(language, options.preprocessed) if large else nullcontext() as worker:
        scanner = Scanner(options.preprocessed, worker, language)
        options = replace(options, language=language.code)
        documents = _scan(scanner, sources, options, warnings, progress)
        looker = worker if language.has_grammar and not options.preprocessed else None
        if looker:
            looker.load_dictionaries()
        forms, tokens, flags = scanner.finish()
        del scanner
        progress("Listing the words", 0.0)
        vocabulary = Vocabulary(forms, count_keys(tokens, len(forms)), options.preprocessed)
        del forms
        if not (len(tokens) if options.preprocessed else (vocabulary.shapes < Shape.NUMBER).any()):
            raise CorpusError(f"There are no words in {sources[0].name}.")
        vocabulary.set_aside(tokens, flags)
        if looker:
            vocabulary.share_look_ups(looker, language)
        if not options.preprocessed:
            mark_sentences(tokens, flags, vocabulary.arrays, language)
            warnings += language_warnings(tokens, *_files(documents), vocabulary.arrays, language)
        sentence_starts = _flagged(flags, Flag.SENTENCE)
        arrays = vocabulary.tagged(tokens, sentence_starts, language, tagger, progress)
    del vocabulary
    warnings += aside_warnings(tokens, arrays)
    trim_heap()
    progress("Indexing", 0.0)
    return {
        **arrays,
        **_postings(tokens, arrays, options.preprocessed),
        **documents,
        **pack_strings("warnings", [json.dumps(warning) for warning in warnings]),
        "tokens": tokens,
        "flags": flags,
        "sentence_starts": sentence_starts,
        "paragraph_starts": _flagged(flags, Flag.PARAGRAPH),
    }


def _files(documents: Arrays) -> tuple[Ints, list[str]]:
    """Where each file starts, and its name. A row of a table is too short to show its language."""
    paths, files = DocumentFacts(documents).column("file")
    bounds = np.append(np.flatnonzero(np.diff(files, prepend=-2)), len(files))
    names = Strings(documents, "documents")
    return documents["document_starts"][bounds], [
        names[first] if end == first + 1 else paths[files[first]]
        for first, end in pairwise(bounds.tolist())
    ]


def _postings(tokens: Ints, vocabulary: Arrays, preprocessed: bool) -> Arrays:
    searchable = (vocabulary["form_shape"] != Shape.OTHER) | preprocessed
    lemmas, size = vocabulary["form_lemma"], len(Strings(vocabulary, "lemmas"))
    counts = np.bincount(lemmas, vocabulary["form_counts"] * searchable, size).astype(np.int64)
    return pack_postings(tokens, np.where(searchable, lemmas, -1), counts)


def _scan(
    scanner: Scanner,
    sources: Sequence[Source],
    options: ReadOptions,
    warnings: list[str],
    progress: Progress,
) -> Arrays:
    """Feed the scanner. Returns the documents' names, starts, fields and pages."""
    recorder = DocumentRecorder(scanner)
    done = 0.0

    def reading(stage: str, fraction: float) -> None:
        nonlocal done
        done = fraction
        progress(stage, fraction)

    total = max(sum(source.size for source in sources), 1)
    for document in recorder.batches(read_documents(sources, options, warnings.append, reading)):
        share = min(len(document.text) / total, 1 - done)
        for fraction in scanner.scan(document):
            progress("Reading", done + share * fraction)
    return recorder.arrays()


def _flagged(flags: Ints, flag: Flag) -> Ints:
    """The positions that have a flag, then the end of the corpus."""
    parts = [np.flatnonzero(flags[block] & int(flag)) + block.start for block in blocks(len(flags))]
    return np.concatenate([*parts, [len(flags)]]).astype(np.int32)

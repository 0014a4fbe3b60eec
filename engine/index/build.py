"""Reads the sources into the arrays of an `Index`."""

import json
from collections.abc import Sequence

import numpy as np

from engine.arrays import Arrays, Ints, blocks, count_keys, invert, starts_of
from engine.errors import CorpusError
from engine.index.scanner import Flag, Scanner
from engine.index.sentences import mark_sentences
from engine.index.strings import Strings, pack_strings
from engine.index.vocabulary import analyse_forms
from engine.input.documents import ReadOptions
from engine.input.reading import read_documents
from engine.input.sources import Source
from engine.progress import Progress
from engine.text.languages import Language, mismatch_warning
from engine.text.tokens import Shape


def build_index(
    sources: Sequence[Source], options: ReadOptions, language: Language, progress: Progress
) -> Arrays:
    """Warnings are stored with the arrays, so that a warm start repeats them."""
    warnings: list[str] = []
    scanner = Scanner(options.preprocessed)
    names, document_starts = _scan(scanner, sources, options, warnings, progress)
    forms, tokens, flags = scanner.finish()
    del scanner
    counts = count_keys(tokens, len(forms))
    vocabulary = analyse_forms(forms, counts, language, options.preprocessed, progress)
    del forms

    is_word = vocabulary["form_shape"] < Shape.NUMBER
    if not (is_word.any() or (options.preprocessed and len(tokens))):
        raise CorpusError(f"There are no words in {sources[0].name}.")
    progress("Indexing", 0.0)
    if not options.preprocessed:
        mark_sentences(tokens, flags, vocabulary, language)
        word_counts = np.bincount(vocabulary["form_word"], counts * is_word).astype(int).tolist()
        words = Strings(vocabulary, "words").tolist()
        warnings += filter(None, [mismatch_warning(language, zip(words, word_counts, strict=True))])
    progress("Indexing", 0.3)
    searchable = (vocabulary["form_shape"] != Shape.OTHER) | options.preprocessed
    lemma_count = len(Strings(vocabulary, "lemmas"))
    lemma_counts = np.bincount(vocabulary["form_lemma"], counts * searchable, lemma_count)
    lemma_counts = lemma_counts.astype(np.int64)
    return {
        **vocabulary,
        **pack_strings("documents", names),
        **pack_strings("warnings", [json.dumps(warning) for warning in warnings]),
        "tokens": tokens,
        "flags": flags,
        "sentence_starts": _flagged(flags, Flag.SENTENCE),
        "paragraph_starts": _flagged(flags, Flag.PARAGRAPH),
        "document_starts": np.array([*document_starts, len(tokens)], np.int32),
        "posting_starts": starts_of(lemma_counts),
        "postings": invert(
            tokens, lemma_counts, np.where(searchable, vocabulary["form_lemma"], -1)
        ),
    }


def _scan(
    scanner: Scanner,
    sources: Sequence[Source],
    options: ReadOptions,
    warnings: list[str],
    progress: Progress,
) -> tuple[list[str], list[int]]:
    """Feed the scanner. Returns each document's name and first position."""
    names: list[str] = []
    starts: list[int] = []
    done = 0.0

    def reading(stage: str, fraction: float) -> None:
        nonlocal done
        done = fraction
        progress(stage, fraction)

    total = max(sum(source.size for source in sources), 1)
    for document in read_documents(sources, options, warnings.append, reading):
        names.append(document.name.replace("\0", ""))
        starts.append(len(scanner))
        share = min(len(document.text) / total, 1 - done)
        for fraction in scanner.scan(document):
            progress("Reading", done + share * fraction)
    return names, starts


def _flagged(flags: Ints, flag: Flag) -> Ints:
    """The positions that have a flag, then the end of the corpus."""
    parts = [np.flatnonzero(flags[block] & int(flag)) + block.start for block in blocks(len(flags))]
    return np.concatenate([*parts, [len(flags)]]).astype(np.int32)

"""Brings in a termbase or another corpus's decisions, and offers those that may belong here."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from msgspec import structs

from engine.asking.declaring import Argument, Option
from engine.asking.opened import OpenCorpus, PathName, kept
from engine.errors import CorpusError
from engine.glossary.belonging import PIPED, OpenText, is_worth_offering
from engine.glossary.combining import Clash, combined
from engine.glossary.corrections import corrected, left_out
from engine.glossary.file import DecisionsFile, digest
from engine.glossary.matching import Matcher
from engine.glossary.model import Concept, Contents, Stop, folded
from engine.glossary.results import Offer
from engine.glossary.review import review_of
from engine.glossary.store import conflict_of, glossary_of, text_of
from engine.glossary.termbases.reading import is_termbase, read_termbase
from engine.reading import own_files
from engine.reading.messages import cannot_read
from engine.results.messages import Done
from engine.wording import counted

MAX_TERMS_OF_AN_ENTRY = 500
MAX_HOMONYMS = 200


def import_terms(
    corpus: OpenCorpus,
    path: Annotated[PathName, Argument("FILE")],
    *,
    replace: Annotated[
        bool, Option("let the file win where it conflicts with your decisions")
    ] = False,
) -> Done:
    """Add a TBX, XLSX or CSV termbase to your glossary.

    It is one step for `undo`. The glossary wins a conflict, unless the file is to `replace` it.
    """
    review = review_of(corpus)
    source = Path(os.path.expanduser(path))  # noqa: PTH111 (Path's raises on an unknown user)
    glossary = review.current()
    concepts, stops, notes = _read(corpus, source)
    _check_sizes(source, concepts)
    is_delivery = not own_files.holds_decisions(source)
    clashes: list[Clash] = []
    changes: list[tuple[str, str]] = []

    def importing(now: Contents) -> Contents:
        mended, theirs, changes[:] = (
            corrected(now, concepts) if is_delivery else (now, concepts, [])
        )
        after, clashes[:] = combined(mended, theirs, bool(replace))
        changed = (key for key, entry in after.entries.items() if entry != now.entries.get(key))
        after = review.with_spellings(after, changed)
        return structs.replace(after, stops=after.stops | stops)

    before = glossary.contents.entries.keys()
    dropped = left_out(glossary.contents, concepts) if is_delivery else []
    glossary.change(importing, f"importing {source.name}")
    new = len(glossary.contents.entries.keys() - before)
    tally = Counter(concept.status or "undecided" for concept in concepts)
    parts = ", ".join(f"{count:,} {status}" for status, count in sorted(tally.items()))
    conflicts = [conflict_of(clash, source) for clash in clashes]
    said = [
        f"Imported {counted(len(concepts), 'term')}{parts and ': '}{parts}; {new:,} new.",
        *notes,
    ]
    if changes:
        shown = ", ".join(f"“{old}” to “{new}”" for old, new in changes[:3])
        said.append(
            f"It corrects {counted(len(changes), 'term')}: {shown}{', …' if changes[3:] else '.'}"
        )
    if dropped:
        shown = ", ".join(f"“{term}”" for term in dropped[:3]) + (", …" if dropped[3:] else "")
        said.append(f"It lacks {len(dropped):,} of yours, kept until you `reject` them: {shown}.")
    if conflicts and replace:
        said.append(f"The file overruled yours in {counted(len(conflicts), 'conflict')}.")
    elif conflicts:
        said += map(str, conflicts[:3])
        said.append(
            f"Yours stand in {counted(len(conflicts), 'conflict')}. --replace takes the file's."
        )
    facts: dict[str, object] = {"file": source.name, "entries": len(concepts), "new": new}
    facts |= {"corrected": [{"from": old, "to": name} for old, name in changes]}
    return Done(" ".join(said), facts | {"conflicts": list(map(asdict, conflicts))})


def offers(corpus: OpenCorpus) -> list[Offer]:
    """The decisions from elsewhere that may belong here too, the likeliest first."""
    ours, found = glossary_of(corpus.origin).contents, []
    for path, theirs, entries in _related(corpus):
        taken = ours.taken.get(path.name, ())
        lines: list[Concept | Stop] = [e for e in entries if not ours.naming(e.term)]
        lines += theirs.stops - ours.stops
        if new := sum(digest(line) not in taken for line in lines):
            found.append(Offer(str(path), _label(path, theirs), new))
    return found


def _read(corpus: OpenCorpus, path: Path) -> tuple[list[Concept], frozenset[Stop], Sequence[str]]:
    if own_files.holds_decisions(path):
        text = text_of(corpus.origin)
        file = DecisionsFile(path, text)
        file.read()
        if file.fault:
            raise CorpusError(file.fault)
        usable = _in_language(file.contents, text)
        foreign = len(file.contents.entries) - len(usable)
        said = [f"Entries in another language, left out: {foreign:,}."] if foreign else []
        return usable, file.contents.stops, said
    # Its words are no terms, and those of a check are the very ones that must not be used.
    if own_files.is_table_export(path) and not is_termbase(path):
        raise cannot_read(str(path), "it is an export, but neither of `glossary` nor of `terms`")
    termbase = read_termbase(path, corpus.index.language)
    concepts = [c for c in termbase.concepts if not termbase.is_ranking or _says_anything(c)]
    passed = len(termbase.concepts) - len(concepts)
    notes = [f"It also lists {counted(passed, 'term')} with no decision."] if passed else []
    # A proposed term may have nothing but its name, and must not pass for a blank.
    concepts = [structs.replace(c, found_as=c.term) if c.is_blank else c for c in concepts]
    return _kept_apart(concepts, review_of(corpus).matcher), frozenset(), (*notes, *termbase.notes)


def _check_sizes(path: Path, concepts: list[Concept]) -> None:
    """An entry's terms are compared with each other, and so are the entries with one headword."""
    headwords = Counter(folded(concept.term) for concept in concepts)
    for concept in concepts:
        if len(concept.further) + len(concept.translations) >= MAX_TERMS_OF_AN_ENTRY:
            limit = f"{MAX_TERMS_OF_AN_ENTRY} terms for one entry"
        elif headwords[folded(concept.term)] > MAX_HOMONYMS:
            limit = f"{MAX_HOMONYMS} entries with one headword"
        else:
            continue
        raise cannot_read(str(path), f"“{concept.term}” is past the limit of {limit}")


def _kept_apart(concepts: list[Concept], matcher: Matcher) -> list[Concept]:
    """As when it is typed, to refuse one spelling leaves the others of its row alone."""
    refused = [c for c in concepts if c.status in ("rejected", "deprecated")]
    matcher.rows_of(refused)  # All at once is far quicker than one by one.
    apart = {(c.term, c.status) for c in refused if matcher.is_variant(c.term)}
    return [structs.replace(c, apart=True) if (c.term, c.status) in apart else c for c in concepts]


def _says_anything(concept: Concept) -> bool:
    """An exported list of terms has a context and variants even for a term that nobody has read."""
    is_deprecating = any(other.status == "deprecated" for other in concept.further)
    facts = concept.status, concept.note, concept.definition, concept.subject, concept.fields
    return any((*facts, concept.translations, is_deprecating))


@kept
def _related(corpus: OpenCorpus) -> list[tuple[Path, Contents, list[Concept]]]:
    text, related = text_of(corpus.origin), []
    for path, bond in glossary_of(corpus.origin).offered:
        if is_worth_offering(path, bond, text):
            file = DecisionsFile(path, text)
            file.read()
            related.append((path, file.contents, _in_language(file.contents, text)))
    return sorted(related, key=lambda each: -text.share_of(each[1].made_on))


def _in_language(contents: Contents, text: OpenText) -> list[Concept]:
    """Another file's entries in the text's language, or that the text uses all the same."""
    usable = []
    for entry in contents.entries.values():
        if entry.language in ("", text.language) or not text.language:
            usable.append(entry)
        elif text.has(entry.term):
            usable.append(structs.replace(entry, language=text.language))
    return usable


def _label(path: Path, contents: Contents) -> str:
    first, *others = contents.made_on.sources or [path.stem.rpartition("-")[0] or path.stem]
    name = "piped text" if first.startswith(PIPED) else Path(first).name
    return f"{name} and {len(others)} more" if others else name

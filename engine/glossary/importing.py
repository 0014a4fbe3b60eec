"""Brings a termbase, or another corpus's decisions, into the glossary."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from msgspec.structs import replace

from engine.errors import CorpusError
from engine.glossary.combining import Clash, combined
from engine.glossary.contents import Contents, Stop
from engine.glossary.file import DecisionsFile
from engine.glossary.glossary import conflict_of
from engine.glossary.matching import Matcher
from engine.glossary.offers import in_language
from engine.glossary.review import Review
from engine.glossary.termbases.concepts import Concept
from engine.glossary.termbases.reading import is_termbase, read_termbase
from engine.reading import own_files
from engine.reading.messages import cannot_read
from engine.results.messages import Done
from engine.wording import counted


def import_terms(review: Review, path: Path, overrule: bool) -> Done:
    """One step for `undo`. The glossary wins a conflict, unless the file is to `overrule` it."""
    glossary = review.current()
    concepts, stops, notes = _read(path, review)
    clashes: list[Clash] = []

    def importing(now: Contents) -> Contents:
        after, clashes[:] = combined(now, concepts, overrule)
        return replace(after, stops=after.stops | stops)

    before = glossary.contents.entries.keys()
    glossary.change(importing, f"importing {path.name}")
    new = len(glossary.contents.entries.keys() - before)
    tally = Counter(concept.status or "undecided" for concept in concepts)
    parts = ", ".join(f"{count:,} {status}" for status, count in sorted(tally.items()))
    conflicts = [conflict_of(clash, path) for clash in clashes]
    said = [
        f"Imported {counted(len(concepts), 'term')}{parts and ': '}{parts}; {new:,} new.",
        *notes,
    ]
    if conflicts and overrule:
        said.append(f"The file overruled yours in {counted(len(conflicts), 'conflict')}.")
    elif conflicts:
        said += map(str, conflicts[:3])
        said.append(
            f"Yours stand in {counted(len(conflicts), 'conflict')}. --replace takes the file's."
        )
    facts = {"file": path.name, "entries": len(concepts), "new": new}
    return Done(" ".join(said), facts | {"conflicts": list(map(asdict, conflicts))})


def _read(path: Path, review: Review) -> tuple[list[Concept], frozenset[Stop], Sequence[str]]:
    if own_files.holds_decisions(path):
        file = DecisionsFile(path, review.text)
        file.read()
        if file.fault:
            raise CorpusError(file.fault)
        usable = in_language(file.contents, review.text)
        foreign = len(file.contents.entries) - len(usable)
        said = [f"Entries in another language, left out: {foreign:,}."] if foreign else []
        return usable, file.contents.stops, said
    # Its words are no terms, and those of a check are the very ones that must not be used.
    if own_files.is_table_export(path) and not is_termbase(path):
        raise cannot_read(str(path), "it is an export, but neither of `glossary` nor of `terms`")
    termbase = read_termbase(path, review.selection.index.language)
    concepts = [c for c in termbase.concepts if not termbase.is_ranking or _says_anything(c)]
    passed = len(termbase.concepts) - len(concepts)
    notes = [f"It also lists {counted(passed, 'term')} with no decision."] * bool(passed)
    # A proposed term may have nothing but its name, and must not pass for a blank.
    concepts = [replace(c, found_as=c.term) if c.is_blank else c for c in concepts]
    return _kept_apart(concepts, review.matcher), frozenset(), (*notes, *termbase.notes)


def _kept_apart(concepts: list[Concept], matcher: Matcher) -> list[Concept]:
    """As when it is typed, to refuse one spelling leaves the others of its row alone."""
    refused = [c for c in concepts if c.status in ("rejected", "deprecated")]
    matcher.rows_of(refused)  # All at once is far quicker than one by one.
    apart = {(c.term, c.status) for c in refused if matcher.is_variant(c.term)}
    return [replace(c, apart=True) if (c.term, c.status) in apart else c for c in concepts]


def _says_anything(concept: Concept) -> bool:
    """An exported list of terms has a context and variants even for a term that nobody has read."""
    is_deprecating = any(other.status == "deprecated" for other in concept.further)
    facts = concept.status, concept.note, concept.definition, concept.subject, concept.fields
    return any((*facts, concept.translations, is_deprecating))

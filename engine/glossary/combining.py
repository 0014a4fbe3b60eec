"""Joins two entries, or adds entries from elsewhere and finds where they contradict ours."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from engine.glossary.model import Citation, Concept, Contents, Designation, Usage, folded, free_key

_FACTS = "status note definition context subject pos type found_as language".split()


@dataclass(frozen=True)
class Clash:
    """The entry `theirs` says `there` of a term where ours, which has `key`, says `here`."""

    term: str
    about: str
    here: str
    there: str
    key: str
    theirs: Concept


def combined(
    ours: Contents, theirs: Sequence[Concept], overrule: bool = False
) -> tuple[Contents, list[Clash]]:
    """Their entries fill the gaps in ours. In a clash ours stand, unless theirs `overrule` them.

    Two of their entries stay two unless they have the very same headword and agree.
    """
    ours = _yielding(ours, theirs)
    entries, clashes = dict(ours.entries), list[Clash]()
    by_headword: dict[str, list[str]] = {}
    for own_key, entry in entries.items():
        by_headword.setdefault(entry.term, []).append(own_key)
    by_id = {entry.id: entry for entry in entries.values() if entry.id}
    matched: set[str] = set()
    for entry in theirs:
        namesakes = by_headword.setdefault(entry.term, [])
        agreeing = (key for key in namesakes if not _clashes(entries[key], entry))
        key = next(agreeing, None) or _counterpart(ours, by_id.get(entry.id), entry, matched)
        if key is None:
            key = free_key(entries, entry.key)
            entries[key] = replace(entry, key=key)
            namesakes.append(key)
        else:
            clashes += _clashes(entries[key], entry)
            entries[key] = _filled(entries[key], entry, overrule)
        matched.add(key)
        clashes += _settle_borrowed_terms(entries, key, ours, entry, overrule)
    return replace(ours, entries={k: e for k, e in entries.items() if not e.is_blank}), clashes


def merged(target: Concept, other: Concept) -> Concept:
    """Nothing is lost: a second note is appended, and so is a second definition."""
    usage: Usage = "deprecated" if other.status == "deprecated" else "admitted"
    further = {
        folded(t.term): t for t in (Designation(other.term, usage, other.type), *other.further)
    }
    # No value of a client's field is dropped for the other's.
    fields = {
        name: "; ".join(dict.fromkeys(e.fields[name] for e in (target, other) if name in e.fields))
        for name in target.fields | other.fields
    }
    for term in target.terms:
        further.pop(folded(term), None)
    second = (
        other.definition.text if target.definition not in (other.definition, Citation()) else ""
    )
    facts: dict[str, Any] = {
        name: getattr(target, name) or getattr(other, name)
        for name in ("definition", "context", "subject", "pos", "found_as")
    }
    return replace(
        target,
        status=target.status or ("accepted" if other.status == "accepted" else ""),
        note="\n".join(dict.fromkeys(filter(None, (target.note, other.note, second)))),
        further=(*target.further, *further.values()),
        apart=False,
        **facts | _extras_of(target, other) | {"fields": fields},
    )


def _yielding(ours: Contents, theirs: Sequence[Concept]) -> Contents:
    """A spelling that was merely found in the text gives way to a decision against it."""
    usages = (pair for entry in theirs for pair in _usages(entry).items())
    yielded: dict[str, Concept] = {}
    for spelling in [term for term, usage in usages if usage in ("rejected", "deprecated")]:
        entry = ours.naming(spelling)
        if entry and spelling not in map(folded, entry.without_found().terms):
            yielded[entry.key] = yielded.get(entry.key, entry).without_term(spelling)
    return ours.with_entries(*yielded.values()) if yielded else ours


def _counterpart(
    ours: Contents, same_id: Concept | None, entry: Concept, matched: set[str]
) -> str | None:
    """Our entry for the same concept, by its spelling, or else by its id or its key."""
    same_key = ours.entries.get(entry.key)
    for found in (
        ours.naming(entry.term),
        same_id,
        None if same_key and same_key.apart else same_key,
    ):
        if found is not None and found.key not in matched:
            return found.key
    return None


def _usages(entry: Concept) -> dict[str, str]:
    """What an entry says of each of its terms."""
    further = {
        folded(t.term): entry.status if t.status == "admitted" else t.status for t in entry.further
    }
    return further | {folded(entry.term): entry.status}


def _clashes(ours: Concept, theirs: Concept) -> list[Clash]:
    here, there = _usages(ours), _usages(theirs)
    here.setdefault(folded(theirs.term), ours.status)
    said = [(t, "status", here.get(folded(t), ""), there[folded(t)]) for t in theirs.terms]
    said.append((ours.term, "note", ours.note, theirs.note))
    said.append((ours.term, "definition", ours.definition.text, theirs.definition.text))
    said += [(ours.term, name, ours.fields.get(name, ""), v) for name, v in theirs.fields.items()]
    wanted = preferred_terms(theirs)
    for language, term in preferred_terms(ours).items():
        said.append((ours.term, f"translation ({language})", term, wanted.get(language, "")))
    if ours.id == theirs.id != "" and folded(theirs.term) not in map(folded, ours.terms):
        said.append((ours.term, "headword", ours.term, theirs.term))
    return [
        Clash(term, about, a, b, ours.key, theirs)
        for term, about, a, b in said
        if a and b and a.split() != b.split()
    ]


def _filled(ours: Concept, theirs: Concept, overrule: bool) -> Concept:
    first, second = (theirs, ours) if overrule else (ours, theirs)
    # Where one's headword is a further term of the other, it has been weighed there already.
    is_further = folded(second.term) in map(folded, first.terms[1:])
    facts: dict[str, Any] = {name: getattr(first, name) or getattr(second, name) for name in _FACTS}
    further = {folded(term.term): term for term in first.further}
    if not is_further and folded(first.term) in map(folded, second.terms[1:]):
        further[folded(second.term)] = Designation(second.term)
    for term in second.further:
        further.setdefault(folded(term.term), term)
    further.pop(folded(first.term), None)
    facts |= _extras_of(first, second)
    return replace(ours, term=first.term, further=tuple(further.values()), **facts)


def _extras_of(first: Concept, second: Concept) -> dict[str, Any]:
    """The translations and the client's fields of two entries. The first has the last word."""
    known = {(each.language, each.term) for each in first.translations}
    added = (each for each in second.translations if (each.language, each.term) not in known)
    settled = preferred_terms(first)
    yielding = (
        replace(t, status="admitted") if t.status == "preferred" and t.language in settled else t
        for t in added
    )
    fields = second.fields | first.fields
    return {"translations": (*first.translations, *yielding), "fields": fields}


def preferred_terms(entry: Concept) -> dict[str, str]:
    """The first preferred term in each other language."""
    return {t.language: t.term for t in reversed(entry.translations) if t.status == "preferred"}


def _settle_borrowed_terms(
    entries: dict[str, Concept], key: str, ours: Contents, theirs: Concept, overrule: bool
) -> list[Clash]:
    """A further term of theirs may be the headword of another entry of ours."""
    clashes = []
    for term in theirs.further:
        spelling, holder = folded(term.term), ours.naming(term.term)
        if holder is None or holder.key == key or folded(holder.term) != spelling:
            continue
        here, there = holder.status, _usages(theirs)[spelling]
        if here and there and here != there:
            clashes.append(Clash(term.term, "status", here, there, holder.key, theirs))
            if overrule:
                status = "deprecated" if term.status == "deprecated" else theirs.status
                entries[holder.key] = replace(entries[holder.key], status=status)
            else:
                kept = tuple(t for t in entries[key].further if folded(t.term) != spelling)
                entries[key] = replace(entries[key], further=kept)
    return clashes

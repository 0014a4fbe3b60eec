"""What a client has corrected in a delivered glossary, whose entries are known by their ids."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from engine.glossary.combining import preferred_terms
from engine.glossary.model import Concept, Contents, folded


def corrected(
    ours: Contents, theirs: Sequence[Concept]
) -> tuple[Contents, list[Concept], list[tuple[str, str]]]:
    """Our entries with the file's terms, the file's entries, and each old term with its new one.

    A row that was made by copying another has that one's id, and is a new entry all the same.
    """
    by_id = {entry.id: entry for entry in ours.entries.values() if entry.id}
    rows = Counter(entry.id for entry in theirs)
    mended, kept, changes = [], [], list[tuple[str, str]]()
    for entry in theirs:
        own = by_id.get(entry.id)
        if own and rows[entry.id] > 1 and entry.term != own.term:
            entry, own = replace(entry, id=""), None
        kept.append(entry)
        if own and (ours.naming(entry.term) or own).key == own.key:
            new = _retranslated(_renamed(own, entry), entry)
            before, after = ({"": e.term} | preferred_terms(e) for e in (own, new))
            changes += [(t, after[code]) for code, t in before.items() if after.get(code, t) != t]
            mended.append(new)
    return ours.with_entries(*mended), kept, changes


def left_out(ours: Contents, theirs: Sequence[Concept]) -> list[str]:
    """The accepted entries that a file lacks, if it has most of them and so was made from them."""
    ids = {entry.id for entry in theirs if entry.id}
    accepted = [entry for entry in ours.entries.values() if entry.status == "accepted"]
    terms = {folded(entry.term) for entry in theirs}
    lacking = sorted(e.term for e in accepted if e.id not in ids and folded(e.term) not in terms)
    return lacking if 2 * len(lacking) < len(accepted) else []


def _renamed(own: Concept, theirs: Concept) -> Concept:
    """The entry keeps the row of its old name, unless the file has made that a further term."""
    if theirs.term == own.term:
        return own
    is_kept = folded(own.term) in map(folded, theirs.terms)
    found_as = own.found_as or ("" if is_kept else own.term)
    return replace(own.without_term(theirs.term), term=theirs.term, type="", found_as=found_as)


def _retranslated(own: Concept, theirs: Concept) -> Concept:
    """The file decides on the terms that it lists, and its preferred term replaces ours."""
    listed = {(each.language, each.term): each for each in theirs.translations}
    replaced, translations = preferred_terms(theirs), []
    for each in own.translations:
        if same := listed.pop((each.language, each.term), None):
            translations.append(replace(each, status=same.status))
        elif each.status != "preferred" or each.language not in replaced:
            translations.append(each)
    return replace(own, translations=(*translations, *listed.values()))

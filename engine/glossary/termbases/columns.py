"""What each column of a termbase's table holds, by its name."""

import re
from bisect import bisect
from collections.abc import Sequence
from functools import cache

from engine.glossary.termbases.labels import label_key, status_named, vocabulary
from engine.glossary.termbases.records import names_of
from engine.languages.language import LANGUAGES, NO_LANGUAGE, Language
from engine.reading.tables.table import Row

Roles = dict[str, list[int]]

_ROLES = vocabulary(
    {
        "term": """term terms headword preferredterm approvedterm preferred sourceterm sourcetext
            keyword keywords phrase word goldterm terme termes vedette benennung begriff terminus
            termino""",
        "status": """status termstatus usagestatus administrativestatus approvalstatus approval
            decision statut etat estado""",
        "usage": "usage",
        "forbidden": "forbidden isforbidden",
        "admitted": """admitted admittedterm admittedterms variant variants synonym synonyms
            alternative alternatives alternativeterms acronym acronyms abbreviation abbreviations
            variante variantes synonyme synonymes sigle abkurzung sinonimo sinonimos synoniem
            synoniemen""",
        "deprecated": """deprecated deprecatedterm deprecatedterms forbiddenterm forbiddenterms
            donotuse avoid aeviter deconseille verboten""",
        "definition": "definition definitions def description meaning definicion definitie",
        "definition source": "definitionsource sourceofdefinition defsource",
        "context": """context contexts example examples contextsentence usageexample contexte
            exemple kontext beispiel contexto ejemplo voorbeeld""",
        "source": "source contextsource sourceofcontext document reference quelle fuente bron",
        "page": "page",
        "note": """note notes comment comments remark remarks usagenote remarque commentaire
            anmerkung kommentar bemerkung nota notas opmerking""",
        "subject": "subject subjectfield domain field domaine fachgebiet sachgebiet dominio domein",
        "pos": "pos partofspeech wordclass categoriegrammaticale wortart woordsoort",
        "type": "type termtype",
        "entry": "id entryid conceptid entry concept entrynumber",
        "language": "language lang locale langue sprache idioma taal",
        "target": "target targetterm translation traduction ubersetzung",
        "extracted": "extracted",
        "keyness": "keyness",
    }
)
COUNTED_COLUMNS = frozenset(
    """alone total extracted tags score cvalue keyness documents forms acronyms is_name is_code
    in_terms reason""".split()
)
"""An export has these from the corpus. They are counted afresh, and are no facts of an entry."""

CLIENTS = " (client's)"
"""An export puts this after a client's column that has the name of one of its own."""

_ALSO_TERMS = ("source", "entry", "concept")
_LANGUAGE_TAG = re.compile(r"[^\W\d_]+([-_ ][A-Za-z]{2}|-[A-Z0-9]\w{2,3}|\s*\(.*\))*\s*\d?")
_WORDS = re.compile(r"[^\W\d_]+")
_CLEAR_TAG = re.compile(r"\([A-Za-z]{2}\)|\b[a-z]{2}[-_][A-Z]{2}\b")
_ALSO_WORDS = frozenset("hr id is it ms no uk".split())
"""Codes of languages that head a column for other reasons too: *IT*, *No*, *Term ID*."""


def roles_of(header: Sequence[str], body: Sequence[Row], language: Language) -> Roles:
    """The columns of each role. Those that hold another language's terms are `foreign`."""
    by_language = roles_by_language(header, body, language)
    roles = by_language.pop("")
    if foreign := sorted(n for others in by_language.values() for n in others.get("term", ())):
        roles["foreign"] = foreign
    # Where nothing else names the terms, "Source" stands against "Target", and an entry is a term.
    for role in ("source", "entry"):
        columns = [n for n in roles.get(role, ()) if label_key(header[n]) in _ALSO_TERMS]
        if columns and "term" not in roles and "foreign" not in roles:
            roles["term"] = columns
            del roles[role]
    return roles


def roles_by_language(
    header: Sequence[str], body: Sequence[Row], language: Language
) -> dict[str, Roles]:
    """The corpus's own language has the code "".

    A column belongs to the language that it names or, if the names of columns repeat after each
    language, to the last that was named.
    """
    named = _roles_and_languages(header, body, language)
    terms = [n for n, (role, code) in enumerate(named) if code and role == "term"]
    # With each role, how many languages have been named before it.
    plain = {(role, bisect(terms, n)) for n, (role, code) in enumerate(named) if role and not code}
    roles = {role for role, _ in plain}
    in_groups = len(roles) < len(plain) and "extracted" not in roles
    own = named[terms[0]][1] if terms and language is NO_LANGUAGE else language.code
    if language is NO_LANGUAGE and ("term", "") in named[:1]:
        own = ""
    found: dict[str, Roles] = {"": {}}
    group = ""
    for column, (role, code) in enumerate(named):
        group = code if column in terms else group
        code = code or (group if in_groups else "")
        if role:
            columns = found.setdefault("" if code == own else code, {}).setdefault(role, [])
            columns.insert(0 if column in terms else column, column)
    return found


def names_terms_alone(name: str) -> bool:
    """Whether a language's column surely holds terms. `French reviewer` and `IT ref` do not."""
    words = [label_key(word) for word in _WORDS.findall(name)]
    return bool(_LANGUAGE_TAG.fullmatch(name)) or any(word in _ROLES for word in words)


def code_named(label: str) -> str:
    """The code of the language that a label such as `en-GB` or `English (UK)` names, or ""."""
    return _role_and_language(label)[1]


def _roles_and_languages(
    header: Sequence[str], body: Sequence[Row], own: Language
) -> list[tuple[str, str]]:
    """Two bare letters name a language only over words, and not over numbers or ticks.

    Beside a plain *Term*, those that are also words must stand among other languages as well.
    """
    named = list(map(_role_and_language, header))
    bare = {n: _bare_code(header[n], code) for n, (_, code) in enumerate(named) if code}
    has_languages = any(letters not in _ALSO_WORDS for letters in bare.values())
    is_monolingual = ("term", "") in named and not has_languages
    for column, letters in bare.items():
        role, code = named[column]
        is_word, is_own = letters in _ALSO_WORDS, code == own.code
        if not letters or (is_own and not is_word):
            continue
        if (is_monolingual and not is_own) or (role == "term" and not _has_terms(body, column)):
            named[column] = "", ""
    return named


def _bare_code(name: str, code: str) -> str:
    """The two letters by which a column gives its language, unless it does so more clearly."""
    words = [word for word in map(label_key, _WORDS.findall(name)) if _codes().get(word) == code]
    return "" if _CLEAR_TAG.search(name) or max(map(len, words)) > 2 else words[0]


def _has_terms(body: Sequence[Row], column: int) -> bool:
    """An empty column may be waiting for them."""
    cells = [row[column] for row in body if row[column]]
    worded = (cell for cell in cells if _WORDS.search(cell) and not re.search(r"\d", cell))
    return not cells or any(not status_named(cell) and cell not in ("Y", "N") for cell in worded)


def _role_and_language(name: str) -> tuple[str, str]:
    """`Definition (EN)` is a definition in English, and `en-GB` alone holds terms."""
    if role := _ROLES.get(re.sub(r"\d+$", "", label_key(name))):
        return role, ""
    if name in COUNTED_COLUMNS or name.endswith(CLIENTS):
        return "", ""
    words = [label_key(word) for word in _WORDS.findall(name)]
    for place, word in enumerate(words):
        if code := _codes().get(word):
            before, after = words[:place], words[place + 1 :]
            # The word after a language may be its region.
            for rest in (before + after, before + after[1:]):
                if role := _ROLES.get("".join(rest)):
                    return "term" if role in ("source", "target") else role, code
            if not before and (len(word) > 2 or (len(after) < 2 and len("".join(after)) < 5)):
                return "term", code
    return "", ""


@cache
def _codes() -> dict[str, str]:
    languages = (each for each in LANGUAGES.values() if each is not NO_LANGUAGE)
    return {name: language.code for language in languages for name in names_of(language)}

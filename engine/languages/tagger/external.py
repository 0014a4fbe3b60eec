"""Tags from outside: from a tagged file, or from spaCy or NLTK.

Each comes as a set of parts of speech, since a Penn Treebank tag may stand for several. The
built-in tagger chooses among them, and adds what they lack, such as whether a participle modifies.
"""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from importlib.util import find_spec

from engine.errors import QueryError
from engine.languages.facts import Language
from engine.languages.tags import ANY, UPOS, upos_set

ExternalTagger = Callable[[Iterable[list[str]]], Iterator[list[int]]]


def allowed_by(upos: str, xpos: str, language: Language) -> int:
    """The parts of speech that a universal tag, or else the language's own, leaves open."""
    if UPOS.__members__.get(upos):
        return upos_set([UPOS[upos]])
    return language.tagset.get(xpos or upos, ANY)


def spacy_models(tagger: str, language: Language) -> list[str]:
    """The installed pipelines that could tag this language, with their versions.

    They are found without importing spaCy, which is slow.
    """
    if tagger != "spacy" and language.has_grammar:
        return []
    if "spacy" not in sys.modules and not find_spec("spacy"):
        return []
    from importlib.metadata import entry_points

    found = (
        e for e in entry_points(group="spacy_models") if e.name.startswith(_prefixes(language))
    )
    return sorted(f"{each.name} {each.dist.version if each.dist else ''}" for each in found)


def load_tagger(name: str, language: Language) -> ExternalTagger | None:
    """A language with no tagger of its own gets spaCy's unasked, if one is installed."""
    if name != "builtin":
        return _spacy(language) if name == "spacy" else _nltk(language)
    if spacy_models(name, language):
        with suppress(QueryError):
            return _spacy(language)
    return None


def _prefixes(language: Language) -> tuple[str, ...]:
    return tuple(f"{code}_" for code in (language.code, *language.other_codes))


def _spacy(language: Language) -> ExternalTagger:
    """Takes the first installed pipeline of the language, by name, that is able to tag."""
    suggested = f"{language.code}_{language.spacy_model}"
    missing = QueryError(
        f"The spacy tagger is not installed for {language.name}. "
        f"Run: pip install spacy && python -m spacy download {suggested}"
    )
    try:
        import spacy
        from spacy.tokens import Doc
    except ImportError as error:
        raise missing from error

    names = (
        name for name in spacy.util.get_installed_models() if name.startswith(_prefixes(language))
    )
    models = (spacy.load(name, exclude=["parser", "ner", "lemmatizer"]) for name in sorted(names))
    model = next((m for m in models if {"tagger", "morphologizer"} & set(m.pipe_names)), None)
    if model is None:
        raise missing

    def tag(sentences: Iterable[list[str]]) -> Iterator[list[int]]:
        for doc in model.pipe(
            (Doc(model.vocab, words=words) for words in sentences), batch_size=64
        ):
            yield [allowed_by(token.pos_, token.tag_, language) for token in doc]

    return tag


def _nltk(language: Language) -> ExternalTagger:
    if not language.nltk_model:
        raise QueryError(f"The nltk tagger knows only English, not {language.name}.")
    from nltk.tag import PerceptronTagger

    try:
        model = PerceptronTagger()
    except (LookupError, OSError) as error:
        raise QueryError(
            f"The nltk tagger needs its model. Run: python -m nltk.downloader {language.nltk_model}"
        ) from error
    return lambda sentences: (
        [language.tagset.get(tag, ANY) for _, tag in model.tag(words)] for words in sentences
    )

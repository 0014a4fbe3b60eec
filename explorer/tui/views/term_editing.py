"""The questions that the Terms tab asks in order to edit an entry."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rapidfuzz.fuzz import token_set_ratio
from rapidfuzz.utils import default_process

from engine import Corpus, QueryError
from engine.glossary.results import PARTS_OF_SPEECH, Citation
from engine.results.messages import Done
from engine.terms.results import Term
from explorer.reports.glossary import highlighted
from explorer.reports.report import Cell
from explorer.tui.dialogs.asking import LineDialog
from explorer.tui.views.term_details import OFFERED_EQUIVALENTS, equivalents_of

Change = Callable[[Corpus], Done]

_COMPLETED_ROWS = 1000
_ADAPTED = "adapted from "
_LEAST_SHARED = 75
_FEWEST_WORDS = 4


@dataclass(frozen=True)
class Asking:
    """A dialog, and what its answer leads to: a change, or a further question."""

    dialog: LineDialog
    then: Callable[[str], "Change | Asking"]


def accept_as_defined(corpus: Corpus, term: Term) -> Done:
    """With the first definition that the text offers, unless the entry has one."""
    offered = corpus.sentences(term)
    first = None if offered.entry.definition else next(iter(offered.definitions), None)
    return corpus.accept(term, definition=first)


def accept_as_translated(corpus: Corpus, term: Term, offer: int) -> Done:
    """With the equivalent that has this number in the pane."""
    offered = corpus.equivalents(term.term, limit=OFFERED_EQUIVALENTS).likely
    if len(offered) < offer:
        raise QueryError(f"There is no equivalent {offer}. Press t to type one.")
    return corpus.translate(term, offered[offer - 1].term)


class EntryEditor:
    """`others` are terms that the row may belong with."""

    def __init__(self, corpus: Corpus, row: Term, others: Sequence[str]) -> None:
        self._corpus, self._row, self._others = corpus, row, others
        self._offered = corpus.sentences(row)
        self._entry = self._offered.entry
        self._headword = self._entry.term
        self._further = [other.term for other in self._entry.further]

    def note(self) -> Asking:
        dialog = LineDialog(self._headword, "A remark", self._entry.note.replace("\n", " "))
        return Asking(dialog, lambda text: lambda corpus: corpus.note(self._row, text))

    def definition(self) -> Asking:
        """A sentence that no cue marks as a definition may be one all the same."""
        offered = list(dict.fromkeys((*self._offered.definitions, *self._offered.contexts)))
        hint = "Write a definition" + ", or take a sentence of the text" * bool(offered)
        dialog, cited = self._citing(hint, self._entry.definition, offered)
        return Asking(dialog, lambda text: lambda corpus: corpus.define(self._row, cited(text)))

    def context(self) -> Asking:
        hint = "Choose the sentence that shows it in use"
        dialog, cited = self._citing(hint, self._entry.context, self._offered.contexts)
        return Asking(dialog, lambda text: lambda c: c.define(self._row, context=cited(text)))

    def part_of_speech(self) -> Asking:
        dialog = self._choosing("Its part of speech", PARTS_OF_SPEECH, PARTS_OF_SPEECH)
        return Asking(dialog, lambda pos: lambda corpus: corpus.define(self._row, pos=pos))

    def subject(self) -> Asking:
        used = self._corpus.subjects()
        dialog = self._choosing("Its subject field", used, used, self._entry.subject)
        return Asking(dialog, lambda text: lambda corpus: corpus.define(self._row, subject=text))

    def translation(self) -> Asking:
        found = equivalents_of(self._corpus, self._row.term)
        terms = [] if isinstance(found, str) else [each.term for each in found.equivalents]
        dialog = self._choosing("Accept it with this translation", terms, terms)
        return Asking(dialog, lambda text: lambda corpus: corpus.translate(self._row, text))

    def rename(self) -> Asking:
        dialog = self._choosing("Its new headword", self._further, (), self._headword)
        return Asking(dialog, lambda name: lambda corpus: corpus.rename(self._headword, name))

    def merge(self) -> Asking:
        dialog = self._choosing("Merge it into the entry of", self._others, self._known())
        return Asking(dialog, lambda into: lambda corpus: corpus.merge(into, self._headword))

    def split(self) -> Asking:
        hint = "The term that is to be an entry of its own"
        dialog = self._choosing(hint, self._further, self._further)
        return Asking(dialog, lambda term: lambda corpus: corpus.split(term))

    def deprecate(self) -> Asking:
        def chosen(term: str) -> Change | Asking:
            if term == self._headword:
                return self._replacement()
            return lambda corpus: corpus.deprecate(term, use=self._headword)

        if not self._entry.variants:
            return self._replacement()
        terms = [*self._entry.variants, self._headword]
        return Asking(self._choosing("The term to deprecate", terms, terms), chosen)

    def _replacement(self) -> Asking:
        hint = "Deprecate it. The term to use instead, if there is one"
        dialog = self._choosing(hint, [*self._entry.variants, *self._others], self._known())
        return Asking(dialog, lambda use: lambda c: c.deprecate(self._headword, use=use or None))

    def _known(self) -> list[str]:
        """The terms to complete, whatever the list on screen is filtered by."""
        lists = (self._corpus.terms(status=s, limit=_COMPLETED_ROWS) for s in ("accepted", "new"))
        return [row.term for rows in lists for row in rows]

    def _choosing(
        self, hint: str, terms: Sequence[str], completions: Sequence[str], text: str = ""
    ) -> LineDialog:
        return LineDialog(self._headword, hint, text, {t: Cell(t) for t in terms}, completions)

    def _citing(
        self, hint: str, chosen: Citation, offered: Sequence[Citation]
    ) -> tuple[LineDialog, Callable[[str], Citation]]:
        line = " ".join(chosen.text.split())
        choices = {c.text: highlighted(f"{c.text} ({c.reference})", self._entry) for c in offered}
        dialog = LineDialog(self._headword, hint, line, choices)

        def cited(text: str) -> Citation:
            start = next((each for each in offered if each.text == dialog.edited), chosen)
            return chosen if text == line else _cited(text, offered, start)

        return dialog, cited


def _cited(text: str, offered: Sequence[Citation], start: Citation) -> Citation:
    """A part of a sentence keeps its source. Only the one that was edited can be adapted."""
    is_telling = len(text.split()) >= _FEWEST_WORDS
    for each in (start, *offered):
        if text == each.text or (is_telling and text.lower().rstrip(".") in each.text.lower()):
            return Citation(text, each.source, each.page)
    shared = token_set_ratio(text, start.text, processor=default_process)
    if start.source and is_telling and shared >= _LEAST_SHARED:
        return Citation(text, _ADAPTED + start.source.removeprefix(_ADAPTED), start.page)
    return Citation(text)

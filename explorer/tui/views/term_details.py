"""The pane beside the list of terms. What a reviewer needs most comes first."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from engine import Corpus, SocpmiError
from engine.glossary.results import Citation, Sentences
from engine.terms.results import Term, TermDetails
from engine.translations.results import Equivalents
from explorer.reports import links
from explorer.reports.glossary import highlighted, translations_text
from explorer.reports.report import Cell, Column, Question, Table, table_of

Row = list[Cell]

_RELATIVES = 6
_EXAMPLES = 3
OFFERED_EQUIVALENTS = 5
_RULES = ("alone", "unbroken", "no stop word", "seen twice")


@dataclass(frozen=True)
class TermFacts:
    """What the corpus says of a phrase, and its entry with the sentences on offer."""

    details: TermDetails
    sentences: Sentences
    equivalents: Equivalents | str = ""
    """In an aligned corpus; or the reason why there are none."""

    @classmethod
    def of(cls, corpus: Corpus, subject: Term | str, related: int) -> "TermFacts":
        phrase = subject.term if isinstance(subject, Term) else subject
        details = corpus.term(phrase, examples=0, related=related)
        return cls(details, corpus.sentences(subject), equivalents_of(corpus, phrase))

    @property
    def title(self) -> str:
        entry = self.sentences.entry
        pos = "name" if entry.pos == "properNoun" else entry.pos
        return " · ".join(filter(None, (entry.term, pos, entry.subject, entry.status)))

    def table(self, spaced: bool) -> Table:
        """Where there is room, it is `spaced` with a blank line between its sections."""
        rows: list[Row] = []
        for section in (
            self._translations(),
            self._rules(),
            self._meaning(),
            self._usage(),
            self._relatives(),
            self._verdict(),
        ):
            if filled := list(section):
                rows += [[Cell(""), Cell("")]] * (spaced and bool(rows)) + filled
        return table_of((Column(""), Column("", share=1)), rows)

    def _translations(self) -> Iterator[Row]:
        yield from _row("Translation", [translations_text(self.sentences.entry)])
        if isinstance(found := self.equivalents, str):
            yield from _row("Equivalents", [found])
            return
        offers = (f"{n}\xa0{e.term}\xa0{e.count:,}×" for n, e in enumerate(found.likely, 1))
        text = "  ".join(offers) or "None is clear. Press t to type one."
        yield from _row("Equivalents", [text], lambda corpus: corpus.equivalents(found.term))

    def _rules(self) -> Iterator[Row]:
        """Kit's four ticks. A rule that `refined` does not hold against a phrase says so."""
        verdict = self.details.verdict
        ticks = (
            f"{'✓' if rule.passed else '✗'} {name}"
            + ("" if rule.passed or rule.binding else " (waived)")
            for name, rule in zip(_RULES, verdict.rules, strict=True)
        )
        yield [
            Cell("Kit's rules", style="faint"),
            Cell("  ".join(ticks), links.why(verdict.phrase)),
        ]

    def _meaning(self) -> Iterator[Row]:
        entry, verdict = self.sentences.entry, self.details.verdict
        if not verdict.accepted:
            yield [
                Cell("Not a term.", style="bad"),
                Cell(verdict.reason, links.why(verdict.phrase)),
            ]
        yield from _row("Note", entry.note.splitlines())
        yield from self._cited("Definition" if entry.definition else "Defined as", self._definition)
        yield from _row("Also", entry.variants)
        yield from _row("Deprecated", entry.deprecated)

    def _usage(self) -> Iterator[Row]:
        chosen = self.sentences.entry.context
        others = [c for c in self.sentences.contexts if c not in (chosen, *self._definition)]
        yield from self._cited("Context", [chosen] if chosen else [])
        yield from self._cited("Examples", others[: _EXAMPLES - bool(chosen)])

    def _relatives(self) -> Iterator[Row]:
        details, more = self.details, links.details(self.details.verdict.phrase)
        written = [f"{variant.text} {variant.count:,}×" for variant in details.variants]
        yield from _row("Written", written if len(written) > 1 else [], more)
        yield from _row("Part of", (term.term for term in details.containing[:_RELATIVES]), more)
        yield from _row("Holds", (term.term for term in details.nested), more)
        yield from _row("Related", (other.term for other in details.related), more)

    def _verdict(self) -> Iterator[Row]:
        verdict, why = self.details.verdict, links.why(self.details.verdict.phrase)
        yield from _row("Why a term", [verdict.reason] * verdict.accepted, why)
        yield from _row("Score", (f"{p.name} {p.value:+z.2f}" for p in verdict.parts), why)

    @property
    def _definition(self) -> Sequence[Citation]:
        """The entry's own, or else the first that the text offers."""
        own = self.sentences.entry.definition
        return [own] if own else self.sentences.definitions[:1]

    def _cited(self, label: str, citations: Sequence[Citation]) -> Iterator[Row]:
        spellings = [variant.text for variant in self.details.variants]
        for place, citation in enumerate(citations):
            source = f" ({citation.reference})" if citation.source else ""
            text = " ".join(citation.text.split()) + source
            marked = highlighted(text, self.sentences.entry, spellings)
            yield [Cell(f"{'·':>{len(label)}}" if place else label, style="faint"), marked]


def equivalents_of(corpus: Corpus, phrase: str) -> Equivalents | str:
    try:
        return corpus.equivalents(phrase, limit=OFFERED_EQUIVALENTS) if corpus.targets else ""
    except SocpmiError as error:
        return str(error)


def _row(label: str, items: Iterable[str], link: Question | None = None) -> Iterator[Row]:
    if text := ", ".join(items):
        yield [Cell(label, style="faint"), Cell(text, link)]

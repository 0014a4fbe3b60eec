"""The pane beside the list of terms. What a reviewer needs most comes first."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from engine import Corpus
from engine.glossary.results import Citation, Sentences
from engine.terms.results import Term, TermDetails
from explorer.reports import links
from explorer.reports.glossary import highlighted
from explorer.reports.report import Cell, Column, Question, Table, table_of

Row = list[Cell]

_RELATIVES = 6
_EXAMPLES = 3
_RULES = ("alone", "unbroken", "no stop word", "seen twice")


@dataclass(frozen=True)
class TermFacts:
    """What the corpus says of a phrase, and its entry with the sentences on offer."""

    details: TermDetails
    sentences: Sentences

    @classmethod
    def of(cls, corpus: Corpus, subject: Term | str, related: int) -> "TermFacts":
        phrase = subject.term if isinstance(subject, Term) else subject
        return cls(corpus.term(phrase, examples=0, related=related), corpus.sentences(subject))

    @property
    def title(self) -> str:
        entry = self.sentences.entry
        return " · ".join(filter(None, (entry.term, entry.pos, entry.subject, entry.status)))

    def table(self, spaced: bool) -> Table:
        """Where there is room, it is `spaced` with a blank line between its sections."""
        rows: list[Row] = []
        for section in (
            self._rules(),
            self._meaning(),
            self._usage(),
            self._relatives(),
            self._verdict(),
        ):
            if filled := list(section):
                rows += [[Cell(""), Cell("")]] * (spaced and bool(rows)) + filled
        return table_of((Column(""), Column("", share=1)), rows)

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


def _row(label: str, items: Iterable[str], link: Question | None = None) -> Iterator[Row]:
    if text := ", ".join(items):
        yield [Cell(label, style="faint"), Cell(text, link)]

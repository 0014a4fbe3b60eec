"""The Terms tab: browse the terms, see why each is one, and review them into a glossary."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container

from engine import Corpus, SocpmiError
from engine.glossary.results import GlossaryEntry
from engine.results.messages import Done
from engine.terms.results import ORDERS, Term, TermList
from explorer.commands.splitting import quoted
from explorer.reports import links
from explorer.reports.report import Cell, Column, Table, table_of
from explorer.reports.terms import terms_table
from explorer.tui.keys import key
from explorer.tui.views.term_details import OFFERED_EQUIVALENTS, TermFacts
from explorer.tui.views.term_editing import (
    Asking,
    Change,
    EntryEditor,
    accept_as_defined,
    accept_as_translated,
)
from explorer.tui.views.term_filters import FilterDialog, TermQuery
from explorer.tui.views.view import View
from explorer.tui.widgets.grid import Grid
from explorer.tui.widgets.passage import Passage, title_text

_MARKS = {
    "accepted": Cell("✓", style="good"),
    "rejected": Cell("✗", style="bad"),
    "deprecated": Cell("⊘", style="bad"),
    "": Cell(" "),
}
_NEED_A_ROW = ("decide", "change", "details", "bracket", "translate")
_RELATED = 6
_RE_RANKED = ("all", "new")


class TermsView(View):
    TITLE = "Terms"
    PLACEHOLDER = "text to filter by, or a phrase to ask about"
    ANSWERS = (TermList,)
    HELP = """\
alone counts a term as a whole noun phrase, and total inside any noun phrase. Enter on either \
shows those lines, and on the score shows how it adds up. A rejected candidate is in brackets.

Type a phrase to learn why it is or is not a term. Each decision re-ranks the new terms below the \
screen.

Your decisions are saved at once: ✓ accepted, ✗ rejected, ⊘ deprecated, * has a definition or a \
note, → belongs under another headword. :import FILE brings in a termbase, :check finds deprecated \
terms and mixed spellings, and :stop WORD keeps a word out of all terms."""
    BINDINGS: ClassVar[list[BindingType]] = [
        key("a", "decide('accept')", "Accept the term", "accept"),
        key("r", "decide('reject')", "Reject the term", "reject"),
        key(
            "1", "translate(1)", "Accept it with equivalent 1; 2 to 5 take the others", "translate"
        ),
        *(
            Binding(str(n), f"translate({n})", show=False)
            for n in range(2, OFFERED_EQUIVALENTS + 1)
        ),
        key("t", "translate(0)", "Accept it with a translation that you type"),
        key("f", "change('definition')", "Write or pick its definition", "define"),
        key("u", "undo", "Undo your last change", "undo"),
        key("e", "export", "Export your glossary, or the list if you have none yet", "export"),
        key("v", "filter", "Filter by status, names, code, frequency or documents", "filter"),
        key("E", "export(True)", "Export the list"),
        key("c", "change('context')", "Pick its context", "context"),
        key("A", "decide('accept', True)", "Accept it with the definition shown", "accept+define"),
        key("n", "change('note')", "Write a note on the term", "note"),
        key("R", "change('rename')", "Rename its headword", "rename"),
        key("M", "change('merge')", "Merge it into another entry", "merge"),
        key("S", "change('split')", "Split one of its terms off", "split"),
        key("D", "change('deprecate')", "Deprecate it, or one of its terms", "deprecate"),
        key("P", "change('part_of_speech')", "Set its part of speech"),
        key("T", "change('subject')", "Set its subject field"),
        key("g", "glossary", "Show your glossary", "glossary"),
        key("i", "take_over", "Import the decisions that are offered from elsewhere"),
        key("h", "hide", "Show only the new terms, or all again"),
        key("s", "turn('order')", f"Sort by {', '.join(ORDERS)}"),
        key("k", "turn('words')", "Terms of one word, of several, or both"),
        key("x", "turn('rejected')", "Go on through the rejected candidates"),
        key("w", "why", "Why it is or is not a term, in full"),
        key("d", "details", "Its examples and relatives, in full"),
        key("b", "bracket", "Step through its bracketing"),
        key("slash", "edit", "Filter the list by text, or ask about a phrase"),
    ]

    _terms: TermList | None = None
    _facts: TermFacts | None = None
    _place: object = None

    def body(self) -> ComposeResult:
        yield Passage(id="term-count")
        with Container(id="term-panes"):
            yield Grid("term-list", gap=1, enter="lines")
            yield Grid("term-details", gap=1, wrap=True)

    def question_for(self, text: str) -> TermQuery:
        return replace(self._listing, contains=text.strip('"“”'))

    def opening_question(self) -> TermQuery:
        # An empty list takes no keys, so an empty prompt must be the way out of its filters.
        is_stuck = self._terms is not None and not self._terms and not self._listing.contains
        return TermQuery() if is_stuck else self.question_for("")

    def text_for(self, result: object) -> str:
        return self._listing.contains

    def show(self, result: TermList | None) -> None:
        place, self._place = self._place, self.navigator.here
        if result is not None and self._terms is not None and place is self._place:
            result = self.navigator.here.result = self._following(result, self._terms)
        self._terms = result
        self._show_facts(None)
        if result is None:
            self.passage("term-count").show()
            self.grid("term-list").clear()
        else:
            self._show_list(result, keep_cursor=False)

    def cursor_moved(self, grid: Grid) -> None:
        subject = self._term or self._listing.contains
        if grid.id == "term-list" and subject:

            def shown(facts: TermFacts) -> None:
                self._show_facts(facts)
                self.when_idle(
                    "related",
                    partial(TermFacts.of, subject=subject, related=_RELATED),
                    self._show_facts,
                )

            self.navigator.jobs.forget((self.id, "related"))
            self.aside("facts", partial(TermFacts.of, subject=subject, related=0), shown)

    def on_resize(self) -> None:
        self._show_facts(self._facts)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        works = self._term is not None or action not in _NEED_A_ROW
        if action == "translate":
            works = works and bool(self._corpus.targets or self._corpus.settings.target)
        return works and super().check_action(action, parameters)

    def action_turn(self, name: str) -> None:
        self._relist(self._listing.turned(name))

    def action_hide(self) -> None:
        self._relist(
            replace(self._listing, status="new" if self._listing.status == "all" else "all")
        )

    async def action_filter(self) -> None:
        await self.app.push_screen(FilterDialog(self._listing), self._relist)

    def action_glossary(self) -> None:
        self.navigator.run_line("glossary")

    def action_take_over(self) -> None:
        if self._terms is not None and (offers := self._corpus.offers()):
            self.navigator.run_line(f"import {quoted(offers[0].file)}")
        else:
            self.say("No decisions from elsewhere are on offer. :import FILE adds a termbase.")

    def action_why(self) -> None:
        if phrase := self._term.term if self._term else self._listing.contains:
            self.navigator.ask(links.why(phrase))

    def action_details(self) -> None:
        if self._term:
            self.navigator.ask(links.details(self._term.term))

    def action_bracket(self) -> None:
        if self._term:
            self.navigator.ask(links.bracket(self._term.term))

    def action_export(self, whole_list: bool = False) -> None:
        """Once a term has been accepted, the glossary is what there is to deliver."""
        if whole_list or not self._corpus.glossary(status="accepted").rows():
            self.offer_export("terms.xlsx", also=".tbx")
        else:
            self.offer_export("glossary.xlsx", "glossary", also=".tbx")

    def action_decide(self, verb: str, defining: bool = False) -> None:
        self._decide(accept_as_defined if defining else getattr(Corpus, verb), verb, defining)

    async def action_translate(self, offer: int) -> None:
        if offer:
            self._decide(partial(accept_as_translated, offer=offer), "accept", True)
        else:
            await self.action_change("translation")

    def _decide(self, decide: Callable[..., Done], verb: str, says: bool) -> None:
        """Done at once and not as a job, so that the next key acts on the next term."""
        term, grid, shown = self._term, self.grid("term-list"), self._listing.status
        if not (term and self._terms):
            return
        change = partial(decide, term=term)
        if said := self._saved(change):
            leaves = shown not in ("all", f"{verb}ed")
            self._terms = self._settled(self._terms)
            if leaves:
                self._terms = self._terms.without([term.key])
            else:
                grid.move_to(grid.row + 1, grid.column)
            self.navigator.here.result = self._terms
            self._show_list(self._terms)
            self.say(said if leaves or says else "")
            if shown in _RE_RANKED:
                self.when_idle("learning", self._listing, partial(self._re_rank, self._terms))

    def _re_rank(self, asked_at: TermList, taught: TermList) -> None:
        if self.navigator.here.result is asked_at is self._terms:
            taught = self._following(replace(taught, limit=asked_at.limit), self._settled(asked_at))
            self._terms = self.navigator.here.result = taught
            self._show_list(taught, tell_pane=False)

    def _settled(self, terms: TermList) -> TermList:
        """What the decisions teach moves no row that is on the screen, or above it."""
        grid = self.grid("term-list")
        return terms.settled(grid.row + grid.size.height + 1)

    def _following(self, taught: TermList, shown: TermList) -> TermList:
        status = taught.filters.get("status")
        if status not in _RE_RANKED or shown.filters.get("status") not in _RE_RANKED:
            return taught
        taught = taught.following(shown)
        return taught.without(self._corpus.reviewed_keys()) if status == "new" else taught

    async def action_change(self, what: str) -> None:
        if (term := self._term) is None:
            return
        # The pane may still be on the row before.
        is_current = self._facts and self._facts.details.verdict.key == term.key
        details = self._facts.details if self._facts and is_current else None
        near = [other.term for other in details.related] if details else []
        near += [row.term for row in (*details.nested, *details.containing[:5])] if details else []
        try:
            editor = EntryEditor(self._corpus, term, near)
        except SocpmiError as error:
            self.fail(error)
        else:
            await self._ask(getattr(editor, what)())

    def action_undo(self) -> None:
        self.navigator.run_line("undo")

    @property
    def _listing(self) -> TermQuery:
        question = self.navigator.here.question
        if isinstance(question, TermQuery):
            return question
        terms = self._terms
        return TermQuery() if terms is None else TermQuery(order=terms.order, **terms.filters)

    @property
    def _corpus(self) -> Corpus:
        assert self.navigator.corpus is not None
        return self.navigator.corpus

    @property
    def _term(self) -> Term | None:
        return (
            self._terms[min(self.grid("term-list").row, len(self._terms) - 1)]
            if self._terms
            else None
        )

    def _relist(self, listing: TermQuery | None) -> None:
        if self._terms is not None and listing is not None:
            self.navigator.refine(listing)

    async def _ask(self, asking: Asking) -> None:
        async def answered(text: str | None) -> None:
            if text is None:
                return
            if isinstance(step := asking.then(text), Asking):
                await self._ask(step)
            elif (said := self._saved(step)) and self._terms is not None:
                self._show_list(self._terms)
                self.say(said)

        await self.app.push_screen(asking.dialog, answered)

    def _saved(self, change: Change) -> str:
        """What the change says of itself, or nothing if it failed."""
        try:
            return change(self._corpus).message
        except SocpmiError as error:
            self.fail(error)
            return ""

    def _show_list(self, terms: TermList, keep_cursor: bool = True, tell_pane: bool = True) -> None:
        reviewed = len(self._corpus.reviewed_keys())
        facts = [*[f"{reviewed:,} done"] * bool(reviewed), *self._listing.in_force()]
        head: list[Cell | str]
        head = [Cell(terms.summary(), style="strong"), *(f" · {fact}" for fact in facts)]
        way_out = "Nothing passes the filters. Enter at the empty prompt clears them."
        is_stuck = not terms and self._listing.in_force() and not self._listing.contains
        lines = [way_out] if is_stuck else []
        lines += [f"{offer}. Press i to import." for offer in self._corpus.offers()[:1]]
        self.passage("term-count").show(head, *lines)
        self.grid("term-list").show(self._with_marks(terms), keep_cursor)
        if tell_pane:
            self.cursor_moved(self.grid("term-list"))
        self.refresh_bindings()

    def _with_marks(self, terms: TermList) -> Table:
        table, corpus = terms_table(terms.terms, terms.order, method=terms.method), self._corpus

        def row(rank: int) -> list[Cell]:
            term, (number, name, *figures) = terms[rank], table.row(rank)
            entry = corpus.entry(term)
            if entry.term != term.term:
                name = replace(name, text=f"{name.text} → {entry.term}")
            return [_mark(entry, term), number, name, *figures]

        rank, name, tags, *figures = table.columns
        columns = Column(""), replace(rank, optional=1), name, replace(tags, optional=2), *figures
        return Table(columns, table.length, row)

    def _show_facts(self, facts: TermFacts | None) -> None:
        self._facts, pane = facts, self.grid("term-details")
        pane.border_title = title_text(f"{facts.title} ") if facts else None
        table = facts.table(self.screen.has_class("-wide")) if facts else table_of((), ())
        pane.show(table, keep_cursor=pane.has_focus)


def _mark(entry: GlossaryEntry, row: Term) -> Cell:
    is_deprecated = row.term.casefold() in map(str.casefold, entry.deprecated)
    mark = _MARKS["deprecated" if is_deprecated else entry.status]
    return replace(mark, text=mark.text + ("*" if entry.note or entry.definition else " "))

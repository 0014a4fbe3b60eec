"""The layout of corpus lines: the match in one column, with its context on either side."""

from engine.concordance.results.lines import WIDTH, Concordance, Line
from explorer.reports.report import Cell, Column, Report, Table, report, sparkline

_STEM = 8
_LEAD = 12


@report.register
def _concordance(result: Concordance) -> Report:
    rest = result.size - result.shown
    more = (f"{rest:,} more. --limit 0 shows all.",) if rest else ()
    counted = tuple(filter(None, [forms_counted(result)]))
    table = lines_table(result) if result.width <= WIDTH else _passages(result)
    table = _side_by_side(result) if result.translator else table
    return Report(result.summary(), (table,), counted, (*result.notes, *more))


def _passages(lines: Concordance) -> Table:
    """Context too wide for one line is wrapped, since it was asked for and has to be seen."""

    def row(number: int) -> list[Cell]:
        line = lines.line(number)
        source = f"aside · {line.source}" if line.aside else line.source
        return [line_cell(line), Cell(source, style="faint")]

    return Table((Column("", share=4), Column("", share=1, tight=True)), lines.shown, row)


def _side_by_side(lines: Concordance) -> Table:
    """Both are wrapped, since an equivalent may stand anywhere in its translation."""

    def row(number: int) -> list[Cell]:
        line = lines.line(number)
        source = f"aside · {_short_source(line)}" if line.aside else _short_source(line)
        return [line_cell(line), translation_cell(line), Cell(source, style="faint")]

    columns = Column("", share=4), Column("", share=4), Column("", share=1, cut=True, tight=True)
    kept = 2 if lines.has_one_source and not lines.aside else 3
    return Table(columns[:kept], lines.shown, lambda number: row(number)[:kept])


def translation_cell(line: Line, lead: int | None = None) -> Cell:
    """With the likely equivalent picked out, and at most `lead` characters before it."""
    if not line.translation:
        return Cell("(no translation)", style="faint")
    if lead is None or not line.equivalent or line.equivalent[0] <= lead:
        return Cell(line.translation, match=line.equivalent)
    start, end = line.equivalent
    return Cell(f"…{line.translation[start - lead + 1 :]}", match=(lead, lead + end - start))


def forms_counted(lines: Concordance, room: int = 100) -> str:
    """The forms that a query found, as many as fit. It is empty if they are just the query."""
    if [text for text, _ in lines.forms] in ([], [lines.title.lower()]):
        return ""
    opening = "Found: " if lines.aside else "Counted: "
    for shown in range(len(lines.forms), 0, -1):
        forms = [f"{text} {count:,}" for text, count in lines.forms[:shown]]
        rest = lines.total - sum(count for _, count in lines.forms[:shown])
        sentence = opening + " · ".join(forms + [f"others {rest:,}"] * bool(rest))
        if len(sentence) <= room:
            return sentence
    return ""


def dispersion_plot(lines: Concordance, room: int) -> list[list[Cell]]:
    """Where the hits fall, and under it, if there are several documents, where each begins."""
    parts = max(room - len("start ││ end"), 1)
    plot = Cell(sparkline(lines.dispersion(parts)), style="good")
    rows = [[Cell("start │", style="faint"), plot, Cell("│ end", style="faint")]]
    if sum(starts := lines.document_starts(parts)) > 1:
        ticks = "".join("─┴╨"[min(count, 2)] for count in starts)
        rows.append([Cell(f" docs └{ticks}┘", style="faint")])
    return rows


def lines_table(lines: Concordance, documents: bool = True) -> Table:
    def row(number: int) -> list[Cell]:
        line = lines.line(number)
        marks = [Cell("aside" if line.aside else "", style="faint")] if lines.aside else []
        marks += [translation_cell(line, _LEAD)] if lines.translator else []
        return [*_parts(line), *marks, *[Cell(_short_source(line), style="faint")] * documents]

    columns = (
        Column("", right=True, share=3, cut=True),
        Column("", share=4, cut=True),
        *([Column("")] if lines.aside else []),
        *([Column("", share=6, cut=True)] if lines.translator else []),
        *[Column("", share=2, cut=True, tight=True)] * documents,
    )
    return Table(columns, lines.shown, row)


def _short_source(line: Line) -> str:
    """A chapter needs the room more than its file does."""
    file, _, heading = line.source.partition(":")
    if not (heading and line.fields.get("heading")):
        return line.source
    stem = file.rpartition("/")[2].partition(".")[0]
    return f"{stem if len(stem) <= _STEM else f'…{stem[1 - _STEM :]}'}:{heading}"


def line_cell(line: Line) -> Cell:
    """The whole line, with its match and any word counted with it picked out."""
    match = (len(line.left), len(line.left + line.match))
    return Cell(line.left + line.match + line.right, mark=line.partner, match=match)


def _parts(line: Line) -> list[Cell]:
    split = len(line.left)
    if line.partner is None or line.partner[0] < split:
        before, after = line.partner, None
    else:
        before, after = None, (line.partner[0] - split, line.partner[1] - split)
    rest = Cell(line.match + line.right, mark=after, match=(0, len(line.match)))
    return [Cell(line.left.rstrip(), mark=before), rest]

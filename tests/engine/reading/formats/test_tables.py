import csv
import io
import json
from datetime import datetime

import openpyxl
import pytest

from engine.reading import limits, packing
from engine.reading.tables.reading import read_table
from engine.reading.tables.table import Row

TEXTS = ['The pads wear, and the "rotor" warps; both cost money.', "Fluid boils on a long hill."]
ROWS = [["id", "Author Name", "review"], ["1", "Ann Lee", TEXTS[0]], ["2", "Bo Ek", TEXTS[1]]]


def table(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        *(table(ROWS, delimiter=delimiter) for delimiter in ",;\t|"),
        table(ROWS, quoting=csv.QUOTE_ALL),
        table(ROWS[1:]),
        table([row[2:] for row in ROWS]),
        "review\n" + "\n".join(TEXTS),
        "sep=;\n" + table(ROWS, delimiter=";"),
        "# Exported today, by a script\n" + table(ROWS),
        table([["Survey of drivers", "", ""], [], *ROWS, ["", "", ""]]),
        table([["Who", "", "What"], *ROWS]),
        table([*ROWS[:2], ROWS[0], ROWS[2]]),
        "\n".join(",".join(row) for row in ROWS),
    ],
    ids=range(14),
)
def test_the_text_column_is_found(lines, content):
    assert lines("a.csv", content) == TEXTS


@pytest.mark.parametrize("column", ["Author Name", "author_name", "2", 2])
def test_a_column_is_chosen_by_name_or_number(lines, column):
    assert lines("a.csv", table(ROWS), column=column) == ["Ann Lee", "Bo Ek"]
    assert lines("unnamed", table(ROWS), column=column) == ["Ann Lee", "Bo Ek"]


def test_an_unclear_or_missing_column_lists_the_columns(refusal):
    assert "one of: question, answer" in refusal("a.csv", table([["question", "answer"], TEXTS]))
    assert "one of: id, Author Name, review" in refusal("a.csv", table(ROWS), column="body")
    assert "no column “4”" in refusal("a.csv", table(ROWS), column="4")


def test_cells_are_unwrapped_but_never_joined(lines):
    cells = ["It was a long road. The old car\nwas slow to climb it, and", "so was the van."]
    assert lines("a.csv", table([["n", "text"], *enumerate(cells)])) == [
        cell.replace("\n", " ") for cell in cells
    ]


def test_a_cell_may_be_very_long(lines):
    assert lines("a.csv", table([["n", "text"], [1, "word " * 50_000]]))[0].count("word") == 50_000


def test_a_stray_quotation_mark_is_text_in_tsv_and_an_error_in_csv(lines, refusal):
    content = 'id\ttext\n1\t"Stop, he said.\n2\tWe stopped.\n'
    assert lines("a.tsv", content) == ['"Stop, he said.', "We stopped."]
    assert "row 2 is never closed" in refusal("a.csv", content.replace("\t", ","))


def test_a_header_alone_is_no_text(refusal):
    assert "no text" in refusal("a.csv", table(ROWS[:1]))


def test_json_gives_its_text_field(lines):
    records = [{"id": n, "by": "Ann Lee", "post": {"body": text}} for n, text in enumerate(TEXTS)]
    content = "\n".join(map(json.dumps, [*records, {"id": 3, "post": None}]))
    assert lines("a.jsonl", content) == TEXTS
    assert lines("unnamed", content) == TEXTS
    assert lines("a.jsonl", content, column="post.body") == TEXTS
    assert lines("a.jsonl", content, column="by") == ["Ann Lee"] * 2
    assert lines("a.json", json.dumps(records, indent=2)) == TEXTS
    assert lines("a.json", json.dumps(TEXTS)) == TEXTS


def test_half_an_emoji_in_json_is_dropped(lines):
    assert lines("a.jsonl", r'{"text": "Cut short \ud83d"}') == ["Cut short"]


def test_bad_json_is_refused_with_its_line(refusal):
    assert "line 2" in refusal("a.jsonl", '{"text": "One."}\n{"text": }\n')
    assert "nested" in refusal("a.jsonl", "[" * 200_000)


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "first"),
    [
        ("a.csv", table([["Survey"], *ROWS]), 3),
        ("a.xlsx", workbook(a=[["Survey"], [], ROWS[0], *([int(a), *b] for a, *b in ROWS[1:])]), 4),
        ("unnamed", workbook(a=ROWS, hidden=ROWS), 2),
        ("a.jsonl", "\n".join(json.dumps(dict(zip(ROWS[0], r, strict=True))) for r in ROWS[1:]), 1),
    ],
    ids=range(4),
)
def test_each_row_is_a_document_with_fields(write, documents, name, content, first):
    assert [(each.name, each.text, each.fields) for each in documents(write(name, content))] == [
        (f"{name}:{first}", TEXTS[0], {"file": name, "id": "1", "Author Name": "Ann Lee"}),
        (f"{name}:{first + 1}", TEXTS[1], {"file": name, "id": "2", "Author Name": "Bo Ek"}),
    ]


def test_no_column_is_lost_for_its_name(write, documents):
    (found,) = documents(write("a.csv", "file,,by,by,text\nx.wav,1,Ann,Bo,It hums."))
    assert found.fields == {
        **{"file": "a.csv", "own_file": "x.wav"},
        **{"column2": "1", "by": "Ann", "column4": "Bo"},
    }


def test_a_sheet_is_a_field_and_one_with_no_text_is_named(write, documents, warnings):
    content = workbook(
        May=[["day", "text"], [datetime(2020, 5, 1), TEXTS[0]]], Sums=[["a", "b"], [1, 2]]
    )
    (found,) = documents(write("a.xlsx", content))
    assert (found.fields["sheet"], found.fields["day"]) == ("May", "2020-05-01")
    assert "the sheet “Sums” was left out" in warnings[0]


def test_a_gold_file_may_be_a_workbook(write):
    found = read_table(write("a.xlsx", workbook(a=[["# mine"], ["ice\ncream", "tea", 0.1 + 0.2]])))
    assert [(row.line, row.cells) for row in found.rows] == [(2, ("ice cream", "tea", "0.3"))]


def test_a_bad_workbook_is_refused(refusal, zipped, monkeypatch):
    assert "not an Excel workbook" in refusal("a.xlsx", zipped({"a.txt": "Text."}))
    monkeypatch.setattr(limits, "MAX_SHEET_CELLS", 5)
    assert "limit of 5 cells" in refusal("a.xlsx", workbook(a=ROWS))


@pytest.mark.parametrize("codes", [("Q1", "Q2"), ("yes", "no"), ("a/one.txt", "a/two.txt")])
def test_a_column_named_text_yields_to_one_with_far_more_words(lines, warnings, codes):
    assert lines("a.csv", table([["text", "answer"], *zip(codes, TEXTS, strict=True)])) == TEXTS
    assert "“answer” was read" in warnings[0]


@pytest.mark.parametrize(
    "texts", [["loud", "too hot", "fine"], ["泵太吵了。", "很好。", "पंप ठीक है"]]
)
def test_a_column_named_text_may_hold_short_answers(lines, texts):
    rows = [[text, "What do you think of the pump?"] for text in texts]
    assert lines("a.csv", table([["text", "question"], *rows])) == texts


def test_markup_in_a_cell_is_no_text(lines):
    content = table([["n", "text"], [1, "Bread &amp; <b>cheese</b>."]])
    assert lines("a.csv", content) == ["Bread & cheese."]


@pytest.mark.parametrize("ids", [[], [['{"id": "a"}', '{"id": "b"}']]])
def test_a_survey_s_further_header_rows_are_no_answers(lines, ids):
    header = [["ResponseId", "Q2"], ["Response ID", "What went wrong with the car?"], *ids]
    assert lines("a.csv", table([*header, *zip("ab", TEXTS, strict=True)])) == TEXTS


def test_a_chat_s_export_has_a_record_for_each_message(write, documents):
    styled = ["Is the ", {"type": "bold", "text": "hall"}, " free?"]
    messages = [{"from": "Ann", "text": styled}, {"from": "Bo", "text": "It is."}]
    path = write("a.json", json.dumps({"name": "Choir", "messages": messages}))
    found = [(each.fields["from"], each.text) for each in documents(path)]
    assert found == [("Ann", "Is the hall free?"), ("Bo", "It is.")]
    assert len(documents(path, column="messages.text")) == 1


def test_a_cut_text_gives_way_to_the_whole_in_its_record(lines):
    cut = {"text": f"{TEXTS[0][:30]}… https://t.co/a", "more": {"whole": TEXTS[0]}}
    trailing = {"text": "It went on and on and on..."}
    assert lines("a.json", json.dumps([cut, trailing])) == [TEXTS[0], trailing["text"]]


def test_a_workbook_s_escapes_are_decoded(lines):
    content = workbook(a=[["text"], ["Shut it._x000D_Go on._x000A_Use _x005F_x0041_."]])
    assert lines("a.xlsx", content) == ["Shut it.", "Go on.", "Use _x0041_."]


def test_a_sheet_with_a_far_corner_is_refused(refusal):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "mill"
    book.save(content := io.BytesIO())
    assert "past the limit" in refusal("a.xlsx", content.getvalue())


def test_a_tab_in_a_table_of_one_column_cuts_no_text(lines):
    rows = ["The mill turns."] * 9
    assert lines("a.csv", "\n".join(["text", *rows, "It hums\tall day."]))[-1] == "It hums all day."


@pytest.mark.parametrize(
    ("row", "fault"), [("3,It turns, and hums,5", "too many"), ("and hums.", "too few")]
)
def test_a_row_whose_text_left_its_column_is_named(lines, warnings, row, fault):
    lines("a.csv", f"id,text,stars\n1,The mill turns.,4\n2,The weir roars.,5\n{row}")
    assert len(warnings) == 1
    assert f"row 4 has {fault} cells" in warnings[0]


def frame(labels, text="review"):
    """By columns and by rows, as pandas saves it."""
    rows = {label: {"by": "Ann", text: each} for label, each in zip(labels, TEXTS, strict=True)}
    return {name: {label: rows[label][name] for label in rows} for name in ("by", text)}, rows


@pytest.mark.parametrize(
    "saved",
    [
        *frame("07"),
        *frame("ab", "text"),
        {"columns": ["by", "review"], "index": [0, 1], "data": [["Ann", each] for each in TEXTS]},
    ],
)
def test_a_data_frame_has_a_document_for_each_row(write, documents, saved):
    found = documents(write("a.json", json.dumps(saved)))
    assert [(each.fields["by"], each.text) for each in found] == [("Ann", each) for each in TEXTS]


@pytest.mark.parametrize("saved", frame("ab"))
def test_a_data_frame_whose_rows_have_names_needs_its_column(lines, refusal, saved):
    assert "rows cannot be told from its columns" in refusal("a.json", json.dumps(saved))
    assert lines("a.json", json.dumps(saved), column="review") == TEXTS


def test_a_series_is_rows_but_a_nested_record_is_not(lines):
    assert lines("a.json", json.dumps(dict(enumerate(TEXTS)))) == TEXTS
    record = {"user": {"id": 1}, "post": {"id": 2, "body": TEXTS[0]}}
    assert lines("a.json", json.dumps(record)) == TEXTS[:1]


def test_a_text_of_0_in_an_old_workbook_is_named(lines, warnings, monkeypatch):
    rows = [Row(n, (text,)) for n, text in enumerate(["text", TEXTS[0], "0"], 1)]
    monkeypatch.setattr("engine.reading.tables.workbook.sheets", lambda *_: {"a": rows})
    assert lines("a.xls", packing.COMPOUND_FILE + "Workbook".encode("utf-16-le")) == [TEXTS[0], "0"]
    assert "a.xls:3 is 0" in warnings[0]


@pytest.mark.parametrize(
    ("first", "taken"), [(["Ann", "Too loud"], "the header"), (["It broke at once."], "a title")]
)
def test_a_first_row_that_may_be_text_is_named(lines, warnings, first, taken):
    assert lines("a.csv", table([first, *(row[1:] for row in ROWS[1:])])) == TEXTS
    assert f"row 1 was taken for {taken} (“{', '.join(first)}”)" in warnings[0]


@pytest.mark.parametrize(
    ("header", "cell", "column"),
    [
        ("by,Review Text", "Ann", None),
        ("Tag,Meinung", "2020-05-01", None),
        ("a,b c", "Ann", "b c"),
        ("author,opinion", "Ann", None),
    ],
)
def test_a_plain_header_needs_no_warning(lines, warnings, header, cell, column):
    content = table([header.split(","), *([cell, text] for text in TEXTS)])
    assert (lines("a.csv", content, column=column), warnings) == (TEXTS, [])


def test_a_first_row_that_lacks_a_value_is_no_title(lines):
    assert lines("a.csv", table([["", TEXTS[0]], ["Bo", TEXTS[1]]])) == TEXTS

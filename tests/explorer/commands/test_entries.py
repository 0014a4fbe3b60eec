"""Editing entries, checking documents against them, and taking them to a client and back."""

import csv
import random
from contextlib import suppress
from itertools import groupby
from pathlib import Path

import openpyxl
import pytest

from engine import Corpus, SocpmiError
from engine.errors import QueryError
from engine.progress import no_progress
from engine.settings import Settings
from explorer.commands.running import run_line
from explorer.config import Config
from explorer.session import CorpusChoice, Launch, Session

TEXT = """\
The fuel pump feeds the engine. A fuel pump can fail. We replaced the fuel pump.
The fuel-pump is loud. The petrol pump is shut. Every pump wears out.
The top dead centre (TDC) is marked on the flywheel. The piston stops at TDC.
The spark comes before the top dead centre. A flywheel is a heavy wheel that stores energy.
The heat loss is small. The heat loss is known. We measured the loss of heat.
The torque applied rises. We plot the torque applied. The R&D team is large. We met the R&D team.
The input/output ratio is low. The C++ driver is slow.
"""
WHOLE = "glossary --status all"
EDITS = [
    "accept fuel pumps",
    'deprecate petrol pump --use "fuel pump"',
    "accept TDC",
    'define flywheel --pick 1 --context 1 --subject "Engines; parts" --pos noun',
    'define "fuel pump" "=Moves <fuel> & more"',
    'note piston "Ask; again"',
    "reject engine",
    "deprecate spark",
    'merge "heat loss" "loss of heat" "a;b"',
    'rename "fuel pump" "Fuel Pump"',
    "split loss of heat",
]


@pytest.fixture(scope="module")
def workshop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("workshop")
    (folder / "a.txt").write_text(TEXT, "utf-8")
    return folder


@pytest.fixture
def start(workshop, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def start(decisions=None, language="en"):
        corpus = CorpusChoice((str(workshop / "a.txt"),), language)
        store, config = {"cache_dir": workshop / "cache"}, Config(None, print)
        launch = Launch(corpus, Settings(), store, config, decisions=decisions)
        session = Session(launch, no_progress, print)
        return lambda *lines: [run_line(session, line) for line in lines][-1].to_dict()

    return start


@pytest.fixture
def run(start):
    return start()


def entries(run, *names):
    return {row["term"]: tuple(row[name] for name in names) for row in run("glossary")["terms"]}


def test_only_an_inflection_or_an_acronym_is_respelt(run):
    for typed in (
        "fuel pumps",
        "tdc",
        "Torque applied",
        "input/output ratio",
        "C driver",
    ):
        run(f"accept {typed}")
    assert entries(run, "total") == {
        "C driver": (0,),
        "fuel pump": (4,),
        "top dead centre": (4,),
        "Torque applied": (2,),
        "input/output ratio": (1,),
    }


@pytest.mark.parametrize("pair", [("heat loss", "loss of heat"), ("fuel pump", "fuel-pump")])
@pytest.mark.parametrize("order", [1, -1])
def test_to_reject_one_wording_leaves_the_other(run, pair, order):
    kept, rejected = pair[::order]
    run(f"accept {kept}", f"reject {rejected}")
    assert entries(run, "status", "variants") == {
        kept: ("accepted", []),
        rejected: ("rejected", []),
    }


@pytest.mark.parametrize("typed", ["fuel-pump", "fuel-pumps"])
def test_a_variant_is_decided_in_its_own_spelling(run, typed):
    assert run(f"accept {typed}")["term"] == "fuel-pump"
    run("undo", "accept fuel pump", f"reject {typed}")
    assert entries(run, "status", "variants") == {
        "fuel pump": ("accepted", []),
        "fuel-pump": ("rejected", []),
    }


def test_an_inflection_that_is_joined_otherwise_makes_no_twin(run):
    run("accept heat loss", "note heat-losses x")
    assert entries(run, "status", "note") == {"heat loss": ("accepted", "x")}


def test_to_accept_a_variant_makes_no_second_entry(run):
    assert "as a term of “fuel pump”" in run("accept fuel pump", "accept fuel-pump")["message"]
    assert entries(run, "variants", "total") == {"fuel pump": (["fuel-pump"], 4)}


@pytest.mark.parametrize("pair", [("fuel pump", "fuel-pump"), ("top dead centre", "TDC")])
@pytest.mark.parametrize("order", [1, -1])
def test_a_deprecated_variant_is_in_its_rows_entry_whichever_came_first(run, pair, order):
    headword, variant = pair
    run(*[f"accept {headword}", f"deprecate {variant}"][::order])
    assert entries(run, "status", "variants", "deprecated") == {
        headword: ("accepted", [], [variant])
    }
    assert pair[::-1] in [(f["term"], f["preferred"]) for f in run("check")["findings"]]


def test_a_rejected_variant_leaves_its_row_to_be_reviewed(run):
    run("reject fuel-pump", "export t.json terms fuel pump --all")
    assert '"rejected"' not in Path("t.json").read_text("utf-8")


def test_a_renamed_entry_keeps_its_row(run):
    run("accept fuel pump", 'rename "fuel pump" "feed unit"', 'rename "top dead centre" TDC')
    assert entries(run, "status", "total", "variants") == {
        "feed unit": ("accepted", 4, ["fuel-pump", "fuel pump"]),
        "TDC": ("", 4, ["top dead centre"]),
    }


def test_an_entry_keeps_its_row_when_it_takes_a_name_that_the_text_has(run):
    run("accept fuel pump", 'rename "fuel pump" "petrol pump"')
    assert entries(run, "total", "variants") == {"petrol pump": (5, ["fuel-pump", "fuel pump"])}
    assert "fuel pump" not in [row["term"] for row in run("terms --status new")["terms"]]


def test_a_fragment_that_is_renamed_to_its_whole_is_no_variant(run):
    run("accept ratio", 'rename ratio "input/output ratio"')
    assert entries(run, "variants") == {"input/output ratio": ([],)}


def test_an_inflection_splits_off_its_term(run):
    run("accept fuel pump", 'merge "fuel pump" "petrol pump"', "split petrol pumps")
    assert entries(run, "total") == {"fuel pump": (4,), "petrol pump": (1,)}


def test_a_merge_loses_nothing_and_a_split_parts_the_counts(run):
    run(
        "accept petrol pump",
        'note "petrol pump" UK',
        'define "petrol pump" Two',
        'define "fuel pump" One',
    )
    run('merge "fuel pump" "petrol pump"')
    facts = ("accepted", "One", "UK\nTwo", 5)
    assert entries(run, "status", "definition", "note", "total") == {"fuel pump": facts}
    run("split petrol pump", "split fuel-pump")
    assert entries(run, "total") == {"fuel pump": (3,), "fuel-pump": (1,), "petrol pump": (1,)}


def test_undo_reverses_each_edit(run):
    states = [
        (entries(run, "status", "note", "further", "definition"), run(edit))[0] for edit in EDITS
    ]
    for state in reversed(states):
        run("undo")
        assert entries(run, "status", "note", "further", "definition") == state


def test_the_text_s_own_definition_can_be_picked(run):
    sentence = "A flywheel is a heavy wheel that stores energy."
    assert run("define flywheel")["definitions"] == [
        {"document": "a.txt", "page": None, "text": sentence}
    ]
    run("define flywheel --pick 1 --context 2")
    context = "The top dead centre (TDC) is marked on the flywheel."
    assert entries(run, "definition", "context", "document") == {
        "flywheel": (sentence, context, "a.txt")
    }


def test_check_finds_deprecated_terms_and_mixed_spellings(run):
    run(
        'deprecate pump --use "petrol pump"',
        "accept fuel pump",
        'deprecate TDC --use "top dead centre"',
    )
    found = {
        f["term"]: (f["preferred"], f["count"], f["lines"][-1]["text"])
        for f in run("check")["findings"]
    }
    assert found == {
        "pump": ("petrol pump", 1, "Every pump wears out."),
        "TDC": ("top dead centre", 2, "The piston stops at TDC."),
        "fuel-pump": ("fuel pump", 1, "The fuel-pump is loud."),
    }
    assert run("export found.csv check")["rows"] == 4


@pytest.mark.parametrize("format", ["tbx", "xlsx", "csv", "tsv"])
def test_import_reads_back_all_that_export_writes(start, format):
    first, second = start(), start("afresh.jsonl")
    first(*EDITS, f"export out.{format} {WHOLE}", f"export first.csv {WHOLE}")
    second(f"import out.{format}", f"export second.csv {WHOLE}")
    assert Path("second.csv").read_text("utf-8") == Path("first.csv").read_text("utf-8")
    assert {"accepted", "rejected", "deprecated", ""} == {
        s for (s,) in entries(second, "status").values()
    }
    assert not first(f"import out.{format}")["conflicts"]
    assert second(f"import out.{format}")["new"] == 0


@pytest.mark.parametrize("format", ["tbx", "xlsx"])
def test_an_exported_list_of_terms_brings_back_only_its_decisions(start, format):
    start()("accept fuel pump", "reject engine", f"export out.{format} terms --all")
    second = start("afresh.jsonl")
    second(f"import out.{format}")
    assert entries(second, "status") == {"engine": ("rejected",), "fuel pump": ("accepted",)}


def test_an_import_says_where_it_conflicts_and_wins_only_on_request(run):
    Path("t.csv").write_text("term,avoid\nengine,\nfuel pump,petrol pump\n")
    run("reject engine", "accept petrol pump")
    assert [each["term"] for each in run("import t.csv")["conflicts"]] == ["engine", "petrol pump"]
    before = {"engine": ("rejected",), "fuel pump": ("accepted",), "petrol pump": ("accepted",)}
    assert entries(run, "status") == before
    run("import t.csv --replace")
    assert entries(run, "status") == before | {
        "engine": ("accepted",),
        "petrol pump": ("deprecated",),
    }
    assert [each["term"] for each in run("check")["findings"]].count("petrol pump") == 1
    run("undo")
    assert entries(run, "status") == before


def test_a_file_of_format_1_from_elsewhere_is_named_and_finds_its_terms(run, home):
    path = home / "config" / "decisions" / "gone-0123456789.jsonl"
    path.parent.mkdir(parents=True)
    path.write_text(
        '{"file": "socpmi-explore decisions", "format": 1}\n'
        '{"key": "r d team", "term": "R D team", "status": "accepted"}\n'
        '{"key": "c driver", "term": "C driver", "note": "y"}\n'
        '{"key": "some old key", "term": "fuel pumps", "status": "accepted"}\n'
    )
    assert run("glossary")["elsewhere"] == [str(path)]
    run(f'import "{path}"', "note 'fuel pump' x", "export t.csv terms --all")
    assert entries(run, "total", "note") == {
        "C driver": (1, "y"),
        "R D team": (2, ""),
        "fuel pumps": (4, "x"),
    }
    assert run("glossary")["elsewhere"] == []
    with Path("t.csv").open(encoding="utf-8-sig") as rows:
        assert [row["status"] for row in csv.DictReader(rows)].count("accepted") == 2


def test_a_language_with_no_list_of_terms_still_has_a_glossary(start):
    run = start(language="none")
    run('deprecate "petrol pump" --use "heat loss"', "export out.tbx glossary")
    assert entries(run, "total") == {"heat loss": (2,)}
    assert len(run("check")["findings"]) == 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("rename gearbox axle", "neither in the glossary"),
        ("rename engine piston", "Use merge"),
        ("rename fuel pump unit", "Quote"),
        ("merge piston", "two terms"),
        ("merge piston pistons", "already"),
        ("split piston", "no further term"),
        ("deprecate piston --use pistons", "itself"),
        ("define piston --pick 9", "no definition 9"),
        ("import absent.tbx", "no such file"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(run, line, cause):
    run("accept piston")
    with pytest.raises(SocpmiError, match=cause):
        run(line)
    assert list(entries(run)) == ["piston"]


def opened(tmp_path, text, language="en"):
    (tmp_path / "b.txt").write_text(text, "utf-8")
    return Corpus(tmp_path / "b.txt", language=language, cache_dir=tmp_path / "cache")


def test_a_citation_leaves_out_list_numbers_and_footnote_marks(tmp_path):
    text = "• The fuel pump ⁴ covers 3 m² of floor.¹\n\n(b) A fuel pump hums."
    corpus = opened(tmp_path, f"{text}\n\n12No fuel pump lasts.")
    assert {each.text for each in corpus.sentences("fuel pump").contexts} == {
        "The fuel pump covers 3 m² of floor.",
        "A fuel pump hums.",
        "No fuel pump lasts.",
    }


def test_a_footnotes_own_number_is_dropped_though_a_space_follows_it(tmp_path):
    corpus = opened(tmp_path, "⁴ It is the fuel pump that fails.")
    contexts = corpus.sentences("fuel pump").contexts
    assert [each.text for each in contexts] == ["It is the fuel pump that fails."]


@pytest.mark.parametrize(
    ("language", "term", "written", "cited"),
    [
        ("fr", "selle", "Il pose l' étrier , puis la selle .", "Il pose l'étrier, puis la selle."),
        ("en", "pump", "The drivers' pump is old .", "The drivers' pump is old."),
        ("en", "pump", "cp pump here .", "cp pump here ."),
    ],
)
def test_a_citation_loses_its_stray_spaces(tmp_path, language, term, written, cited):
    assert opened(tmp_path, written, language).sentences(term).contexts[0].text == cited


@pytest.mark.parametrize(
    ("others", "variants"),
    [
        ("The fuel-pump is loud. We hear a fuel-pump.", ("fuel-pump",)),
        ("The fuel-pump is loud.", ()),
        ("Set it to fuel-pump. The value must be fuel-pump.", ()),
        ("The fuel-pump housing is hot. We sell a fuel-pump gasket.", ()),
    ],
)
def test_a_spelling_is_admitted_unasked_only_if_it_recurs_as_a_noun(tmp_path, others, variants):
    corpus = opened(tmp_path, "The fuel pump is big. " * 6 + others)
    corpus.accept("fuel pump")
    assert corpus.entry("fuel pump").variants == variants
    assert [finding.term for finding in corpus.check().findings] == ["fuel-pump"]


def test_a_definition_is_offered_only_if_it_stands_by_itself(tmp_path):
    whole = ["A “rotor” is a part that turns.", "The part that turns is called the rotor."]
    corpus = opened(tmp_path, " ".join([*whole, "They are called rotors. This is called a rotor."]))
    assert sorted(each.text for each in corpus.sentences("rotor").definitions) == whole


@pytest.mark.parametrize("marker", ["•", "-", "1.", "2)", "(a)", "(iv)", "b)", "2.1", "3.1.4."])
@pytest.mark.parametrize("item", ["A valve is a part that stops a flow.", "“Valve” means a tap."])
def test_an_item_of_a_list_can_be_a_definition(tmp_path, marker, item):
    corpus = opened(tmp_path, f"We fit the valve.\n\n{marker} {item}")
    assert [each.text for each in corpus.sentences("valve").definitions] == [item]


@pytest.mark.parametrize("sentence", ["2.5 litres pass the valve.", "-5 bar opens the valve."])
def test_a_quantity_that_opens_a_citation_stays(tmp_path, sentence):
    assert opened(tmp_path, sentence).sentences("valve").contexts[0].text == sentence


@pytest.mark.parametrize(
    ("language", "frame", "words"),
    [
        ("fr", "Il voit une {}.", ["eau", "école", "encolure", "épaule", "volte"]),
        ("de", "Er sieht die {}.", ["Achse", "Änderung", "Antenne", "Zange"]),
        ("es", "Ella ve la {}.", ["cana", "canción", "caña", "capa"]),
    ],
)
def test_lists_are_in_a_dictionarys_order(tmp_path, language, frame, words):
    corpus = opened(tmp_path, " ".join(map(frame.format, words[::-1])), language)
    for word in words:
        corpus.accept(word)
    lines = corpus.kwic(frame.split()[2]).sorted_by("right").lines
    assert [line.right.split(".")[0].strip() for line in lines] == words
    assert [entry.term for entry in corpus.glossary().entries] == words
    assert [row.term for row in corpus.terms(order="alphabetical") if row.term in words] == words
    assert [row.word for row in corpus.wordlist(order="alphabetical") if row.word in words] == words


def test_an_acronym_keeps_its_long_form_however_rare(tmp_path):
    corpus = opened(tmp_path, "We mark the top dead centre (TDC). " + "It stops at TDC. " * 30)
    corpus.accept("TDC")
    corpus.rename("top dead centre", "TDC")
    assert corpus.entry("TDC").variants == ("top dead centre",)


@pytest.mark.parametrize(
    ("theirs", "written"),
    [
        ("labour market", "labor market"),
        ("non-tariff barrier", "nontariff barrier"),
        ("flywheel", "fly-wheel"),
        ("data set", "dataset"),
        ("US dollar", "U.S. dollar"),
    ],
)
def test_a_clients_spelling_finds_the_row_that_the_text_spells_otherwise(tmp_path, theirs, written):
    corpus = opened(tmp_path, f"We study the {written} here. " * 3)
    (tmp_path / "t.csv").write_text(f"term\n{theirs}\n")
    corpus.import_terms(tmp_path / "t.csv")
    (entry,) = corpus.glossary().entries
    assert (entry.term, entry.total, entry.variants) == (theirs, 3, (written,))
    assert written not in [row.term for row in corpus.terms(status="new")]
    assert [(f.term, f.preferred) for f in corpus.check().findings] == [(written, theirs)]
    corpus.reject(theirs)
    assert written in [row.term for row in corpus.terms(status="new")]


def test_words_that_the_text_also_writes_apart_are_not_taken_for_the_compound(tmp_path):
    corpus = opened(tmp_path, "The setup is slow. We like the setup. They set up the pump.")
    corpus.accept("set up")
    assert [(e.total, e.variants) for e in corpus.glossary().entries] == [(1, ())]


def test_an_adjective_is_not_decided_by_a_noun_that_is_one_of_its_forms(tmp_path):
    text = "Il pose une éolienne. Les éoliennes tournent. Le parc éolien est grand. "
    corpus = opened(tmp_path, (text + "Il vend une ferme éolienne. ") * 3, "fr")
    corpus.accept("éolienne")
    corpus.accept("éolien")
    assert [(e.term, e.pos) for e in corpus.glossary().entries] == [
        ("éolien", "adjective"),
        ("éolienne", "noun"),
    ]


def test_a_unit_counts_its_uses_after_numbers(tmp_path):
    corpus = opened(tmp_path, "The MW is a unit. It gives 5 MW at noon, and 2 MW at night.")
    corpus.accept("MW")
    assert corpus.entry("MW").total == 3


@pytest.mark.parametrize(("uses", "headword"), [(2, "sunk cost"), (8, "sunk costs")])
def test_a_typed_plural_stays_if_the_text_never_has_another_number(tmp_path, uses, headword):
    corpus = opened(tmp_path, "We ignore the sunk costs. " * uses + "The costs rose. " * 20)
    corpus.accept("sunk costs")
    assert [(e.term, e.total) for e in corpus.glossary().entries] == [(headword, uses)]


@pytest.mark.parametrize(
    ("typed", "headword"), [("first one", "first one"), ("phillips curves", "Phillips curve")]
)
def test_a_typed_singular_does_not_become_a_name_in_the_plural(tmp_path, typed, headword):
    corpus = opened(tmp_path, "We met the First Ones. We drew the Phillips curve. " * 3)
    corpus.accept(typed)
    assert [(e.term, e.total) for e in corpus.glossary().entries] == [(headword, 3)]


def test_an_entry_does_not_count_the_acronym_that_lacks_its_last_s(tmp_path):
    text = "The LDAP server is slow. " * 5 + "The LDAPS server is safe. Two ldaps fail. " * 2
    corpus = opened(tmp_path, text)
    totals = {term: corpus.entry(term).total for term in ("LDAP server", "LDAPS server", "LDAPS")}
    assert totals == {"LDAP server": 5, "LDAPS server": 2, "LDAPS": 4}


def test_an_acronym_that_the_text_lacks_is_not_taken_for_a_plural(tmp_path):
    corpus = opened(tmp_path, "The HTTP server is slow. The car is red. " * 5)
    totals = {term: corpus.entry(term).total for term in ("HTTPS", "HTTPs", "CARS")}
    assert totals == {"HTTPS": 0, "HTTPs": 5, "CARS": 5}
    with pytest.raises(SocpmiError, match="not in this corpus"):
        corpus.sim("HTTPS", "server")


def test_the_second_word_of_a_term_is_not_taken_for_a_definition(run):
    with pytest.raises(SocpmiError, match='define "fuel pump"'):
        run("define fuel pump")
    run("define fuel petrol")
    assert entries(run, "definition") == {"fuel": ("petrol",)}


def test_a_possessive_is_no_further_term_and_no_misspelling(tmp_path):
    corpus = opened(tmp_path, "The pump housing is hot. " * 3 + "The pump's housing is cracked.")
    corpus.accept("pump housing")
    assert [(e.term, e.variants) for e in corpus.glossary().entries] == [("pump housing", ())]
    assert corpus.check().findings == ()


def test_check_puts_decisions_first_and_allows_a_hyphen_before_a_noun(tmp_path):
    corpus = opened(
        tmp_path,
        "Use the command line. It reads the command line. We like the command-line tool. " * 2
        + "The data set is big. The data set is old. The dataset is new. " * 2
        + "The fuel pump is old. The fuel pump is big. The fuel-pump is new.",
    )
    corpus.accept("fuel pump")
    assert [(f.term, f.preferred, f.decided) for f in corpus.check().findings] == [
        ("fuel-pump", "fuel pump", True),
        ("dataset", "data set", False),
    ]


def test_a_typed_term_takes_its_part_of_speech_from_its_lines(run):
    run("accept wears out", "accept stops at TDC", "accept wheel that stores energy", "accept axle")
    assert entries(run, "pos") == {
        "axle": ("",),
        "stops at TDC": ("verb",),
        "wears out": ("verb",),
        "wheel that stores energy": ("noun",),
    }


def test_every_exported_row_has_a_context_of_its_own(tmp_path):
    corpus = opened(tmp_path, "The debt/GDP ratio rose. Firms are borrowing. " * 3 + "Debt is bad.")
    corpus.export(corpus.terms(rejected=True), tmp_path / "t.csv")
    with (tmp_path / "t.csv").open(encoding="utf-8-sig") as stream:
        rows = list(csv.DictReader(stream))
    assert {"debt/GDP ratio", "borrow"} <= {row["term"] for row in rows}
    for row in rows:
        assert any(form in row["example"].lower() for form in row["forms"].lower().split("; "))


def test_a_stray_spelling_is_found_by_check_and_not_handed_over(tmp_path):
    corpus = opened(tmp_path, "The log file is big. " * 25 + "The logfile is old.")
    corpus.accept("log file")
    assert [(e.total, e.variants) for e in corpus.glossary().entries] == [(26, ())]
    assert [finding.term for finding in corpus.check().findings] == ["logfile"]
    corpus.merge("log file", "logfile")
    assert corpus.entry("log file").variants == ("logfile",)


def test_a_workbook_comes_back_with_a_cover_other_names_and_a_sum(start):
    start()("accept TDC", "reject engine", f"export out.xlsx {WHOLE}")
    book = openpyxl.load_workbook("out.xlsx")
    book["Glossary"].append(["Total", *[None] * 11, 3, 5])
    book["Glossary"].title = "Glossar"
    book.create_sheet("Cover", 0).append(["For the workshop"])
    book.save("back.xlsx")
    second = start("afresh.jsonl")
    done = second("import back.xlsx")
    assert done["entries"] == 2
    assert entries(second, "variants") == {"engine": ([],), "top dead centre": (["TDC"],)}


def test_an_earlier_workbook_s_sheet_of_terms_is_left_out(run):
    book = openpyxl.Workbook()
    book.active.append(["term", "status", "extracted"])
    book.active.append(["engine", "accepted", True])
    copy = book.create_sheet("Terms")
    copy.append("entry,term,status,term type,part of speech,definition,context,source".split(","))
    copy.append(["engine", "engine", "preferred"])
    book.save("old.xlsx")
    done = run("import old.xlsx")
    assert (done["entries"], "is a copy" in done["message"]) == (1, True)


def test_a_term_is_not_cited_from_inside_a_longer_entry(run):
    assert len(run("define pump")["contexts"]) == 5
    offered = run("accept fuel pump", "accept petrol pump", "define pump")["contexts"]
    assert [each["text"] for each in offered] == ["Every pump wears out."]


@pytest.mark.parametrize("seed", [7, 14])
def test_random_edits_are_undone_exactly_and_survive_an_export(start, seed):
    chance, run = random.Random(seed), start()
    terms = ["fuel pump", "fuel-pump", "petrol pumps", "TDC", "top dead centre", "pump", "axle"]
    lines = [f"{verb} {{}}" for verb in ("accept", "reject", "undecide", "split", "deprecate")]
    lines += ["rename {} {}", "merge {} {}", "deprecate {} --use {}", "note {} {}", "define {} {}"]
    facts, states = ("status", "note", "further", "definition"), []
    for _ in range(25):
        before = entries(run, *facts)
        line = chance.choice(lines).format(*(f'"{term}"' for term in chance.sample(terms, 2)))
        with suppress(QueryError):
            run(line)
        states.append(before)
    second = start("afresh.jsonl")
    run(f"export out.tbx {WHOLE}")
    second("import out.tbx")
    assert entries(second, *facts) == entries(run, *facts)
    seen = [entries(run, *facts)]
    with suppress(SocpmiError):
        while run("undo"):
            seen.append(entries(run, *facts))
    undone, made = ([state for state, _ in groupby(s)] for s in (seen[::-1], [*states, seen[0]]))
    assert undone == made


def test_an_imported_ban_on_one_spelling_leaves_its_row_to_be_reviewed(run):
    Path("t.csv").write_text("term,status\nfuel-pump,forbidden\n")
    listed = run("import t.csv", "terms --status new")["terms"]
    assert "fuel pump" in [row["term"] for row in listed]
    assert [(f["term"], f["count"]) for f in run("check")["findings"]] == [("fuel-pump", 1)]


def test_to_deprecate_an_acronym_or_a_further_term_spares_the_headword(run):
    run("deprecate TDC", "accept fuel pump", 'merge "fuel pump" "petrol pump"')
    run("deprecate petrol pump")
    assert entries(run, "status", "deprecated") == {
        "fuel pump": ("accepted", ["petrol pump"]),
        "TDC": ("deprecated", []),
    }


@pytest.mark.parametrize("format", ["tbx", "xlsx", "csv"])
def test_eval_terms_takes_whole_terms_from_a_termbase(run, format):
    run("accept fuel pump", "reject engine", f"export gold.{format} glossary")
    assert run(f"eval terms gold.{format}")["recall"] == 1


def test_a_singular_is_not_respelt_as_a_variant_that_stays_plural(tmp_path):
    text = "The binary target is run. " * 9 + "The value is set to binary-targets. " * 6
    corpus = opened(tmp_path, text)
    assert ("binary-targets",) in [row.variants for row in corpus.terms(rejected=True).terms]
    corpus.accept("binary-target")
    assert [entry.term for entry in corpus.glossary().entries] == ["binary-target"]


def test_an_accepted_entry_keeps_its_acronym_and_spellings_when_the_text_is_revised(tmp_path):
    kept = "The ECU reads the sensors. We fit the engine control unit. Keep the box dry. "
    corpus = opened(tmp_path, f"{kept}The engine control unit (ECU) is new. The fuel pump hums.")
    corpus.accept("engine control unit")
    revised = opened(tmp_path, kept)
    assert [(e.variants, e.total) for e in revised.glossary().entries] == [(("ECU",), 2)]
    revised.undecide("ECU")
    assert revised.glossary().entries == ()


def test_a_context_is_a_whole_sentence_though_only_an_admitted_spelling_has_one(tmp_path):
    sentence = "Most people learn the command-line interface in a week."
    corpus = opened(tmp_path, f"{sentence} {sentence}\n\ncommand line interface")
    corpus.accept("command line interface")
    assert corpus.glossary().entries[0].context.text == sentence


@pytest.mark.parametrize(
    ("banned", "approved", "text", "found"),
    [
        ("work tree", "working tree", "Save the working tree. Clean the work trees.", "work trees"),
        ("work tree", "checkout", "Save the working tree. A work tree helps.", "work tree"),
        ("arm race", "contest", "The arms race ended. An arm race began.", "arm race"),
        (
            "good practice",
            "custom",
            "It is best practice. We like good practices.",
            "good practices",
        ),
        ("build", "release", "They are building it. The build failed.", "build"),
        (
            "sale tax",
            "sales tax",
            "The sales tax rose. A sales tax hurts. No sale tax.",
            "sale tax",
        ),
        ("datum", "data", "The data are old. One datum is new.", "datum"),
        ("abort", "cancel", "We aborted the job. They cancel it.", "aborted"),
        ("log in", "sign in", "She logged in today. We sign in.", "logged in"),
        ("tree", "working tree", "We keep two working trees. The trees grow.", "trees"),
    ],
)
def test_a_deprecated_term_is_found_in_its_own_inflections(tmp_path, banned, approved, text, found):
    corpus = opened(tmp_path, text)
    corpus.deprecate(banned, use=approved)
    (finding,) = corpus.check().findings
    assert [line.match for line in corpus.lines("", finding.hits).lines] == [found]


def test_a_deprecated_terms_adjective_agrees(tmp_path):
    corpus = opened(tmp_path, "Il voit une carte graphique. Les cartes graphiques chauffent.", "fr")
    corpus.deprecate("carte graphique")
    assert [finding.count for finding in corpus.check().findings] == [2]

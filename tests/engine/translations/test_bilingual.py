"""From aligned text to a delivered glossary and back. The sentences are model-written."""

import random

import numpy as np
import openpyxl
import pytest
from lxml import etree

from engine import Corpus, QueryError
from engine.counts.matches import phrase_hits
from engine.index.hits import NO_HITS, Hits
from engine.translations.aligned import aligned_of
from engine.translations.compounds import parts_of_lemmas
from engine.translations.grouping import settled
from engine.translations.results import Equivalent, Equivalents

PAIRS = [
    ("The fuel pump feeds the engine.", "La pompe à carburant alimente le moteur."),
    ("Replace the fuel pump every year.", "Remplacez la pompe à essence chaque année."),
    ("The cable runs to the fuel pump.", "Le câble va à la pompe à carburant."),
    ("Clean the fuel pumps with care.", "Nettoyez les pompes à carburant avec soin."),
    ("The water pump is loud.", "La pompe à eau est bruyante."),
    ("Fuel is dear.", "Le carburant est cher."),
]


def tmx(units):
    def variants(unit):
        return "".join(f'<tuv xml:lang="{c}"><seg>{text}</seg></tuv>' for c, text in unit.items())

    body = "".join(f"<tu>{variants(unit)}</tu>" for unit in units)
    return f'<tmx><header srclang="en"/><body>{body}</body></tmx>'


MEMORY = tmx([{"en": "The valve is not translated."}, *({"en": a, "fr": b} for a, b in PAIRS)])
ROWS = "\n".join(f"{n},{a},{b}" for n, (a, b) in enumerate(PAIRS))
LAYOUTS = {
    "memory": {"a.tmx": MEMORY},
    "table": {"a.csv": f"id,en-GB,French\n{ROWS}"},
    "unnamed columns": {"a.csv": f"id,source,target\n{ROWS}"},
    "catalogue": {"a.po": "".join(f'msgid "{a}"\nmsgstr "{b}"\n\n' for a, b in PAIRS)},
    "documents": {
        "en/guide.txt": " ".join(a for a, _ in PAIRS),
        "fr/guide.txt": " ".join(b for _, b in PAIRS),
    },
}


@pytest.fixture
def opened(tmp_path):
    def opened(files, **options):
        for name, text in files.items():
            (tmp_path / "text" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "text" / name).write_text(text, "utf-8")
        options = {"language": "en", "decisions": tmp_path / "d.jsonl", "warn": print} | options
        return Corpus(tmp_path / "text", **options)

    return opened


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_line_has_its_translation(opened, layout):
    lines = opened(LAYOUTS[layout]).kwic("fuel pump").rows()
    assert [line["translation"] for line in lines] == [b for _, b in PAIRS[:4]]
    assert lines[0]["equivalent"] == "pompe à carburant"


def test_rivals_show_with_scores_that_can_be_worked(opened):
    found = opened(LAYOUTS["memory"]).equivalents("fuel pump").equivalents
    assert [(each.term, each.count, each.score) for each in found] == [
        ("pompe à carburant", 3, 3 / 4),
        ("pompe à essence", 1, 1 / 4),
    ]


def test_only_the_selected_documents_count(opened):
    corpus = opened(LAYOUTS["table"], where="id<1")
    found = corpus.equivalents("fuel pump")
    assert (found.segments, [(each.count, each.total) for each in found.equivalents]) == (
        1,
        [(1, 1)],
    )


def test_untranslated_and_fuzzy_segments_have_no_translation(opened):
    targets = [
        "<target>La vanne est ouverte.</target>",
        "<target>The valve is open.</target>",
        '<target state-qualifier="fuzzy-match">La vanne est fermée.</target>',
        "",
    ]
    body = "".join(
        f"<trans-unit><source>The valve is open.</source>{t}</trans-unit>" for t in targets
    )
    text = f'<xliff><file source-language="en" target-language="fr">{body}</file></xliff>'
    lines = opened({"a.xlf": text}).kwic("valve").lines
    assert [line.translation for line in lines] == ["La vanne est ouverte.", "", "", ""]


def test_what_is_needed_is_said(opened):
    plain = opened({"a.txt": PAIRS[0][0]})
    assert "translation" not in plain.kwic("pump").rows()[0]
    with pytest.raises(QueryError, match="no translations"):
        plain.equivalents("pump")
    several = opened({"b.tmx": tmx([{"en": "The pump.", "fr": "La pompe.", "de": "Die Pumpe."}])})
    with pytest.raises(QueryError, match="--target fr or de"):
        several.equivalents("pump")
    with pytest.raises(QueryError, match="no translations into “nl”"):
        several.with_settings(target="Dutch").equivalents("pump")


def numbered(seed, frames):
    draw = random.Random(seed)
    return [draw.choice(frames).format(draw.randrange(999), draw.randrange(999)) for _ in range(40)]


def test_a_missing_sentence_is_passed_over_and_a_wrong_document_is_left(opened):
    english = [
        "The pump {} is in the room {}.",
        "We have to clean the {} pumps of the ship {} now.",
    ]
    french = ["La pompe {} est dans la salle {}.", "Il faut nettoyer les {} pompes du navire {}."]
    ours, theirs = numbered(1, english), numbered(1, french)
    files = {"a.en.txt": ours, "a.fr.txt": theirs[:9] + theirs[10:]}
    files |= {"b.en.txt": numbered(2, english), "b.fr.txt": numbered(3, french)}
    found = opened({name: " ".join(text) for name, text in files.items()}).kwic("pump")
    assert [line.translation for line in found.lines] == [*theirs[:9], "", *theirs[10:], *[""] * 40]
    assert "b.fr.txt" in found.notes[0]


def findings(corpus):
    return [(f.kind, f.term, f.used, f.translations) for f in corpus.check().listed]


def test_check_wants_an_approved_term_in_any_inflection(opened):
    corpus = opened(LAYOUTS["memory"])
    corpus.translate("fuel pump", "pompe à carburant")
    corpus.translate("fuel", "carburant")
    assert findings(corpus) == [("translation", "fuel pump", "", (PAIRS[1][1],))]
    corpus.translate("fuel pump", "pompe à essence", status="deprecated")
    assert findings(corpus) == [("translation", "fuel pump", "pompe à essence", (PAIRS[1][1],))]
    corpus.translate("fuel pump", "pompe à essence", status="admitted")
    assert findings(corpus) == []


def test_an_agreeing_participle_and_a_kept_acronym_are_no_findings(opened):
    pairs = [
        ("Show the untracked files.", "Afficher les fichiers non suivis."),
        ("The engine control unit (ECU) is new.", "Le calculateur est neuf."),
        ("The ECU reads the engine control unit.", "Il lit le calculateur."),
        ("The ECU is hot.", "Cet ECU est chaud."),
    ]
    corpus = opened({"a.tmx": tmx({"en": a, "fr": b} for a, b in pairs)})
    corpus.translate("untracked file", "fichier non suivi")
    corpus.translate("engine control unit", "calculateur")
    assert "ECU" in corpus.entry("engine control unit").variants
    assert findings(corpus) == []


def test_check_finds_what_a_new_delivery_has_left_behind(opened):
    corpus = opened({"a.txt": "A fuel pump is a device that moves fuel. The valve is shut."})
    corpus.accept("fuel pump", definition=corpus.sentences("fuel pump").definitions[0])
    corpus.accept("valve")
    assert findings(corpus) == []
    corpus = opened({"a.txt": "A fuel pump is a device that lifts fuel."})
    assert [each[:2] for each in findings(corpus)] == [
        ("quotation", "fuel pump"),
        ("absent", "valve"),
    ]


def test_a_client_corrects_the_workbook(opened, tmp_path):
    corpus, path = opened(LAYOUTS["memory"]), tmp_path / "g.xlsx"
    corpus.translate("fuel pump", "pompe à carburant")
    corpus.export(corpus.glossary(), path)
    book = openpyxl.load_workbook(path)
    (sheet,) = book
    header, row = sheet.values
    assert header[:4] == ("id", "English", "French", "status")
    assert all(row)
    assert "fullForm" not in row
    sheet.append([row[0], "water pump", "pompe à eau", "accepted"])  # A copied row.
    book.save(path)
    corpus.import_terms(path)
    sheet.delete_rows(3)
    sheet["B2"], sheet["C2"] = "petrol pump", "pompe à essence"
    book.save(path)
    assert corpus.import_terms(path).to_dict()["conflicts"] == []
    entries = corpus.glossary().listed
    assert [(e.id == row[0], e.term, [t.term for t in e.translations]) for e in entries] == [
        (True, "petrol pump", ["pompe à essence"]),
        (False, "water pump", ["pompe à eau"]),
    ]


@pytest.mark.parametrize("ending", ["xlsx", "csv", "tbx"])
def test_every_language_comes_back(opened, tmp_path, ending):
    corpus, path = opened(LAYOUTS["memory"]), tmp_path / f"g.{ending}"
    corpus.translate("fuel pump", "pompe à carburant")
    corpus.translate("fuel pump", "pompe à essence", status="deprecated")
    corpus.with_settings(target="de").translate("gasket", "Dichtung")
    corpus.with_settings(target="de").translate("gasket", "Dichtring")
    corpus.export(corpus.glossary(), path)
    other = opened({}, decisions=tmp_path / "other.jsonl")
    other.import_terms(path)
    before, after = (
        [(e.id, e.term, {(t.language, t.term, t.status) for t in e.translations}) for e in each]
        for each in (corpus.glossary().listed, other.glossary().listed)
    )
    assert before == after
    if ending == "tbx":
        assert etree.parse(path).xpath("//tig[not(termNote[@type='partOfSpeech'])]") == []


def test_the_lines_behind_any_count_have_their_translations(opened):
    corpus = opened(LAYOUTS["memory"])
    found = [
        corpus.collocate_lines("water", "pump"),
        corpus.ngram_lines(["water", "pump"]),
        corpus.phrase_lines("water pump"),
        corpus.use_lines("water"),
        corpus.word_lines("water"),
        corpus.trend_lines("water", "a.tmx"),
    ]
    assert [each.lines[0].translation for each in found] == [PAIRS[4][1]] * len(found)


def memory(opened, pairs, code="fr"):
    return opened({"a.tmx": tmx({"en": a, code: b} for a, b in pairs)})


def offers(corpus, term):
    return [(each.term, each.count) for each in corpus.equivalents(term).equivalents]


def test_check_leaves_verbs_commands_and_inflected_loans(opened):
    pairs = [
        ("The merge has failed.", "La fusion a échoué."),
        ("We cannot merge these files.", "Impossible de fusionner ces fichiers."),
        ("Merge the branch.", "Fusionner la branche."),
        ("Run git merge again.", "Relancez git merge."),
        ("The merge is done.", "Le merge est fini."),
        ("Write the commit graph.", "Écrire le graphe de commit."),
    ]
    corpus = memory(opened, pairs)
    corpus.translate("merge", "fusion")
    corpus.define("merge", pos="noun")
    corpus.translate("commit graph", "graphe de commits")
    assert findings(corpus) == [("translation", "merge", "", (pairs[4][1],))]


def test_check_finds_a_translation_in_a_plural_that_is_written_as_a_name(opened):
    pairs = [
        ("The account is empty.", "Le compte est vide."),
        ("Open the account page.", "Ouvrez la page Comptes."),
    ]
    corpus = memory(opened, pairs)
    corpus.translate("account", "compte")
    assert findings(corpus) == []
    corpus.translate("account", "compte", status="deprecated")
    assert findings(corpus) == [("translation", "account", "compte", tuple(b for _, b in pairs))]


def test_what_opens_a_segment_is_no_speaker(opened):
    colours = {"red": "rouge", "blue": "bleu", "green": "vert", "black": "noir"}
    pairs = [(f"Border: set to {a}", f"Bordure : mettre en {b}") for a, b in colours.items()]
    assert offers(memory(opened, pairs), "border") == [("bordure", 4)]


def test_a_negative_prefix_takes_its_negator(opened):
    pairs = [
        ("The bracket is unmatched.", "Le crochet est sans correspondance."),
        ("The quote is unmatched.", "Le guillemet est sans correspondance."),
        ("Go on without index.", "Continuer sans index."),
        ("The index is new.", "Cet index est neuf."),
    ]
    corpus = memory(opened, pairs)
    assert offers(corpus, "unmatched") == [("sans correspondance", 2)]
    assert offers(corpus, "index") == [("index", 2)]


def test_an_equivalent_has_its_dictionary_form(opened):
    pairs = [
        ("The national law is strict.", "Het nationale recht is streng."),
        ("We follow the national law.", "Wij volgen het nationale recht."),
        ("The second protocol is new.", "Het tweede protocol is nieuw."),
        ("We sign the second protocol.", "Wij tekenen het tweede protocol."),
        ("He reads the paper.", "Hij leest de National."),
    ]
    corpus = memory(opened, pairs, "nl")
    assert offers(corpus, "national law") == [("nationaal recht", 2)]
    assert offers(corpus, "second protocol") == [("tweede protocol", 2)]


def test_a_compound_is_cut_into_words_that_the_corpus_has(opened):
    text = "De groep heeft een kleur. De kleur van de groep is een groepskleur. Het tuinhek viel."
    index = opened({"a.txt": text}, language="nl")._open.index
    parts = dict(zip(index.lemmas.tolist(), parts_of_lemmas(index), strict=True))
    assert (parts["groepskleur"], parts["tuinhek"]) == (("groep", "kleur"), ("tuinhek",))


def test_a_deleted_row_is_named_and_its_entry_kept(opened, tmp_path):
    corpus, path = opened(LAYOUTS["memory"]), tmp_path / "g.csv"
    for term, translation in (("cable", "câble"), ("engine", "moteur"), ("fuel", "carburant")):
        corpus.translate(term, translation)
    corpus.export(corpus.glossary(), path)
    path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:-1]))
    assert "lacks 1 of yours" in corpus.import_terms(path).summary()
    assert len(corpus.glossary().listed) == 3


def test_a_fragment_grows_to_the_phrase_that_goes_with_the_term(opened):
    whole = ("Clean the worktree.", "Nettoyer cet arbre de travail.")
    corpus = memory(opened, [whole] * 3 + [("The tree is tall.", "Cet arbre est haut.")])._open
    hits, phrases = phrase_hits(corpus.selection, "worktree"), aligned_of(corpus).uses("arbre")[:3]
    found = settled(corpus, hits, Hits(phrases.starts, phrases.starts + np.array([3, 3, 1])))
    assert (found.ends - found.starts).tolist() == [3, 3, 3]


def test_a_common_word_that_was_linked_once_is_not_likely():
    counts = {"fichier": (40, 50), "dossier": (1, 2), "faire": (1, 30)}
    found = tuple(Equivalent(term, (), *own, 0, NO_HITS) for term, own in counts.items())
    assert Equivalents("file", "fr", 42, 3, found, NO_HITS).likely == found[:2]

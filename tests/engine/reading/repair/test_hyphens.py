import pytest

from engine.languages.language import language_named
from engine.reading.repair.hyphens import heal, join_lines, mend


def healed(broken, elsewhere="", language="en"):
    joined = join_lines(f"{elsewhere} | a {broken} b".split("\n"))
    return heal(joined, language_named(language)).split("| a ")[1][:-2]


@pytest.mark.parametrize(
    ("broken", "whole"),
    [
        ("inter-\nnational", "international"),
        ("Inter-\n  national", "International"),
        ("INTER-\nNATIONAL", "INTERNATIONAL"),
        ("inter\xad\nnational", "inter\xadnational"),
        ("inter\u2010\nnational", "international"),
        ("bronchiec-\ntasis", "bronchiectasis"),
        ("pho-\nto", "photo"),
        ("col-\nor", "color"),
        ("long-\nrun", "long-run"),
        ("part-\ntime", "part-time"),
        ("two-\npronged", "two-pronged"),
        ("on-\nthe-spot", "on-the-spot"),
        ("Crx-/-\nmice", "Crx-/- mice"),
        ("COVID-\n19", "COVID-19"),
        ("anti-\nAmerican", "anti-American"),
        ("X-\nray", "X-ray"),
        ("up-\nto-date", "up-to-date"),
        ("pre-\nand post-war", "pre- and post-war"),
        ("two-\nto three-year", "two- to three-year"),
        ("wait -\nthen", "wait - then"),
        ("wait --\nthen", "wait -- then"),
    ],
)
def test_a_hyphen_with_no_evidence(broken, whole):
    assert healed(broken) == whole


@pytest.mark.parametrize("spelling", ["co-operate", "cooperate"])
def test_the_document_s_own_spelling_decides(spelling):
    assert healed("co-\noperate", f"They {spelling.title()}.") == spelling


def test_a_document_that_never_splits_words_keeps_its_hyphens():
    compounds = "the long-run view and the long-\nrun cost, " * 5
    assert healed("co-\noperate", compounds) == "co-operate"
    assert healed("co-\noperate") == "cooperate"


def test_an_unclear_word_goes_the_way_of_the_clear_ones():
    assert healed("tet-\nresponsive", "the long-\nrun cost") == "tet-responsive"
    assert healed("tet-\nresponsive", "the inter-\nnational cost") == "tetresponsive"


@pytest.mark.parametrize(
    ("language", "broken", "whole"),
    [
        ("de", "Wärme-\npumpe", "Wärmepumpe"),
        ("de", "Bremsscheiben-\nhalter", "Bremsscheibenhalter"),
        ("de", "Ein-\nund Ausgang", "Ein- und Ausgang"),
        ("de", "Nord-\nAmerika", "Nord-Amerika"),
        ("nl", "warmte-\nwisselaar", "warmtewisselaar"),
        ("nl", "in-\nen uitvoer", "in- en uitvoer"),
        ("fr", "déve-\nloppement", "développement"),
        ("fr", "porte-\nmonnaie", "porte-monnaie"),
        ("fr", "dit-\nil", "dit-il"),
        ("es", "desa-\nrrollo", "desarrollo"),
        ("it", "svi-\nluppo", "sviluppo"),
        ("none", "inter-\nnational", "international"),
    ],
)
def test_each_language_judges_its_own_hyphens(language, broken, whole):
    assert healed(broken, language=language) == whole


@pytest.mark.parametrize(
    ("language", "text", "mended"),
    [
        ("en", "a con- denser and a Tur- bine", "a condenser and a Turbine"),
        ("en", "a frob- nicator, the frobnicator", "a frobnicator, the frobnicator"),
        ("en", "the long- run, a long-run cost", "the long-run, a long-run cost"),
        ("en", "good informati- on", "good information"),
        ("en", "pre- and post-war, over- or under-fed", None),
        ("en", "I told her- on Monday", None),
        ("en", "it was cold- nobody came", None),
        ("en", "short- versus long-term", None),
        ("nl", "boekhoud- en auditregels", None),
        ("de", "die Ent- wicklung", "die Entwicklung"),
        ("de", "Ein- und Ausgang, Vor- oder Nachteil", None),
    ],
)
def test_a_gap_after_a_hyphen_is_closed_only_inside_a_word(language, text, mended):
    assert mend(text, language_named(language)) == (mended or text)

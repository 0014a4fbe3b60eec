import pytest

from engine.input.hyphens import heal, join_lines


def healed(broken, elsewhere=""):
    return heal(join_lines(f"{elsewhere} | a {broken} b".split("\n"))).split("| a ")[1][:-2]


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

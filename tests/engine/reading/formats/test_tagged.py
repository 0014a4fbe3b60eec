import pytest

PLAIN = [[("Old", "ADJ"), ("mills", "NOUN"), ("turn", "VERB"), (".", "PUNCT")]] * 2


def tagged(document):
    return [[(token.form, token.upos) for token in sentence] for sentence in document.sentences]


@pytest.mark.parametrize(
    "sentence",
    [
        "Old_JJ mills_NNS turn_VBP ._.\n",
        "Old_ADJ mills_NOUN turn_VERB ._PUNCT ",
        "\tOld/jj-tl mills/nns turn/vb ./.\n\n",
        "<s>\nOld_AJ0 mills_NN2 turn_VVB ._PUN\n</s>\n",
        "Old\tJJ\told\nmills\tNNS\tmill\nturn\tVVP\tturn\n.\tSENT\t.\n",
        "<s>\nOld\told\tADJA\nmills\tmill\tNN\nturn\tturn\tVVFIN\n<g/>\n.\t.\t$.\n</s>\n",
        "Old\tADJ\nmills\tNOM\nturn\tVER:pres\n.\tSENT\n\n",
    ],
)
def test_tagged_text_is_known_by_its_content(write, documents, sentence):
    (document,) = documents(write("a.txt", sentence * 2))
    assert tagged(document) == PLAIN
    assert [token.space_after for token in document.sentences[0]] == [True, True, False, True]


def test_a_vertical_file_gives_documents_fields_and_lemmas(write, documents):
    words = "<s>\nR&amp;D\tNN\tR&amp;D-n\npays\tVVZ\tpay-v\n</s>\n"
    content = f'<corpus>\n<doc id="a" year=\'1990\'>\n{words}</doc>\n<doc id="b">\n{words}'
    first, second = documents(write("a.vert", content))
    assert (first.name, first.fields) == ("a.vert:a", {"file": "a.vert", "id": "a", "year": "1990"})
    assert [token[:2] for token in second.sentences[0]] == [("R&D", "R&D"), ("pays", "pay")]


@pytest.mark.parametrize(
    "text",
    [
        "Set MAX_SIZE and API_KEY in the user_config file, and/or pass in_place.",
        "heat_pump fuel_cell log_in opt_in read_at",
        "USER_IN\nSEND_TO\nITEM_NUM\nAXIS_X\n",
        "km/h and/or I/O he/she in/out",
        "mill\tNOUN\nturn\tVERB\nold\tADJ\n",
        "\tThe mill turns.\n\tIt is old.\n",
    ],
)
def test_other_text_is_not_taken_for_tagged(write, documents, text):
    assert documents(write("a.txt", text))[0].text.split() == text.split()


def test_preprocessed_text_keeps_its_tags(lines):
    text = "old_JJ mills_NNS turn_VBP ._."
    assert lines("a.txt", text, preprocessed=True) == [text]


@pytest.mark.parametrize(
    ("sentence", "upos"),
    [
        ("It_PRP will_MD turn_VB ._.", "AUX"),
        ("The_AT first_MD mill_NN1 ._.", "ADJ"),
        ("And_CC it_PRP turns_VBZ ._.", "PRON"),
        ("Flour_NN0 in_PRP sacks_NN2 ._PUN", "ADP"),
        ("Sacks_NN2 of_PRF flour_NN0 ._PUN", "ADP"),
        ("Dreht_VVFIN sich_PRF das_ART Rad_NN ?_$.", "PRON"),
        ("Because_II21 of_II22 rain_NN1 ._.", "ADP"),
    ],
)
def test_a_tag_means_what_its_own_tagset_says(write, documents, sentence, upos):
    (document,) = documents(write("a.txt", sentence))
    assert tagged(document)[0][1][1] == upos

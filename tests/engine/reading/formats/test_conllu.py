import pytest

from engine.reading.documents import TaggedToken


def conllu(*rows):
    def line(row):
        number, form, lemma, upos, xpos, misc = row.split()
        return "\t".join([number, form, lemma, upos, xpos, *"____", misc])

    return "# text = An example\n" + "\n".join(map(line, rows)) + "\n\n"


@pytest.mark.parametrize("name", ["a.conllu", "unnamed"])
def test_words_keep_their_lemmas_tags_and_spacing(write, documents, name):
    english = conllu(
        "1 Cars car NOUN NNS _",
        "2-3 don't _ _ _ SpaceAfter=No",
        "2 do do AUX VBP _",
        "3 n't not PART RB _",
        "3.1 go go VERB VB _",
        "4 . . PUNCT . _",
    )
    french = conllu("1-2 du _ _ _ _", "1 de de ADP _ _", "2 le _ _ _ _")
    (document,) = documents(write(name, english + french.rstrip()))
    assert document.sentences == (
        (
            TaggedToken("Cars", "car", "NOUN", "NNS", True),
            TaggedToken("do", "do", "AUX", "VBP", False),
            TaggedToken("n't", "not", "PART", "RB", False),
            TaggedToken(".", ".", "PUNCT", ".", True),
        ),
        (TaggedToken("du", "de", "ADP", "", True),),
    )


@pytest.mark.parametrize("line", ["plain words", "x\ta\tb\tc", "1\tword"])
def test_a_bad_line_is_named(refusal, line):
    assert "line 4" in refusal("a.conllu", conllu("1 Go go VERB VB _") + line)


def test_comments_alone_are_no_text(refusal):
    assert "no text" in refusal("a.conllu", "# sent_id = 1\n")


def test_each_newdoc_is_a_document(write, documents):
    sentence = conllu("1 Go go VERB VB _")
    content = f"# newdoc id = a1\n# meta::genre = news\n{sentence * 2}# newdoc\n{sentence}"
    assert [
        (d.name, len(d.sentences), d.fields) for d in documents(write("a.conllu", content))
    ] == [
        ("a.conllu:a1", 2, {"file": "a.conllu", "newdoc": "a1", "genre": "news"}),
        ("a.conllu:2", 1, {"file": "a.conllu", "newdoc": "2"}),
    ]

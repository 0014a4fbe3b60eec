import pytest

from engine.index.selection import Selection
from tests.engine.selections import corpus_over


def test_a_linked_phrase_stands_alone_where_both_its_noun_phrases_are_whole(terms_in):
    terms = terms_in(["angle of attack", "steep angle of attack"])
    verdict = terms.why("angle of attack")
    assert (verdict.alone, verdict.total) == (1, 2)
    assert list(terms.term_lines("angle of attack", alone=True)._found.starts) == [4]
    assert terms_in(["angle of attack"] * 2, method="paper").why("angle of attack").term is None


def test_a_name_is_the_longest_chain(terms_in):
    name = "Court of Justice of the European Union"
    terms = terms_in([name])
    assert terms.why(name).accepted
    assert terms.why("Justice of the European Union").term is None


@pytest.mark.parametrize(
    ("language", "sentence", "term"),
    [
        ("en", "Managers watch the return on equity.", "return on equity"),
        ("en", "They plot the quantity supplied.", "quantity supplied"),
        ("en", "They plot the income per capita.", "income per capita"),
        ("en", "He became the surgeon general.", "surgeon general"),
        ("en", "We state the law of diminishing returns.", "law of diminishing returns"),
        ("en", "We saw a population I star.", "population I star"),
        ("en", "The doctor found a stage 3 tumour.", "stage 3 tumour"),
        ("en", "We read a book about Henry VIII.", "Henry VIII"),
        ("en", "The sample contained S. aureus.", "S. aureus"),
        ("fr", "Il règle la pression du gaz.", "pression du gaz"),
        ("fr", "Elle répare une pompe à chaleur.", "pompe à chaleur"),
        ("fr", "Ils mesurent la qualité de l'air.", "qualité de l'air"),
        ("es", "Ellos miden la calidad del aire.", "calidad del aire"),
        ("de", "Wir prüfen den hydraulischen Antrieb.", "hydraulischer Antrieb"),
        ("nl", "Zij belt de kamer van koophandel.", "kamer van koophandel"),
    ],
)
def test_each_language_has_its_patterns(terms_of, language, sentence, term):
    terms = terms_of(f"{sentence} " * 3, language=language)
    assert (term, 3) in {(row.term, row.total) for row in terms.terms()}
    assert terms.why(term).term.term == term


def test_adjectives_and_verbs_are_rows_of_their_own_class(terms_of):
    terms = terms_of(
        "We anneal the steel. They annealed the wire. The wire is ferritic. It is ferritic steel."
    )
    (verb,), (adjective,) = (terms.terms(word_class=each) for each in ("verb", "adjective"))
    assert (verb.term, verb.pos, verb.forms) == ("anneal", "verb", ("anneal", "annealed"))
    assert (adjective.term, adjective.total) == ("ferritic", 2)
    assert terms.why("annealed").term == verb
    assert terms.term_lines("ferritic").total == 2
    assert {row.pos for row in terms.terms(word_class="noun")} == {"noun"}


def test_a_word_that_is_often_a_noun_has_the_nouns_row(terms_of):
    row = terms_of("We weld the pipe. They welded the rod. The weld is strong.").why("weld").term
    assert (row.pos, row.total) == ("noun", 1)


def test_one_stray_use_does_not_free_a_fragment(terms_in):
    terms = terms_in(["carbon steel pipe"] * 6 + ["steel pipe"])
    verdict = terms.why("steel pipe")
    assert (verdict.accepted, verdict.rules[0].passed) == (False, False)
    assert "6 of its 7 uses" in verdict.reason
    assert terms_in(["fuel pump gasket"] * 6 + ["fuel pump"] * 2).why("fuel pump").accepted


def test_an_adjective_that_belongs_to_one_phrase_is_a_fragment(terms_in):
    assert "fragment" in terms_in(["vernal equinox"] * 5).why("vernal").reason
    assert terms_in(["vernal equinox", "vernal pool"] * 3).why("vernal").accepted


def test_a_command_is_code(terms_of):
    terms = terms_of(
        "We read about rsync(1). We like rsync. We ran the tar -x there. We ran dpkg-deb. "
        "We mended the pump (1). We mended the valve - twice."
    )
    found = {row.term: row.is_code for row in terms.terms(rejected=True)}
    assert [found[term] for term in ("rsync", "tar", "dpkg-deb")] == [True] * 3
    assert [found[term] for term in ("pump", "valve")] == [False] * 2


def test_a_noun_need_not_stand_alone_but_a_phrase_must(terms_in):
    terms = terms_in(["rusty fuel manifold", "dirty fuel manifold", "hot manifold"])
    assert terms.why("manifold").accepted
    assert not terms.why("fuel manifold").accepted


def test_filters_for_names_code_frequency_and_documents(terms_of):
    shared = "We set the max_depth of the parser. We wrote to the Apache Foundation. "
    terms = terms_of(shared + "We fixed the lexer. " * 3, shared)

    def listed(**chosen):
        rows = terms.terms(rejected=True, word_class="noun", **chosen)
        return {row.term for row in rows} & {"max_depth", "parser", "Apache Foundation", "lexer"}

    assert listed() - listed(names=False) == {"Apache Foundation"}
    assert listed() - listed(code=False) == {"max_depth"}
    assert listed() - listed(min_documents=2) == listed(min_count=3) == {"lexer"}
    assert [terms.why(text).term.documents for text in ("parser", "lexer")] == [2, 1]


def test_a_tagged_file_in_a_further_language_has_terms(index_of):
    words = [("a", "DET"), ("bomba", "NOUN"), ("parou", "VERB")]
    lines = (f"{n}\t{w}\t{w}\t{tag}\t_\t_\t_\t_\t_\t_\n" for n, (w, tag) in enumerate(words, 1))
    index = index_of(("".join(lines) + "\n") * 2, language="pt", suffix=".conllu")
    assert corpus_over(Selection(index)).why("bomba").accepted

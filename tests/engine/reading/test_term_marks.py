"""What each format marks as a term, from its reader to the flags of the index."""

import numpy as np
import pytest

from engine.index.flags import Flag
from engine.index.splitter import BlockSplitter
from engine.languages.language import language_named
from engine.reading.term_marks import TERM, as_term

W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
ODF = (
    'xmlns:o="urn:oasis:names:tc:opendocument:xmlns:office:1.0" xmlns:s="urn:s" xmlns:t="urn:t" '
    'xmlns:f="urn:f"'
)
FILES = {
    "bold.html": "<h1>Seals</h1><p>A <b>head <i>gasket</i></b> seals.</p><dl><dt>shim<dd>A spacer.",
    "docbook.html": '<p>A <em class="firstterm">head gasket</em> seals a <dfn>shim</dfn>.',
    "menu.html": '<p><a href="a"><b>Next</b></a><p><b><a href="b">head gasket</a> shim</b>',
    "table.html": "<table><tr><td>head gasket<td>A seal<tr><td>shim<td>A spacer</table>"
    "<table><tr><td>one<td>two<td>three</table>",
    "a.md": "# Seals\n\nA **head gasket** *seals*.\n\nshim\n: A spacer.\n",
    "plain.rst": "A **head gasket** *seals*.\n\nshim\n   A spacer.\n",
    "roles.rst": "A **head gasket** ``seals`` a :dfn:`shim`.\n",
    "a.tex": r"A \textbf{head gasket} seals. \item[shim] A spacer.",
    "a.rtf": r"{\rtf1 A {\b head gas}{\b ket} seals a \b shim\b0  here.\par}",
    "docbook.xml": "<book><para>A <firstterm>head gasket</firstterm> seals.</para>"
    "<glossentry><glossterm>shim</glossterm><para>A spacer.</para></glossentry></book>",
    "tei.xml": "<TEI><text><body><p>A <term>head <hi>gasket</hi></term> seals.</p>"
    '<list type="gloss"><label>shim</label><item>A spacer.</item></list></body></text></TEI>',
    "a.fodt": f'<o:document {ODF}><o:automatic-styles><s:style s:name="T1">'
    '<s:text-properties f:font-weight="bold"/></s:style></o:automatic-styles><o:body><o:text>'
    '<t:h t:style-name="T1">Seals</t:h>'
    '<t:p>A <t:span t:style-name="T1">head gasket</t:span> seals.</t:p><t:table><t:table-row>'
    "<t:table-cell><t:p>shim</t:p></t:table-cell><t:table-cell><t:p>A spacer</t:p></t:table-cell>"
    "</t:table-row></t:table></o:text></o:body></o:document>",
}


def marked_words(text):
    block = (splitter := BlockSplitter(False, language_named("en"))).begin(text)()
    forms = np.array(list(splitter.forms))[block.forms]
    return [form for form in forms[block.flags[:-1] & Flag.TERM > 0] if form.isalpha()]


@pytest.mark.parametrize("name", FILES)
def test_bold_words_and_the_heads_of_entries_are_marked(name, write, documents):
    (document,) = documents(write(name, FILES[name]))
    assert marked_words(document.text) == ["head", "gasket", "shim"]


def test_word_marks_bold_runs_and_left_cells_but_no_heading(write, documents, zipped):
    def run(text, bold=""):
        return f'<w:r><w:rPr>{bold}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'

    cells = "".join(f"<w:tc><w:p>{run(text)}</w:p></w:tc>" for text in ("shim", "A spacer"))
    runs = run("A ") + run("head gas", "<w:b/>") + run("ket", "<w:b/>")
    runs += run(" seals.", '<w:b w:val="0"/>')
    body = f"<w:body><w:p>{runs}</w:p><w:tbl><w:tr>{cells}</w:tr></w:tbl></w:body>"
    link = '<Relationship Id="a" Type="x/officeDocument" Target="word/document.xml"/>'
    file = zipped(
        {
            "_rels/.rels": f"<Relationships>{link}</Relationships>",
            "word/document.xml": f"<w:document {W}>{body}</w:document>",
        }
    )
    (document,) = documents(write("a.docx", file))
    assert marked_words(document.text) == ["head", "gasket", "shim"]


@pytest.mark.parametrize(
    "page",
    [
        "<p><b>Un</b>likely that l'<b>arbre</b> or a read/write <b>head</b> is <b>E.</b> coli",
        "<p>The <b>inter-\nnational</b> trade, and inter-\n<b>national</b> <b>ex- changer</b> law",
        "<p><b>Ann:</b> We left.<p><b>Bob:</b> So did we.<p><b>Ann:</b> Good.<p><b>Bob:</b> Yes.",
        "<p>The seal of the engine that we built<br><b>last year</b> has worn out at the<br>rim.",
        "<p>The <b>crÃ¨che</b> is the <b>XIX</b><sup>e</sup> that opened.",
    ],
)
def test_bold_changes_no_token(page, write, documents):
    def split(markup):
        splitter = BlockSplitter(False, language_named("en"))
        block = splitter.begin(documents(write("a.html", markup))[0].text)()
        return splitter.forms, block.forms.tolist(), (block.flags & ~np.uint8(Flag.TERM)).tolist()

    assert split(page) == split(page.replace("<b>", "").replace("</b>", ""))


def test_a_mark_outlasts_a_repair(write, documents):
    (document,) = documents(write("a.html", "<p>An inter-\nnational <b>head gasket</b> seals."))
    assert "international" in document.text
    assert marked_words(document.text) == ["head", "gasket"]


def test_a_stray_mark_in_plain_text_marks_nothing():
    assert marked_words(f"A {TERM} thin\0{as_term('shim')} _fits_ here") == ["shim"]

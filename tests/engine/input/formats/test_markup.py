import pytest

PAGE = """<!DOCTYPE html><html><head><title>Site</title><style>p { margin: 0 }</style></head>
<body><nav><a href="/">Home</a></nav><h1>Disc brakes</h1><!-- draft -->
<p class="lead">The <b>pad</b>s grip the
   rotor &amp; slow it.<sup class="reference">[1]</sup><script>track()</script>
<p>Call <code>brake_now()</code> twice.<pre>int main() {}</pre>
<ul><li>front axle<li>rear axle</ul><table><tr><td>drum<td>disc</table>
<p>Ann Lee<br>Leeds<p hidden>Secret<footer>Copyright</footer>"""


@pytest.mark.parametrize("name", ["a.html", "a.HTM", "unnamed"])
def test_a_page_gives_only_its_prose(lines, name):
    assert lines(name, PAGE) == [
        "Disc brakes",
        "The pads grip the rotor & slow it.",
        "Call … twice.",
        *("front axle", "rear axle", "drum", "disc", "Ann Lee", "Leeds"),
    ]


def test_a_page_is_read_in_the_encoding_that_it_declares(lines):
    page = '<meta charset="iso-8859-2"><p>Łódź'.encode("iso-8859-2")
    assert lines("a.html", page) == ["Łódź"]


@pytest.mark.parametrize("layout", ["<pre>{}\n{}</pre>", "<p>{}<br>\n{}</p>"])
def test_prose_that_was_wrapped_inside_a_page_is_unwrapped(lines, layout):
    halves = "It was a long road, and the old car", "was slow to climb it."
    assert lines("a.html", layout.format(*halves)) == [" ".join(halves)]


def test_deep_nesting_in_a_page_loses_no_text(lines):
    assert lines("a.html", "<div>" * 5000 + "Deep." + "</div>" * 5000 + "End.") == ["Deep.", "End."]


def test_markdown_gives_only_its_prose(lines):
    source = (
        "---\nlayout: post\n---\n# Disc *brakes* {#discs}\n"
        "The [pads](http://example.org/pads) cost $5 or $6 in inter-\nnational trade.[^1]\n\n"
        "```python\nimport brakes\n```\n\n![](rotor.png)\n\n"
        "- [x] run `make` when $x^2$ grows\n\n| drum | disc |\n|---|---|\n| old | new |\n\n"
        "[^1]: Before tax.\n"
    )
    assert lines("a.md", source) == [
        "Disc brakes",
        "The pads cost $5 or $6 in international trade.",
        "run … when … grows",
        *("drum", "disc", "old", "new", "Before tax."),
    ]


def test_xml_elements_inside_a_sentence_stay_in_it(lines):
    source = """<?xml version="1.0" encoding="ISO-8859-1"?><TEI xmlns="urn:example">
    <teiHeader><title>Catalogue entry</title></teiHeader><head>Cafés</head>
    <p>The <term type="x">brake</term> pad<!-- sic -->s
       wear<lb/>out.</p><row><a>drum</a><z><![CDATA[disc & pad]]></z></row>
    <s><w>It</w><w>is</w><w>n't</w><w>new</w><c>.</c></s></TEI>"""
    assert lines("a.xml", source.encode("latin-1")) == [
        *("Cafés", "The brake pads wear out.", "drum", "disc & pad", "It isn't new."),
    ]


def test_an_xml_element_may_hold_a_plain_document(lines):
    source = "<doc>\nBrakes\nThe pads grip the rotor.\n</doc>"
    assert lines("a.xml", source) == ["Brakes", "The pads grip the rotor."]


def test_xml_entities_are_not_expanded(write, lines):
    other = write("other.txt", "private").as_uri()
    source = (
        f'<!DOCTYPE d SYSTEM "absent.dtd" [<!ENTITY a "expanded"><!ENTITY b SYSTEM "{other}">]>'
        "<d>One &a; &b; caf&eacute; &amp; &#233;.</d>"
    )
    assert lines("a.xml", source) == ["One café & é."]


def test_bad_xml_is_refused_with_its_line(refusal):
    assert "line 2" in refusal("a.xml", "<d>\n<p>Text.</d>")
    assert "depth" in refusal("a.xml", "<d>" * 5000 + "</d>" * 5000)

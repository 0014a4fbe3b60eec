import pytest

PAGE = """<!DOCTYPE html><html><head><title>Site</title><style>p { margin: 0 }</style></head>
<body><nav><a href="/">Home</a></nav><h1>Disc brakes</h1><!-- draft -->
<p class="lead">The <b>pad</b>s grip the
   rotor &amp; slow it.<sup class="reference">[1]</sup><script>track()</script>
<p>Call <code>brake_now()</code> twice.<pre>int main() {}</pre>
<ul><li>front axle<li>rear axle</ul><table><tr><td>drum<td>disc</table>
<p>Ann Lee<br>Leeds<p hidden>Secret<footer>Copyright</footer>"""


@pytest.mark.parametrize("name", ["a.html", "a.HTM", "unnamed"])
def test_a_page_counts_only_its_prose(marked, name):
    assert marked(name, PAGE) == [
        "⟦Home⟧",
        "Disc brakes",
        "The pads grip the rotor & slow it.",
        "Call ⟦brake_now()⟧ twice.",
        "⟦int main() {}⟧",
        *("front axle", "rear axle", "drum", "disc", "Ann Lee", "Leeds", "⟦Copyright⟧"),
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


def test_markdown_counts_only_its_prose(marked):
    source = (
        "---\nlayout: post\n---\n# Disc *brakes* {#discs}\n"
        "The [pads](http://example.org/pads) cost $5 or $6 in inter-\nnational trade.[^1]\n\n"
        "```python\nimport brakes\n```\n\n![](rotor.png)\n\n"
        "- [x] run `make` when $x^2$ grows\n\n| drum | disc |\n|---|---|\n| old | new |\n\n"
        "[^1]: Before tax.\n"
    )
    assert marked("a.md", source) == [
        "Disc brakes",
        "The pads cost $5 or $6 in international trade.",
        "⟦import brakes⟧",
        "run ⟦make⟧ when … grows",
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


@pytest.mark.parametrize(
    ("marked", "seen"),
    [
        ("erosion<sup>14</sup> of soil", "erosion¹⁴ of soil"),
        ("erosion<sup>3, 5–7</sup> of soil", "erosion³,⁵⁻⁷ of soil"),
        ("erosion<sup>1</sup><sup>,</sup><sup>2</sup>", "erosion¹,²"),
        ("erosion<sup>[2]</sup> of soil", "erosion[2] of soil"),
        ("erosion<sup>a,b</sup> of soil", "erosion of soil"),
        ("5 m<sup>2</sup> of CO<sub>2</sub>", "5 m² of CO2"),
        ("Ca<sup>2+</sup> at 10<sup>−3</sup>", "Ca²⁺ at 10⁻³"),
        ("the 21<sup>st</sup> or XIX<sup>e</sup>", "the 21st or XIXe"),
        ("a Pax6<sup>flox</sup> mouse", "a Pax6 flox mouse"),
    ],
)
@pytest.mark.parametrize("name", ["a.html", "a.nxml", "a.md"])
def test_a_superscript_is_no_part_of_a_long_word(lines, name, marked, seen):
    assert lines(name, f"<p>{marked}</p>") == [seen]


@pytest.mark.parametrize(
    ("name", "mark"),
    [
        ("a.html", '<sup><a href="#r2">2</a></sup>'),
        ("a.html", '<a href="#r2"><sup>2</sup></a>'),
        ("a.xml", '<xref ref-type="bibr">2</xref>'),
        ("a.html", '<a href="#r2">2</a>'),
        ("a.xml", "<xref><sup>2</sup></xref>"),
        ("a.xml", "<sup><xref>2</xref></sup>"),
    ],
)
def test_a_linked_number_is_a_citation_even_after_a_unit(lines, name, mark):
    assert lines(name, f"<p>It is 5 km{mark} long.</p>") == ["It is 5 km[2] long."]


@pytest.mark.parametrize(
    "marked",
    [
        "The <choice>\n<orig>olde</orig>\n<reg>old</reg>\n</choice> mill turns.",
        "The old <choice><abbr>m.</abbr><expan>mill</expan></choice> turns.",
        "The <app><rdg>new</rdg><lem>old</lem></app> mill turns.",
        "The <subst><del>new</del><add>old</add></subst> mill turns.",
        "The old <title>mill</title> turns.",
        'The old mi\n  <pb n="2"/><fw>2</fw><lb break="no"/>ll turns.',
        'The old mill tu¬<lb break="no"/>\n rns.',
        "The old<indexterm><primary>age</primary></indexterm> mill turns.",
        "<hi>The</hi> <name>old mill</name> <hi>turns.</hi>",
    ],
)
def test_an_edition_reads_as_its_editor_prints_it(lines, marked):
    assert lines("a.tei", f"<TEI><p>{marked}</p></TEI>") == ["The old mill turns."]


@pytest.mark.parametrize("note", ["note", "fn", "footnote"])
def test_a_note_follows_its_paragraph(lines, note):
    source = f"<d><p>The old<{note}><p>Of 1820.</p></{note}> mill turns.</p><p>It hums.</p></d>"
    assert lines("a.xml", source) == ["The old mill turns.", "Of 1820.", "It hums."]


@pytest.mark.parametrize(
    "page",
    [
        "<p hidden>No<article>The mill turns.</article>",
        '<title/><a id="x"/><p>The mill turns.',
        "<p>The <x-term>mill</x-term> turns.",
        '<p>The mill <span style="DISPLAY: none">never </span>turns.',
        "<div>Sign in</div><main>The mill turns.</main><div>More stories</div>",
        "<div>Sign in</div><article>The mill turns.</article>",
        '<header><a href="/">Mills</a></header><p>The mill turns.<aside>Buy flour</aside>',
        '<div class="cookie-banner"><p>We use cookies on this site.</div><p>The mill turns.',
        '<div id="onetrust-consent-sdk"><div class="share">Post</div></div><p>The mill turns.',
        '<div class="sidebar"><main>The mill turns.<ul class="share-buttons"><li>Post</ul></main>',
        '<div id="cookies">We use them.<button>OK</button></div><p>The mill turns.',
        "<form><label>Your email</label><input></form><p>The mill turns.",
        '<div id="menu-costs" class="cookie">The mill turns.</div>',
    ],
)
def test_a_page_gives_the_article_that_a_browser_shows(lines, page):
    assert lines("a.html", page) == ["The mill turns."]


def test_nesting_past_the_limit_is_refused_without_a_library_s_advice(refusal):
    assert "limit of 10,000" in refusal("a.html", "<div>" * 200_000)
    assert "XML_" not in refusal("a.xml", "<d>" * 5000 + "</d>" * 5000)


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.md", '+++\ntitle = "Mills"\n\n[extra]\ndraft = true\n+++\nThe mill turns.'),
        ("a.md", '{{< figure src="mill.png" >}}\n\n:::tip\nThe mill turns [@lee2020, p. 3].\n:::'),
        ("a.md", "> [!NOTE]\n> The [[Mills|mill]] turns.{% include foot.html %}"),
        (
            "a.mdx",
            "import {\n  Tab,\n} from './tab';\nexport const a = {\n b: 1 }\n\nThe mill turns.",
        ),
        (
            "a.mdx",
            '<Tabs of={[{a: "b"}]}\n  on={() => 1}>\n    The *mill* turns.{/* no */}\n</Tabs>',
        ),
    ],
)
def test_what_site_generators_add_is_left_out(lines, name, source):
    assert lines(name, source) == ["The mill turns."]


def test_prose_may_start_as_a_program_does(lines):
    assert lines("a.md", "import duties from France rose.") == ["import duties from France rose."]


def test_a_listing_of_mdx_keeps_its_fence(lines):
    assert lines("a.md", "```js\nexport const a = 1\n```\nThe mill turns.") == ["The mill turns."]


def test_a_series_of_references_is_raised_only_if_its_first_is(lines):
    series = "<xref>1</xref>,<xref>2</xref>"
    assert lines("a.xml", f"<p>Wind [{series}] and rain{series}.</p>") == [
        "Wind [1,2] and rain[1],[2]."
    ]


@pytest.mark.parametrize(
    "wrapper",
    [
        '<div class="content-sidebar-wrap"><article>{}</article></div>',
        '<div class="has-ads sidebar">{}<div class="menu">Shop</div></div>',
        "<nav>{}",
        '<div class="course math">{}</div>',
    ],
)
def test_what_holds_the_article_is_never_furniture(lines, wrapper):
    prose = " ".join(["The mill turns."] * 20)
    assert lines("a.html", "<h1>Mills</h1>" + wrapper.format(f"<p>{prose}</p>"))[-1] == prose


def test_all_that_is_visible_outside_the_article_is_set_aside(marked):
    page = f'<p>Sign in<main><p>The mill turns.<div id="comments">{"Nice. " * 9}</div></main>'
    assert marked("a.html", page) == ["⟦Sign in⟧", "The mill turns.", f"⟦{'Nice. ' * 8}Nice.⟧"]


@pytest.mark.parametrize(
    "opening",
    ["---\n\nDear Ann, it broke.\n\n---", "---\nPS: no.\nDear Ann, it broke.\n\n---"],
)
def test_prose_between_two_rules_is_no_front_matter(lines, opening):
    assert "Dear Ann, it broke." in lines("a.md", f"{opening}\n\nYours.")[0]


def test_real_front_matter_is_dropped(marked):
    source = "---\n# draft\ndate created: 2020\ntags:\n- a\nnote: >\n  Two\n\n  lines\n---\nText."
    assert marked("a.md", source) == ["Text."]


def test_inline_code_is_shown_as_written_with_its_ending(marked):
    assert marked("a.md", "Use `{{ name }}` or two `Path`s.") == [
        "Use ⟦{{ name }}⟧ or two ⟦Paths⟧."
    ]


def test_markdown_past_the_limit_on_nesting_is_refused(refusal):
    assert "limit of 100" in refusal("a.md", "Shallow.\n\n" + ">" * 150 + " Deep.")


def test_a_name_from_one_schema_deletes_nothing_in_another(lines):
    assert lines("a.xml", "<issue><history>It was built.</history></issue>") == ["It was built."]
    article = "<article><front><issue>4</issue></front><p>It was built.</p></article>"
    assert lines("a.xml", article) == ["It was built."]


def test_a_feed_counts_each_story_once_without_its_markup(lines):
    feed = """<rss xmlns:c="urn:c"><channel><language>en</language><item><title>Q&amp;amp;A</title>
    <pubDate>Mon, 2 May</pubDate><description>The mill</description>
    <c:encoded><![CDATA[<p>The <b>mill</b> turns.</p><p>It hums.]]></c:encoded>
    </item></channel></rss>"""
    assert lines("a.xml", feed) == ["Q&A", "The mill turns.", "It hums."]


@pytest.mark.parametrize(
    ("source", "seen"),
    [
        ("<app><label>A</label><title>Mills</title><p>They turn.</p></app>", "A|Mills|They turn."),
        ("<choice>Yes, <b>very</b> much</choice>", "Yes, very much"),
        ("<alternatives><graphic/><table><tr><td>mill</td></tr></table></alternatives>", "mill"),
        ("<p>A <app><rdgGrp><lem>mill</lem><rdg>mile</rdg></rdgGrp></app></p>", "A mill"),
        ("<p>The <hi rend='supplied'>m</hi>ill</p>", "The mill"),
    ],
)
def test_only_an_alternative_that_is_not_printed_is_left_out(lines, source, seen):
    assert lines("a.xml", f"<d>{source}</d>") == seen.split("|")


@pytest.mark.parametrize(
    ("source", "seen"),
    [
        ("<sp><ab>Go</ab><ab>home</ab></sp>", "Go|home"),
        ("<para>See<orderedlist><listitem>one</listitem></orderedlist></para>", "See|one"),
        ("<p>See<list><label>mill</label><item>It turns</item></list></p>", "See|mill|It turns"),
        ("<p>So<disp-quote><p>Go</p><attrib>Ann</attrib></disp-quote>on</p>", "So|Go|Ann|on"),
        ("<p>By <name><forename>Ann</forename><surname>Lee</surname></name></p>", "By Ann Lee"),
        ("<p>old<space/>mill</p>", "old mill"),
    ],
)
def test_xml_with_no_space_between_its_elements_glues_no_words(lines, source, seen):
    assert lines("a.xml", f"<d>{source}</d>") == seen.split("|")


@pytest.mark.parametrize(
    "feed",
    [
        "<rss><item><description>It turns.</description>"
        "<content url='a.jpg'> <credit>Ann</credit></content></item></rss>",
        "<feed><entry><summary>It</summary><content><p>It turns.</p></content></entry></feed>",
        "<RDF><item><link>mills</link><description>It turns.</description></item></RDF>",
    ],
)
def test_a_summary_gives_way_only_to_the_whole_story(lines, feed):
    assert lines("a.xml", feed) == ["It turns."]


@pytest.mark.parametrize(
    ("page", "seen"),
    [
        ("<pre>It turns.<br>It hums.<span hidden>No</span></pre>", "It turns.|It hums."),
        ("<pre><div>It turns.</div><div>It hums.</div></pre>", "It turns.|It hums."),
        ("<p>Type <code>cd<br>ls</code>", "Type ⟦cd⟧ ⟦ls⟧"),
        ("<div class=line>The mill</div>turns.", "The mill turns."),
        ("<div>The mill<p class=sidenote>Old.</p>turns.</div>", "The mill turns.|Old."),
        ("<table><td style='vertical-align: super'><p>Mill<p>Weir</table>", "Mill|Weir"),
        ("<p><st1:City>Hull</st1:City> has a mill.", "Hull has a mill."),
        ("<p><a class=sdfootnotesym href=#a>1</a>Mills turn.", "Mills turn."),
    ],
)
def test_a_page_breaks_its_text_where_a_browser_does(marked, page, seen):
    assert marked("a.html", page) == seen.split("|")


def test_the_blocks_of_html_in_a_cell_stay_apart(lines):
    cell = "<figure><figcaption>Mill</figcaption></figure><section>Weir</section>"
    assert lines("a.csv", f"text\n{cell}") == ["Mill", "Weir"]


@pytest.mark.parametrize(
    "content",
    [
        "<!-- saved from a site -->\n<html><p>It turns.",
        '<rss version="2.0"><item><title>It turns.</title></item></rss>',
    ],
)
def test_markup_with_no_suffix_needs_no_declaration(lines, content):
    assert lines("unnamed", content) == ["It turns."]


@pytest.mark.parametrize("tag", ["<title>", "<script src=a>", "<object>", "<code>", "<select>"])
def test_a_tag_that_markdown_only_names_swallows_nothing(marked, tag):
    source = f"Add {tag} and <kbd>go</kbd>.\n\nIt turns."
    assert marked("a.md", source) == [f"Add ⟦{tag}⟧ and ⟦go⟧.", "It turns."]


@pytest.mark.parametrize(
    "formula",
    [r"$$ \frac{a}{b} $$", "\n$$\n\\alpha\n$$\n", "\n\\begin{align*}\na &= b\n\\end{align*}\n"],
)
def test_a_displayed_formula_may_stand_inside_a_paragraph(lines, formula):
    assert lines("a.md", f"So {formula} holds.") == ["So … holds."]


def test_dollar_signs_make_no_formula_of_several_paragraphs(lines):
    assert lines("a.md", "$$ is cheap.\n\nWe ate.\n\nIt cost $$")[1] == "We ate."


def test_a_wiki_s_images_and_callouts_leave_no_words(lines):
    assert lines("a.md", "> [!note]\n> It turns. ![[mill.png]]") == ["It turns."]


@pytest.mark.parametrize("prose", [r"\begin{quote}We ate.\end{quote}", "Lunch is $$ and tea $$$ ."])
def test_prose_is_no_displayed_formula(lines, prose):
    assert lines("a.md", prose) == [prose]


@pytest.mark.parametrize("name", ["index", "formula", "script", "style"])
def test_another_schema_may_hold_prose_under_any_name(lines, name):
    assert lines("a.xml", f"<d><{name}>Mills turn.</{name}></d>") == ["Mills turn."]


@pytest.mark.parametrize(
    "source",
    [
        "<TEI><p>Mills<index><term>mill</term></index> turn.</p><formula>mc</formula></TEI>",
        "<d><style>p { margin: 0 }</style><script>track()</script><p>Mills turn.</p></d>",
        '<d><script type="text/javascript">go</script><p>Mills turn.</p></d>',
        '<d><script xmlns="http://www.w3.org/1999/xhtml">go</script><p>Mills turn.</p></d>',
        '<xml><title><style face="bold">Mill</style><style face="">s turn.</style></title></xml>',
    ],
)
def test_a_name_means_what_its_schema_says(lines, source):
    assert lines("a.xml", source) == ["Mills turn."]


@pytest.mark.parametrize(
    ("page", "seen"),
    [
        (r"<p>So \(\alpha (b)\) and \[a \\[2pt] b^2\] or $$c_i$$ hold.", "So … and … or … hold."),
        (r'<script src="mathjax.js"></script><p>So \(ab\) holds.', "So … holds."),
        (r"<p>Type \( and then \), for $$ or $$.", r"Type \( and then \), for $$ or $$."),
        ("<p>Mills<img src=a>turn<svg></svg>here.", "Mills turn here."),
    ],
)
def test_a_formula_or_a_picture_stands_between_words(lines, page, seen):
    assert lines("a.html", page) == [seen]


def test_a_picture_in_a_cell_stands_between_words(lines):
    assert lines("a.csv", "text\nMills<img src=a>turn.") == ["Mills turn."]

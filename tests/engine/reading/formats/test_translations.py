import polib
import pytest

TMX = """<tmx version="1.4"><header srclang="en-GB"><note>Ours</note></header><body><tu>
<prop type="client">Acme</prop><tuv xml:lang="EN-GB"><note>Checked</note>
<seg>The <bpt i="1">&lt;b></bpt>mill<ept i="1">&lt;/b></ept>s<ph>&lt;br/></ph><hi>turn</hi>.</seg>
</tuv><tuv lang="fr_FR"><seg>Les moulins tournent.</seg></tuv></tu></body></tmx>"""
XLIFF_1 = """<xliff xmlns="urn:x:1.2"><file source-language="en" target-language="fr-CA"><body>
<trans-unit><source>The <g id="1">mill</g>s<x id="2"/>turn.</source>
<seg-source><mrk>The mills turn.</mrk></seg-source><target><mrk>Les moulins tournent.</mrk></target>
<alt-trans><source>A mill.</source><target>Un moulin.</target></alt-trans><note>Hm</note>
</trans-unit><trans-unit translate="no"><source>ID_7</source></trans-unit></body></file></xliff>"""
XLIFF_2 = """<xliff xmlns="urn:x:2.0" srcLang="en-US" trgLang="fr"><file><unit>
<notes><note>Hm</note></notes><segment><source>The <pc id="1">mills</pc> turn.</source>
<target>Les moulins tournent.</target></segment></unit></file></xliff>"""


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.tmx", TMX), ("a.xml", TMX), ("a.sdlxliff", XLIFF_1), ("unnamed", XLIFF_2)],
    ids=range(4),
)
def test_only_the_corpus_s_language_is_read(lines, refusal, name, content):
    assert lines(name, content) == lines(name, content, language="none") == ["The mills turn."]
    assert lines(name, content, language="fr") == ["Les moulins tournent."]
    assert "no German. Give --language en or fr" in refusal(name, content, language="de")


def test_text_inside_a_code_follows_its_segment(lines):
    note = "<ph>{\\footnote <sub>It is <ph>br</ph>old.</sub>}</ph>"
    content = TMX.replace("<hi>turn</hi>", f"{note}&lt;f0>turn&lt;/f0>")
    assert lines("a.tmx", content) == ["The mills turn.", "It is old."]


def test_the_source_of_a_memory_need_not_come_first(lines):
    content = TMX.replace('srclang="en-GB"', 'srclang="fr-FR"')
    assert lines("a.tmx", content, language="none") == ["Les moulins tournent."]


def test_the_nearest_translate_attribute_decides(lines):
    def unit(text, attribute=""):
        return f"<unit {attribute}><segment><source>{text}</source></segment></unit>"

    units = unit("Code") + unit('Mills<cp hex="000B"/>turn.', 'translate="yes"')
    files = f'<file translate="no"><group>{units}</group></file><file>{unit("They hum.")}</file>'
    assert lines("a.xlf", f'<xliff srcLang="en">{files}</xliff>') == ["Mills turn.", "They hum."]


def test_an_untranslated_copy_is_no_translation(lines):
    copy = '<trans-unit><source>Mill</source><target state="new">Mill</target></trans-unit>'
    content = XLIFF_1.replace("</body>", f"{copy}</body>")
    assert lines("a.xlf", content, language="fr") == ["Les moulins tournent."]


PO = r"""# A catalogue
msgid ""
msgstr "Language: fr_FR\nContent-Type: text/plain; charset=ISO-8859-15\n"

#: ui/tray.c:18
msgctxt "menu"
msgid "Save _As"
msgstr "Enregi_strer l'œuvre"

msgid ""
"%d <b>paper</b> "
"tray"
msgid_plural "%d paper trays"
msgstr[0] "%d bac"
msgstr[1] "%d bacs"

#, fuzzy
msgid "set user_name to 100%% of it"
msgstr "Une erreur"

#~ msgid "Gone"
#~ msgstr "Parti"
"""
ENGLISH = ["Save As", "⟦%d⟧ paper tray", "⟦%d⟧ paper trays", "set user_name to 100% of it"]
FRENCH = ["Enregistrer l'œuvre", "⟦%d⟧ bac", "⟦%d⟧ bacs"]


@pytest.mark.parametrize("name", ["a.po", "unnamed"])
def test_a_catalogue_gives_the_side_in_the_corpus_s_language(marked, refusal, name):
    content = PO.encode("iso-8859-15")
    assert marked(name, content) == marked(name, content, language="none") == ENGLISH
    assert marked(name, content, language="fr") == FRENCH
    assert "Give --language en or fr" in refusal(name, content, language="de")


def test_a_compiled_catalogue_gives_its_translated_messages(marked, refusal):
    content = polib.pofile(PO).to_binary()
    assert sorted(marked("a.mo", content, language="fr")) == sorted(FRENCH)
    assert sorted(marked("unnamed", content)) == sorted(ENGLISH[:3])
    assert "damaged" in refusal("a.mo", content[:-30])


def test_a_catalogue_that_names_a_file_does_not_open_it(write, refusal):
    assert "line 1 is not valid" in refusal("a.po", str(write("b.po", 'msgid "A"\nmsgstr ""')))


@pytest.mark.parametrize(
    ("messages", "seen"),
    [
        ("R&D costs|Set max_size|About ~5 days", "R&D costs|Set max_size|About ~5 days"),
        ("&File|E&xit|Save &As|R&D costs|Set max_size", "File|Exit|Save As|R&D costs|Set max_size"),
        ("_File|E_xit|Rock&roll", "File|Exit|Rock&roll"),
    ],
)
def test_only_a_catalogue_s_own_mark_is_an_access_key(lines, messages, seen):
    content = "".join(f'msgid "{each}"\nmsgstr ""\n\n' for each in messages.split("|"))
    assert lines("a.po", content) == seen.split("|")

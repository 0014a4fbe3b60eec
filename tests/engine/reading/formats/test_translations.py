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

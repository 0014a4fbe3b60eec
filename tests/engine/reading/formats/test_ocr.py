"""The pages are model-written."""

import pytest


def text(words, index=0):
    return f'<TextEquiv index="{index}"><Unicode>{words}</Unicode></TextEquiv>'


def region(key, kind, *lines):
    listed = "".join(
        f"<TextLine><Word>{text(line.split()[0])}</Word>"
        f"{text('mis read', 2)}{text(line, 1)}</TextLine>"
        for line in lines
    )
    return f'<TextRegion id="{key}" type="{kind}">{listed}{text(" ".join(lines))}</TextRegion>'


def test_page_is_read_once_and_in_its_reading_order(marked):
    order = "".join(f'<RegionRefIndexed index="{n}" regionRef="r{n}"/>' for n in (3, 1, 0, 10, 2))
    regions = (
        region("r10", "paragraph", "barrels in May.")
        + region("r3", "footnote", "He was Dutch.")
        + region("r2", "paragraph", "he cooper met the magi¬", "strate over nine")
        + region("r1", "drop-capital", "T")
        + region("r0", "header", "Town accounts")
    )
    page = (
        f"<Page><ReadingOrder><OrderedGroup>{order}</OrderedGroup></ReadingOrder>{regions}</Page>"
    )
    assert marked("a.xml", f'<PcGts xmlns="urn:p"><Creator>Ann</Creator>{page}</PcGts>') == [
        "⟦Town accounts⟧",
        "The cooper met the magistrate over nine barrels in May.",
        "He was Dutch.",
    ]


def block(*lines):
    def word(content):
        return content if content[0] == "<" else f'<String CONTENT="{content}"/><SP/>'

    listed = (f"<TextLine>{''.join(map(word, line))}</TextLine>" for line in lines)
    return f"<TextBlock>{''.join(listed)}</TextBlock>"


@pytest.mark.parametrize("whole", ["", "regatta"])
def test_alto_joins_split_words_and_runs_on_across_pages(write, documents, whole):
    def half(content, part):
        return f'<String CONTENT="{content}" SUBS_TYPE="HypPart{part}" SUBS_CONTENT="{whole}"/>'

    first = block(["The", half("regat", 1), '<HYP CONTENT="-"/>'], [half("ta,", 2), "we", "hear,"])
    pages = "".join(
        f"<Page><PrintSpace>{each}</PrintSpace></Page>" for each in (first, block(["is", "off."]))
    )
    content = f"<alto><Description><Unit>pixel</Unit></Description><Layout>{pages}</Layout></alto>"
    (found,) = documents(write("a.xml", content))
    assert (found.text, found.paged) == ("The regatta, we hear,\f is off.", True)


def test_an_entity_that_is_not_defined_is_named(refusal):
    assert "'nbsp' not defined, line 2" in refusal("a.xml", "<alto>\n<Page>&nbsp;</Page></alto>")

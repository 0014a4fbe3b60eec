import pytest

SRT = """1
00:00:01,000 --> 00:00:03,000 X1:5
{\\an8}<i>We replace the brake</i>

2
00:00:03,100 --> 00:00:05,000
pad today. [door slams]
3
00:00:05,100 --> 00:00:07,000
- Is it worn?
- MIA: Yes &amp; no.
"""
VTT = """WEBVTT - lesson

NOTE not said

STYLE
::cue { color: red }

3f2a/1-0
00:01.000 --> 00:03.000 align:start
<v Ann Lee>We replace<00:00:02.000><c> the</c> brake</v>

3f2a/1-1
00:03.000 --> 00:05.000
<v Ann Lee>pad today.

00:05.000 --> 00:06.000
<v Bo>Is it worn?

00:16.000 --> 00:17.000
<v Bo>Yes &amp; no.
"""


def cues(*texts):
    timed = (f"00:00:0{n}.000 --> 00:00:0{n + 1}.000\n{text}\n\n" for n, text in enumerate(texts))
    return "WEBVTT\n\n" + "".join(timed)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.srt", SRT),
        ("a.txt.srt", SRT.replace("\n", "\r\n").encode("utf-16")),
        ("unnamed", SRT),
        ("a.vtt", VTT),
        ("unnamed", VTT),
        (
            "a.vtt",
            cues(
                "Al: We replace the brake", "Al: pad today.", "Bo Ek: Is it worn?", "Al: Yes & no."
            ),
        ),
    ],
    ids=range(6),
)
def test_sentences_run_across_cues_but_not_across_speakers(lines, name, content):
    assert lines(name, content) == ["We replace the brake pad today.", "Is it worn?", "Yes & no."]


def test_rolling_captions_say_each_line_once(lines):
    content = cues(" \nwe replace", "we replace\n ", "we replace\nthe pad", "the pad\nnow", "now")
    assert lines("a.vtt", content) == ["we replace the pad now now"]


def test_a_file_with_no_cues_is_refused(refusal):
    assert "no subtitles" in refusal("a.srt", "Only prose.")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (cues("It ended in\n1945", "at last."), ["It ended in 1945 at last."]),
        (
            cues("It ended", "\nNOTE unsaid\n\nid-3\n00:02.000 --> 00:03.000\nthen."),
            ["It ended then."],
        ),
        (cues("<v.loud Al>Is it?</v> <v Bo>It is &lt;so&gt;."), ["Is it?", "It is <so>."]),
        (cues("<ruby>Go<rt>gloss</ruby> on."), ["Go on."]),
        (cues("It ended\n \nthen."), ["It ended then."]),
        ("1\n00:00:01,000 --> 00:00:02,000\nIt ended\n\nthen.\n", ["It ended then."]),
        (
            cues("Al: It ended", "Al: then.", "Bo: [sighs] Yes."),
            ["⟦Al:⟧ It ended then.", "⟦Bo:⟧ ⟦[sighs]⟧ Yes."],
        ),
    ],
    ids=range(7),
)
def test_all_of_a_cue_s_text_is_read_and_nothing_else(marked, content, said):
    assert marked("a.vtt", content) == said


@pytest.mark.parametrize("times", ["00:00:02 --> 00:00:03", "00:00:02:000 --> 00:00:03:000"])
def test_times_that_are_written_loosely_are_no_speech(lines, times):
    cues = f"1\n00:00:01,000 --> 00:00:02,000\nThe old<br>mill\n\n2\n{times}\nturns."
    assert lines("a.srt", cues) == ["The old mill turns."]


def test_a_blank_line_may_come_before_webvtt_s_header(lines):
    assert lines("a.vtt", "\nWEBVTT\n\n00:01.000 --> 00:02.000\nGo.\n\nNOTE Draft") == ["Go."]

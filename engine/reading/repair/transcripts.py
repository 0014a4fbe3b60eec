"""The speakers' labels, times and noises in a transcript, none of which was said."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from engine.reading.documents import PAGE_BREAK

_TIME = r"[\[(]?\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d+)?(?:[ ]?[AP]M)?[\])]?"
_NAME = r"[^\W\d_a-z][\w.'’-]{0,24}(?:[ ](?:[^\W_a-z][\w.'’-]{0,24}|van|von|de|der)){0,3}"
_LABEL = re.compile(
    rf"""^[ \t]*(?:>>\ ?|\*|\d{{1,4}}[ \t]+)? (?:(?P<before>{_TIME})[ \t–-]*)?
    (?P<name>{_NAME}) (?:\ \([^()\n]{{1,40}}\))??
    (?: [ \t]+(?P<after>{_TIME})(?::|[ \t]*$) | [ \xa0]?: | (?<=[A-Z]{{3}})\.(?!\S) )
    (?![^\sA-Z])""",
    re.MULTILINE | re.VERBOSE,
)
_ROLE = re.compile(
    r"(?:interview\w*|respondent\w*|participante?|speaker|moderat\w+|facilitator|researcher"
    r"|informant|locuteur|enquêt\w+|sprecher\w*|befragte\w?|entrevistad\w+|spreker|[qirps])"
    r"[ _]?\w{0,2}",
    re.IGNORECASE,
)
# These open the paragraphs of manuals, abstracts, textbooks and mail, and name nobody.
_RUBRICS = frozenset(
    """note notes warning caution tip hint important example examples exercise problem solution
    definition theorem lemma proof corollary remark figure fig table step source background aim
    objective method methods result results conclusion conclusions summary title author date name
    subject from to cc description ingredients pros cons cause symptom input output error returns
    chapter section part article""".split()
)
_NOISE = re.compile(
    r" ?[\[(](?:laugh|chuckl|inaudible|unintelligible|indistinct|cross-? ?talk|overlap|(?:long )?"
    r"pause|silence|applause|music|sigh|cough|rires?\b|lacht|lachen|risas|unverständlich)"
    rf"[^\[\]()\n\f]{{0,20}}[\])]| ?(?=[\[(]\d+:\d+:){_TIME}|^{_TIME}$",
    re.IGNORECASE | re.MULTILINE,
)
_CAPITALS_AND_STOP = re.compile(r"\.(?<=[A-Z]{3}\.)")
_TALK = re.compile(r"\w ?\?(?!\S)|\bI[ '’][a-z]|\b[Ww]e [a-z]")
_SAMPLE_LENGTH = 20_000
_FEWEST_TURNS = 3


def without_speakers(text: str) -> str:
    """What was said, a turn to a line, if `text` is a transcript. Any other text is unchanged."""
    if not _is_transcript(text[:_SAMPLE_LENGTH]):
        return text
    names = Counter(label["name"] for label in _LABEL.finditer(text))
    speakers = {name for name, turns in names.items() if turns > 1 and not _is_rubric(name)}
    in_capitals = all(map(str.isupper, speakers))

    def unlabelled(label: re.Match[str]) -> str:
        name = label["name"]
        is_like_them = label["before"] or label["after"] or name.isupper() == in_capitals
        return "" if name in speakers or (is_like_them and not _is_rubric(name)) else label[0]

    if speakers:
        # Unwrapping may have run a turn on from the one before.
        known = "|".join(map(re.escape, sorted(speakers)[:100]))
        text = re.sub(rf"(?<=[.?!…\]]) (?=(?:{known}): )", "\n", text)
    lines = (_LABEL.sub(unlabelled, page) for page in text.split(PAGE_BREAK))
    return without_noises(PAGE_BREAK.join(lines))


def without_noises(text: str) -> str:
    """`text` less a transcriber's notes, such as [laughs], and times."""
    return _NOISE.sub("", text)


def _is_transcript(sample: str) -> bool:
    """Whether a few speakers open much of the text by turns, and seem to talk to each other."""
    if "\n" not in sample or (sample.count(":") < 2 and not _CAPITALS_AND_STOP.search(sample)):
        return False
    labels = [label for label in _LABEL.finditer(sample) if not _is_rubric(label["name"])]
    names = [label["name"] for label in labels]
    turns = Counter(names)
    if len(turns) < 2:
        return False
    lines = sum(1 for line in sample.split("\n") if line.strip())
    if sum(len(name) > 3 and bool(_ROLE.fullmatch(name)) for name in names) >= max(2, lines / 10):
        return True
    recurring = sum(count for count in turns.values() if count > 1)
    changes = sum(a != b for a, b in pairwise(names))
    return (
        len(labels) >= max(_FEWEST_TURNS, lines / 4)
        and recurring >= 0.6 * len(labels)
        and changes >= len(labels) / 4
        and _is_talk(labels)
    )


def _is_talk(labels: list[re.Match[str]]) -> bool:
    """The fields of records recur too, but have no times and hold no questions or sentences."""

    def share(test: Callable[[re.Match[str], str], object]) -> float:
        said = (label.string[label.end() :].lstrip().partition("\n")[0] for label in labels)
        return sum(map(bool, map(test, labels, said))) / len(labels)

    if share(lambda label, _: label["before"] or label["after"]) > 0.5:
        return True
    if share(lambda _, said: _TALK.search(said)) >= 0.2:
        return True
    return share(lambda label, said: label["name"].isupper() and said.endswith((".", "!"))) > 0.6


def _is_rubric(name: str) -> bool:
    return name.split()[0].rstrip(".").lower() in _RUBRICS

"""Plain words on why a list is empty, a score is 0, or either should not be trusted."""

from engine.index.word_classes import CLASSES, a_class
from engine.similarity.profiles import Profile
from engine.similarity.refined import automatic_delta
from engine.similarity.results.pairs import Parameters
from engine.similarity.uses import common_classes
from engine.wording import times

RARE = 20
"""A word seen fewer times than this has a list made largely by chance."""

_FEW_WORDS = 5
_SHORT_LIST = 100


def word_notes(profile: Profile) -> tuple[str, ...]:
    return evidence_notes(profile) + _class_notes(profile)


def _class_notes(profile: Profile) -> tuple[str, ...]:
    classes = common_classes(profile.classes * profile.frequency)
    if not classes:
        return ()
    shares = (f"{a_class(name)} ({profile.classes[CLASSES.index(name)]:.0%})" for name in classes)
    word = profile.word
    return (f"“{word}” is {' and '.join(shares)}. For one alone, type {word}/{classes[0]}.",)


def evidence_notes(profile: Profile) -> tuple[str, ...]:
    word, seen = f"“{profile.word}”", times(profile.frequency)
    if profile.frequency == 1 and not profile.beta:
        return (f"{word} occurs only once, so β is 0 and its list is empty.",)
    if not len(profile.ids) and profile.floor > 1:
        neighbour = f"No neighbour that occurs at least {times(profile.floor)}"
        return (f"{neighbour} is clearly drawn to {word}, so its list is empty.",)
    if not len(profile.ids):
        return (f"No word stands near {word} more often than chance, so its list is empty.",)
    if profile.beta < 1:
        return (f"{word} occurs {seen}, so β is below 1 and its list is empty. Try a lower δ.",)
    if profile.frequency < RARE:
        return (f"{word} occurs only {seen}, so its list rests on little evidence.",)
    return sample_notes(profile)


def sample_notes(profile: Profile) -> tuple[str, ...]:
    if profile.counted == profile.frequency:
        return ()
    sample = f"{profile.counted:,} of its {profile.frequency:,} occurrences, evenly spaced"
    return (f"The slots of “{profile.word}” are counted in {sample}.",)


def delta_notes(parameters: Parameters, tokens: int, *profiles: Profile) -> tuple[str, ...]:
    """Says so if a δ that is meant for a larger corpus has cut one of these lists short."""
    better = automatic_delta(tokens)
    short = any(len(each.listed) < min(len(each.ids), _SHORT_LIST) for each in profiles)
    if parameters.method == "paper" and parameters.delta > 2 * better and short:
        return (
            f"δ = {parameters.delta:g} suits a far larger corpus, and leaves the lists too short "
            f"here. --delta auto gives {better:g}.",
        )
    return ()


def pair_notes(
    a: Profile, b: Profile, contributors: int, parameters: Parameters
) -> tuple[str, ...]:
    notes = [*word_notes(a), *word_notes(b)]
    if a.word == b.word:
        notes.append(f"Both words count as “{a.word}”.")
    elif 0 < contributors < _FEW_WORDS:
        noun = "slot" if parameters.kind == "alike" else "word"
        words = f"one {noun}" if contributors == 1 else f"{contributors} {noun}s"
        notes.append(f"The score rests on little evidence: only {words} in common.")
    elif not contributors and parameters.kind == "alike":
        notes.append("The two words share no slot, or no word class, so the score is 0.")
    elif not contributors and len(a.listed) and len(b.listed):
        notes.append(
            "The lists have no word in common, so the score is 0. A lower δ makes them longer."
            if parameters.overlap == "lists"
            else "No word of either list has a positive PMI with the other word, so the score is 0."
        )
    return tuple(dict.fromkeys(notes))

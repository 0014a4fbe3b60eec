"""The commands for the settings and the cache."""

from collections.abc import Collection
from typing import Annotated, Any

from engine import Corpus, SettingError, Settings
from engine.asking.declaring import Argument
from engine.results.base import Result
from engine.results.messages import Done, Listing
from explorer.commands.command import SELECTING, Call, Subcommand, UsageError

MEANINGS = {
    "method": "refined, or the papers' own",
    "alpha": "α: the window, in words on either side",
    "delta": "δ: a larger one shortens the neighbour lists",
    "gamma": "γ: the power that each PMI is raised to",
    "overlap": "count words in both lists only, or any with a positive PMI",
    "fco_factor": "the lead that fco needs: the words in order in one phrase",
    "fcco_factor": "the lead that fcco needs: the words side by side",
    "ficco_factor": "the lead that ficco needs: the words as a whole phrase",
    "tagger": "the part-of-speech tagger",
    "reference": "the corpus that keyness is measured against",
    "where": "the documents that are counted, as in year<1900",
    "against": "the documents that they are compared with",
    "metadata": "a table of more fields for each file",
    "target": "the translations' language, if there are several",
    "dates": "day-first or month-first, where no value shows which",
}
_ALIASES = {"α": "alpha", "δ": "delta", "γ": "gamma"} | {
    rung: f"{rung}_factor" for rung in ("fco", "fcco", "ficco")
}


def value_in_force(corpus: Corpus, name: str) -> Any:
    """The user's value, or else the one that the method chose."""
    chosen = getattr(corpus.settings, name)
    return getattr(corpus.parameters, name, None) if chosen in (None, "auto") else chosen


def _set(
    call: Call, words: Annotated[Collection[str], Argument("NAME VALUE", rest=True)] = ()
) -> Result:
    """Change a setting, or list them."""
    if not words:
        rows = [
            {"name": name, "value": str(value_in_force(call.corpus, name) or ""), "meaning": text}
            for name, text in MEANINGS.items()
            if call.session.launch.permits(name)
        ]
        notes = ("`set NAME default` undoes a change.",)
        return Listing("Settings", "settings", rows, notes, is_local=True)
    typed, *values = words
    name = _ALIASES.get(typed, typed.replace("-", "_"))
    if name not in MEANINGS:
        raise SettingError(f"There is no setting “{name}”. Choose from {', '.join(MEANINGS)}.")
    if not values or (len(values) > 1 and name not in SELECTING):
        raise UsageError(f"set takes a name and a value. Usage: set {name} VALUE")
    call.session.change(**{name: _parsed(name, " ".join(values))})
    value = value_in_force(call.corpus, name)
    return Done(f"{name} is now {value or 'not set'}.", {"name": name, "value": value})


def _parsed(name: str, text: str) -> object:
    """Text that is no number is passed on as it is, for `Settings` to refuse in its own words."""
    if text == "default":
        return getattr(Settings(), name)
    try:
        return (
            text if name not in Settings.RANGES else int(text) if name == "alpha" else float(text)
        )
    except ValueError:
        return text


def _cache(
    call: Call, words: Annotated[Collection[str], Argument("clear [ENTRY]", rest=True)] = ()
) -> Result:
    """List the cached indexes, or clear one or all."""
    match list(words):
        case [] | ["list"]:
            return call.corpus.cache()
        case ["clear", *entry] if len(entry) < 2:
            return call.corpus.clear_cache(*entry)
    raise UsageError("Usage: cache [list | clear [ENTRY]]")


SET = Subcommand("set", _set, acts=True, first_words=MEANINGS)
CACHE = Subcommand("cache", _cache, acts=True, first_words=("list", "clear"))

"""The command line's options."""

import argparse
from pathlib import Path
from typing import Any, NoReturn

from engine import SettingError, Settings, Warn, language_named, read_stop_words
from explorer.config import Config, config_folder
from explorer.output.printer import FORMATS
from explorer.session import CorpusChoice, Launch


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise SettingError(f"{message}. See --help.")


def _delta(text: str) -> float | str:
    """Text that is no number is passed on, for `Settings` to take or refuse."""
    try:
        return float(text)
    except ValueError:
        return text


class _Version(argparse.Action):
    """Looking the version up takes a fortieth of a second, which no other start should pay."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(parser.prog, version("socpmi-explore"))
        parser.exit()


def parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="socpmi-explore",
        usage="%(prog)s [CORPUS ...] [--repl | -c COMMAND ...] [options]",
        description="Explore word similarity, noun phrases and terms, down to the corpus lines.",
        epilog="`-c help` lists the commands. They can also be piped in, one to a line.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("corpus", nargs="*", metavar="CORPUS", help="files, folders, globs, nltk:NAME or -; "
        "with none, the bundled sample")  # fmt: skip
    add("--version", action=_Version, nargs=0, help="show the version and exit")
    add("-c", dest="commands", action="append", metavar="COMMAND", help="run a command and exit")
    add("--repl", action="store_true", help="a line prompt in place of the full-screen app")
    add("--demo", action="store_true", help="start in the first lesson")
    add("--format", choices=FORMATS, default="table", help="how results are printed")

    add = parser.add_argument_group("reading").add_argument
    add("--language", metavar="CODE", help="a code, a name or none; by default it is found")
    add("--target", metavar="CODE", help="the translations' language, if there are several")
    add("--encoding", metavar="NAME", help="the files' encoding, if it is guessed wrongly")
    add("--column", metavar="NAME", help="the text column of CSV, TSV or JSON Lines")
    add("--preprocessed", action="store_true", help="a sentence to a line, tokens as they are")

    add = parser.add_argument_group("parts of a corpus").add_argument
    add("--where", metavar="CONDITION", help="count only these documents, as in year<1900")
    add("--against", metavar="CONDITION", help="the documents to compare them with")
    add("--metadata", metavar="TABLE", help="more fields, for each file in its column “file”")
    add("--dates", metavar="ORDER", help="day-first or month-first, where no value shows which")

    add = parser.add_argument_group("methods").add_argument
    add("--method", choices=Settings.CHOICES["method"], help="default refined")
    add("--alpha", type=int, metavar="N", help="α: the window, in words on either side")
    add("--delta", type=_delta, metavar="X|auto", help="δ: a larger one shortens the lists")
    add("--gamma", type=float, metavar="X", help="γ: the power that each PMI is raised to")
    add(
        "--overlap",
        choices=Settings.CHOICES["overlap"],
        help="which neighbours count towards a score",
    )
    for rung in ("fco", "fcco", "ficco"):
        add(f"--{rung}-factor", type=float, metavar="X", help=f"the lead that {rung} needs")
    add("--tagger", choices=Settings.CHOICES["tagger"], help="default builtin")
    add("--reference", metavar="CORPUS", help="measure keyness against this corpus")
    add("--stop-words", metavar="FILE", help="more words to drop for similarity")
    add("--stop-list", metavar="FILE", help="more words that a term may not hold")
    add("--no-default-stops", action="store_true", help="those files replace the built-in lists")

    add = parser.add_argument_group("a class in a browser").add_argument
    add("--serve", action="store_true", help="give the app to browsers, and print its address")
    add("--host", metavar="ADDRESS", help="where to listen (default 127.0.0.1: this machine only)")
    add("--port", type=int, metavar="N", help="default 8000; 0 takes any that is free")
    add("--guests", type=int, metavar="N", help="how many may be in at once (default 30)")

    add = parser.add_argument_group("storage").add_argument
    add("--cache-dir", metavar="DIR", help="where indexes are kept")
    add("--cache-size", type=float, default=8, metavar="GB",
        help="the cache's limit (default %(default)g)")  # fmt: skip
    add("--decisions", type=Path, metavar="FILE", help="where your review of the terms is kept")
    add("--rebuild", action="store_true", help="index the corpus afresh")
    add("--no-config", action="store_true", help="neither use nor save settings and history")
    return parser


def launch_from(options: argparse.Namespace, interactive: bool, warn: Warn) -> Launch:
    """Saved settings apply only at a keyboard, so a script always gets the same answer."""
    if not 0 <= options.cache_size <= 1e6:
        raise SettingError("--cache-size must be from 0 to 1000000 gigabytes.")
    remember = interactive and not options.no_config
    config = Config(config_folder() / "config.json" if remember else None, warn)
    given: dict[str, Any] = {
        name: getattr(options, name) for name in (*Settings.CHOICES, *Settings.RANGES)
    }
    chosen = (*config.settings.items(), *given.items())
    settings = Settings(
        **{name: value for name, value in chosen if value is not None},
        stop_words=_stop_words(options.stop_words),
        default_stops=not options.no_default_stops,
        reference=options.reference,
        where=options.where,
        against=options.against,
        metadata=options.metadata,
        dates=options.dates,
        target=options.target,
    )
    corpus = CorpusChoice(
        tuple(options.corpus),
        None if options.language is None else language_named(options.language).code,
        options.encoding,
        options.column,
        options.preprocessed,
    )
    storage = {"cache_dir": options.cache_dir, "cache_size": options.cache_size}
    lists = tuple(filter(None, (options.stop_words, options.stop_list)))
    files = options.decisions, lists, options.stop_list
    return Launch(corpus, settings, storage, config, options.rebuild, *files)


def _stop_words(path: str | None) -> frozenset[str]:
    return frozenset() if path is None else read_stop_words(path)

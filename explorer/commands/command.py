"""A command, as its function declares it. Parsing, help and completion all read this."""

import inspect
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from engine import Corpus, Result, SocpmiError
from engine.asking.declaring import Argument, Option
from explorer.session import Session


class UsageError(SocpmiError):
    """A command line is malformed."""


@dataclass(frozen=True)
class CommandFlag:
    """`--name`, which gives `parameter` a value. With no `value` or `choices` it is a switch."""

    name: str
    parameter: str
    summary: str
    value: str = ""
    choices: tuple[str, ...] = ()
    default: object = None
    sets: object = True

    @property
    def usage(self) -> str:
        return f"--{self.name} {'|'.join(self.choices) or self.value}".rstrip()


SELECTING = {
    "where": CommandFlag("where", "where", "count only these documents", "CONDITION"),
    "against": CommandFlag("against", "against", "the documents to compare them with", "CONDITION"),
}
"""Options that every command takes, for that one use."""


@dataclass(frozen=True)
class Call:
    """One use of a command, with the `options` that were given, by the name of their parameter.

    The app names the corpus that it is asked `of`. Otherwise that follows from the options.
    """

    session: Session
    words: tuple[str, ...]
    options: dict[str, Any] = field(default_factory=dict)
    of: Corpus | None = None

    @property
    def selecting(self) -> dict[str, str]:
        return {name: self.options[name] for name in SELECTING if name in self.options}

    @property
    def corpus(self) -> Corpus:
        if self.of is not None:
            return self.of
        corpus = self.session.corpus
        return corpus.with_settings(**self.selecting) if self.selecting else corpus


class Subcommand:
    """`function` takes the `Call`, or else is the question behind the corpus's `method`.

    A command `acts` if it changes something, so that the app must not repeat it to refresh a view.
    A `costly` list keeps its default limit in the app, where others are whole. With
    `passes_options`, options that are not its own stay among its words. `first_words` complete its
    first argument, and `reads` may put its words and options in the function's own terms.
    """

    def __init__(
        self,
        name: str,
        function: Callable[..., Result],
        method: str = "",
        *,
        acts: bool = False,
        costly: bool = False,
        passes_options: bool = False,
        first_words: Collection[str] = (),
        reads: Callable[[Call], Call] | None = None,
    ) -> None:
        self.name, self.acts, self.costly, self.passes_options = name, acts, costly, passes_options
        self._function, self._method, self._reads = function, method, reads
        self.summary = str(function.__doc__).partition("\n")[0].removesuffix(".")
        parameters = list(inspect.signature(function).parameters.values())[1:]
        self.flags = tuple(filter(None, map(_flag, parameters)))
        self._words = [(each, argument) for each in parameters if (argument := _argument(each))]
        self.first_words = tuple(first_words) or _choices(self._words[0][0]) if self._words else ()

    @property
    def fewest(self) -> int:
        return sum(argument.fewest for each, argument in self._words if each.default is each.empty)

    @property
    def most(self) -> int | None:
        return None if any(argument.rest for _, argument in self._words) else len(self._words)

    @property
    def arguments(self) -> str:
        names = (a.name if each.default is each.empty else f"[{a.name}]" for each, a in self._words)
        return " ".join(names)

    @property
    def usage(self) -> str:
        flags = (f"[{flag.usage}]" for flag in self.flags)
        return " ".join(filter(None, [self.name, self.arguments, *flags]))

    def run(self, call: Call) -> Result:
        call.session.launch.require(self.name)
        call = self._reads(call) if self._reads else call
        values = {
            flag.parameter: call.options.get(flag.parameter, flag.default) for flag in self.flags
        }
        values |= self._values(call.words)
        if self._method:
            result: Result = getattr(call.corpus, self._method)(**values)
        else:
            result = self._function(call, **values)
        # The command, or another window, may have changed the saved stop words.
        if self.acts or self.name == "glossary":
            call.session.notice_stops()
        return result

    def _values(self, words: tuple[str, ...]) -> Iterator[tuple[str, object]]:
        for place, (parameter, argument) in enumerate(self._words[: len(words)]):
            types = _types(parameter)
            if argument.rest:
                is_list = any(get_origin(each) is Collection for each in types)
                yield parameter.name, words[place:] if is_list else " ".join(words[place:])
            elif int in types:
                yield parameter.name, whole_number(words[place], argument.name)
            else:
                yield parameter.name, words[place]


def whole_number(text: str, what: str) -> int:
    if not text.isdecimal() or len(text) > 10:
        raise UsageError(f"{what} must be a whole number of 0 or more, not “{text}”.")
    return int(text)


def _argument(parameter: inspect.Parameter) -> Argument | None:
    declared = getattr(parameter.annotation, "__metadata__", [None])[-1]
    if declared is None and parameter.kind == parameter.POSITIONAL_OR_KEYWORD:
        return Argument(parameter.name.upper())
    return declared if isinstance(declared, Argument) else None


def _flag(parameter: inspect.Parameter) -> CommandFlag | None:
    option = getattr(parameter.annotation, "__metadata__", [None])[-1]
    if not isinstance(option, Option):
        return None
    types = _types(parameter)
    named = option.flag or parameter.name.replace("_", "-"), parameter.name, option.summary
    default = parameter.default if option.printed is None else option.printed
    if option.sets is not None or bool in types:
        return CommandFlag(*named, default=default, sets=option.sets or not default)
    return CommandFlag(*named, "N" if int in types else option.value, _choices(parameter), default)


def _choices(parameter: inspect.Parameter) -> tuple[str, ...]:
    literals = (each for each in _types(parameter) if get_origin(each) is Literal)
    return tuple(filter(None, (choice for each in literals for choice in get_args(each))))


def _types(parameter: inspect.Parameter) -> tuple[Any, ...]:
    """The types that a parameter may have, without what it declares."""
    kind = parameter.annotation
    kind = get_args(kind)[0] if get_origin(kind) is Annotated else kind
    return get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)

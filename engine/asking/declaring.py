"""What a question says of its parameters, in `Annotated`, so that it can also be a command.

The rest follows from the function: a `Literal` gives the choices, an `int` takes a number, a `bool`
is a switch, and the docstring's first line is the summary.
"""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar, get_args

Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class Argument:
    """A word of the command, which help calls `name`. Without this, the parameter's name serves.

    One that takes the `rest` gets all the words that are left, joined by spaces unless it is a
    collection. It needs `fewest` of them, or none if it has a default.
    """

    name: str
    rest: bool = False
    fewest: int = 1


@dataclass(frozen=True)
class Option:
    """`--flag`, by default the parameter's name. Help calls a text value `value`.

    A switch gives the parameter the value that it `sets`, or the opposite of its default.
    `printed` replaces the default in a command: a terminal has less room than a program.
    """

    summary: str
    flag: str = ""
    value: str = "TEXT"
    sets: object = None
    printed: int | None = None


def rows(printed: int | None = None) -> Option:
    """The option `--limit`."""
    return Option("show at most N rows; 0 shows all", printed=printed)


def with_shared_options(defaults: object) -> Callable[[Function], Function]:
    """Spell out the `**options: Unpack[…]` of a question, each with its attribute of `defaults`."""

    def spelt_out(question: Function) -> Function:
        signature = inspect.signature(question)
        *own, rest = signature.parameters.values()
        shared = (
            inspect.Parameter(
                name, rest.KEYWORD_ONLY, default=getattr(defaults, name), annotation=kind
            )
            for name, kind in get_args(rest.annotation)[0].__annotations__.items()
        )
        vars(question)["__signature__"] = signature.replace(parameters=[*own, *shared])
        return question

    return spelt_out


Query = Annotated[str, Argument("QUERY", rest=True)]
Phrase = Annotated[str, Argument("PHRASE", rest=True)]
Text = Annotated[str, Argument("TEXT", rest=True)]
MinCount = Annotated[int, Option("leave out what occurs less often")]
MinDocuments = Annotated[int, Option("leave out what is in fewer documents")]

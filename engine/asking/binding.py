"""Makes a question a method of `Corpus`. Its feature is imported only when it is first asked."""

from collections.abc import Callable
from functools import cached_property, wraps
from importlib import import_module
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, overload

from engine.asking.checking import checked
from engine.asking.opened import OpenCorpus

P = ParamSpec("P")
T = TypeVar("T")


class Dotted:
    """Stands in for a package, and only notes the path that is taken through it."""

    def __init__(self, path: str) -> None:
        self._path = path

    def __getattr__(self, name: str) -> "Dotted":
        return Dotted(f"{self._path}.{name}")

    def __str__(self) -> str:
        return self._path


class Question(Generic[P, T]):
    """A method that checks its arguments, and calls `function` with the open corpus."""

    def __init__(self, function: Callable[Concatenate[OpenCorpus, P], T]) -> None:
        self._module, _, self._name = str(function).rpartition(".")

    @cached_property
    def function(self) -> Callable[..., T]:
        found: Callable[..., T] = getattr(import_module(self._module), self._name)
        return found

    @overload
    def __get__(self, corpus: None, owner: type) -> Callable[Concatenate[Any, P], T]: ...
    @overload
    def __get__(self, corpus: object, owner: type) -> Callable[P, T]: ...
    def __get__(self, corpus: object, owner: type) -> Any:
        return self._method.__get__(corpus, owner)

    @cached_property
    def _method(self) -> Any:
        asked = checked(self.function)
        return wraps(asked)(lambda corpus, /, *args, **kwargs: asked(corpus._open, *args, **kwargs))


class Command(Question[P, T]):
    """A question that the front ends offer too, under the method's name or its own `name`.

    It `acts` if it changes something, and is `costly` if a whole list takes far longer than a few
    rows.
    """

    def __init__(
        self,
        function: Callable[Concatenate[OpenCorpus, P], T],
        name: str = "",
        *,
        acts: bool = False,
        costly: bool = False,
    ) -> None:
        super().__init__(function)
        self.name, self.acts, self.costly = name or self._name, acts, costly

"""Subterms, and the trees that record how they were joined."""

from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from engine.languages.tags import Tag

Tree: TypeAlias = "str | tuple[Tree, Tree]"


@dataclass(frozen=True)
class Subterm:
    """A word, or words already joined. `units` are their ids, with plurals folded.

    A `link` ties the subterm to something before it, as *de* does in *taux de change*. It is no
    part of `words` until the two are joined. It is `capitalised` if every word has a capital, as
    typed or else as the corpus writes the phrase.
    """

    words: tuple[str, ...]
    units: tuple[int, ...]
    tags: tuple[Tag, ...]
    tree: Tree
    link: "Subterm | None" = None
    capitalised: bool = False

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def linked(self) -> "Subterm":
        """The subterm as it stands after another: with its link, if it has one."""
        return self if self.link is None else self.link.join(replace(self, link=None))

    def join(self, following: "Subterm") -> "Subterm":
        other = following.linked
        parts = self.words + other.words, self.units + other.units, self.tags + other.tags
        capitalised = self.capitalised and other.capitalised
        return Subterm(*parts, (self.tree, other.tree), self.link, capitalised)


Triple = tuple[Subterm, Subterm, Subterm]


def bracketed(tree: Tree) -> str:
    """A tree as text: `[active [lung disease]]`."""
    return tree if isinstance(tree, str) else f"[{bracketed(tree[0])} {bracketed(tree[1])}]"


def tree_to_json(tree: Tree) -> Any:
    return tree if isinstance(tree, str) else [tree_to_json(tree[0]), tree_to_json(tree[1])]


def tree_to_nltk(tree: Tree) -> Any:
    """An `nltk.Tree` in which every node is labelled NP."""
    import nltk  # It takes a second to import.

    return tree if isinstance(tree, str) else nltk.Tree("NP", list(map(tree_to_nltk, tree)))

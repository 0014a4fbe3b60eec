"""A phrase's tree, drawn with box characters."""

from collections.abc import Iterator

from rich.cells import cell_len

from engine.phrases.results import Tree

_GAP = "  "


def hanging_tree(tree: Tree) -> list[str]:
    """The root at the top, and the words side by side in the last line, as linguists draw it."""
    return [line.rstrip() for line in _hanging(tree)[0]]


def _hanging(tree: Tree) -> tuple[list[str], int]:
    """Lines of equal width, and the column of the root."""
    if isinstance(tree, str):
        return [tree], (cell_len(tree) - 1) // 2
    (left, start), (right, end) = _hanging(tree[0]), _hanging(tree[1])
    height = max(len(left), len(right))
    sides = zip(_stalked(left, start, height), _stalked(right, end, height), strict=True)
    lines = list(map(_GAP.join, sides))
    end += cell_len(left[0] + _GAP)
    root = (start + end) // 2
    fork = f"{' ' * start}┌{'─' * (root - start - 1)}┴{'─' * (end - root - 1)}┐"
    return [fork.ljust(cell_len(lines[0])), *lines], root


def _stalked(lines: list[str], root: int, height: int) -> list[str]:
    return [f"{' ' * root}│".ljust(cell_len(lines[0]))] * (height - len(lines)) + lines


def tree_lines(tree: Tree) -> Iterator[str]:
    """The tree on its side, a word to a line, for a phrase too long to hang."""
    branches = list(_branches(tree, "", ""))
    width = max(len(branch) for branch, _ in branches)
    return (f"{branch.ljust(width, '─')}─ {word}" for branch, word in branches)


def _branches(tree: Tree, first: str, rest: str) -> Iterator[tuple[str, str]]:
    if isinstance(tree, str):
        yield first, tree
    else:
        yield from _branches(tree[0], f"{first}─┬", f"{rest} │")
        yield from _branches(tree[1], f"{rest} └", f"{rest}  ")


def drawn(tree: Tree, room: int) -> list[str]:
    """Hanging if there is room for that, and otherwise on its side."""
    hanging = hanging_tree(tree)
    return hanging if cell_len(hanging[-1]) <= room else list(tree_lines(tree))
